package archive_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/archive"
)

// The files in testdata were made by Info-ZIP's zip 3.0 and GNU gzip, from a folder t
// with these two files and a symbolic link. Their names tell the options.
var folder = map[string]string{"t/1.in": "6\njjoiii\n", "t/2.in": "100\n" + strings.Repeat("j", 100) + "\n"}

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// unpack returns all files, or the key of the first fault.
func unpack(data []byte) (contents map[string]string, refusal string) {
	files, fault := archive.Open(data)
	contents = map[string]string{}
	for i := 0; fault == nil && i < len(files); i++ {
		var content []byte
		content, fault = files[i].Read()
		contents[files[i].Name] = string(content)
	}
	if fault != nil {
		return nil, fault.Cause.Key
	}
	return contents, ""
}

func zipped(method uint16, files map[string]string) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, content := range files {
		entry, _ := w.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		_, _ = entry.Write([]byte(content))
	}
	_ = w.Close()
	return out.Bytes()
}

func gzipped(header gzip.Header, content []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	w.Header = header
	_, _ = w.Write(content)
	_ = w.Close()
	return out.Bytes()
}

func TestWhatOtherProgramsPackIsOpened(t *testing.T) {
	check := func(name string, data []byte, want map[string]string) {
		if got, refusal := unpack(data); refusal != "" || !maps.Equal(got, want) || !solvers.IsArchive(data) {
			t.Errorf("%s: %q, %s", name, got, refusal)
		}
	}
	linked := maps.Clone(folder)
	linked["t/link.in"] = folder["t/1.in"]
	for _, name := range []string{"plain.zip", "stored.zip", "zip64.zip", "comment.zip"} {
		check(name, sample(t, name), linked)
	}
	check("streamed.zip", sample(t, "streamed.zip"), folder) // it was packed without the link
	check("Go's", zipped(zip.Deflate, folder), folder)
	check("Go's stored", zipped(zip.Store, folder), folder)
	check("empty", zipped(zip.Store, nil), nil)
	check("odd names", zipped(zip.Deflate, map[string]string{`a\ă.in`: "", "\x1b\x84": "x"}), map[string]string{"a/ă.in": "", "\ufffdä": "x"})
	check("gzip", sample(t, "1.in.gz"), map[string]string{"1.in": folder["t/1.in"]})
	check("gzip of two members", bytes.Repeat(sample(t, "1.in.gz"), 2), map[string]string{"1.in": folder["t/1.in"] + folder["t/1.in"]})
	for _, zeros := range []int{1, 9, 10, 10240} {
		check("padded gzip", append(sample(t, "1.in.gz"), make([]byte, zeros)...), map[string]string{"1.in": folder["t/1.in"]})
	}
	check("PowerShell's folder", zipped(zip.Store, map[string]string{`t\`: "", `t\1.in`: "x"}), map[string]string{"t/1.in": "x"})
	check("Go's gzip", gzipped(gzip.Header{Extra: []byte("extra"), Comment: "comment"}, []byte("x")), map[string]string{"": "x"})
}

func TestRefusals(t *testing.T) {
	crowd := map[string]string{}
	for i := range 10_001 {
		crowd[strconv.Itoa(i)] = ""
	}
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"archive.locked", sample(t, "locked.zip")},
		{"archive.method", sample(t, "bzip2.zip")},
		{"archive.tooMany", zipped(zip.Store, crowd)},
		{"archive.tooLarge", make([]byte, solvers.MaxArchive+1)},
		{"archive.fileTooLarge", gzipped(gzip.Header{}, make([]byte, solvers.MaxInput+1))},
		{"archive.fileTooLarge", bytes.Repeat(gzipped(gzip.Header{}, make([]byte, 1<<20)), 65)},
		{"archive.fileTooLarge", zipped(zip.Store, map[string]string{"1.in": string(make([]byte, solvers.MaxInput+1))})},
		{"archive.tooMany", bytes.Repeat(gzipped(gzip.Header{}, nil), archive.MaxEntries+1)},
		{"archive.damaged", append(sample(t, "1.in.gz"), "\x00\x00junk"...)},
	} {
		if _, got := unpack(c.data); got != c.want {
			t.Errorf("got %q, want %s", got, c.want)
		}
	}
}

func TestAHugeDirectoryIsNotReadToItsEnd(t *testing.T) {
	data := zipped(zip.Store, map[string]string{"a": ""})
	from, to := bytes.Index(data, []byte("PK\x01\x02")), bytes.Index(data, []byte("PK\x05\x06"))
	directory := bytes.Repeat(data[from:to], 1_000_000)
	binary.LittleEndian.PutUint32(data[to+12:], uint32(len(directory)))
	if _, refusal := unpack(slices.Concat(data[:from], directory, data[to:])); refusal != "archive.tooMany" {
		t.Error(refusal) // at the end, the count of entries would show the zip to be damaged
	}
}

func TestAFalseSizeCostsNoMemory(t *testing.T) {
	for claim, actual := range map[uint32]int{10: 8 << 20, solvers.MaxInput: 10} {
		data := zipped(zip.Deflate, map[string]string{"1.in": string(make([]byte, actual))})
		binary.LittleEndian.PutUint32(data[bytes.LastIndex(data, []byte("PK\x01\x02"))+24:], claim)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, refusal := unpack(data)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; refusal != "archive.damaged" || allocated > 1<<20 {
			t.Errorf("claiming %d gives %q and takes %d bytes", claim, refusal, allocated)
		}
	}
}

func TestDamageNeverGivesOtherContent(t *testing.T) {
	for _, name := range []string{"plain.zip", "zip64.zip", "streamed.zip", "1.in.gz"} {
		whole := sample(t, name)
		for at := range whole {
			if _, refusal := unpack(whole[:at]); refusal != "archive.damaged" {
				t.Fatalf("%s cut at %d gives %q", name, at, refusal)
			}
			for _, flip := range []byte{1, 0x80, 0xff} {
				data := bytes.Clone(whole)
				data[at] ^= flip
				contents, _ := unpack(data)
				for _, content := range contents {
					if content != folder["t/1.in"] && content != folder["t/2.in"] && content != "" && content != "1.in" { // a folder's, the link's
						t.Fatalf("%s spoiled at %d gives %q", name, at, content)
					}
				}
			}
		}
	}
}
