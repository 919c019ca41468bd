//go:build !js

package link_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"ringside/solvers"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

const base = "http://127.0.0.1:8080/"

var (
	everyField = link.State{
		Input: []byte("4 3 2 1\nRSP\nPPP\nSSP\nSRR\n"), Output: []byte("PPP\nPPS\nPPS\nPPS\n"),
		View: problem.View{Name: "trie", Step: 4, Beat: 1, X: 2, Y: 3, Span: 5, Focus: 6, Root: 7, Attempt: "PPS"},
	}
	withRecipe = link.State{
		Recipe: &problem.Recipe{Problem: "rps", Shape: "ties", Seed: math.MaxUint64, Sizes: problem.Sizes{"N": 1000, "K": 1000, "W": -2, "D": 0}},
		View:   problem.View{Step: 500},
	}
)

func open(url string) (link.State, *text.Fault) {
	payload, _, fault := link.Parse(url)
	if fault != nil {
		return link.State{}, fault
	}
	return link.Native.Unpack(payload)
}

func checkOpens(t *testing.T, url string, want link.State) {
	t.Helper()
	if got, fault := open(url); fault != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%.200s opens as %+v, %v; want %+v", url, got, fault, want)
	}
}

// These links were made by released versions. Add to them, but never change one.
const (
	pinnedInline = base + "#l.UlNMATzKuw0DIRCE4XyqmBYW8LmNFVSALSwR-EDH4kf3Fg4umOSbv-59Gl1AoKejICaFqiIlRYoRbdoqZPurajr3quXNADtqyWbl2Y1-HbeSjQJ5tPscFGxHawuuo-edgsuw0ikIHwrclwL_CwAA___aDCx3z"
	pinnedRecipe = base + "#l.UlNMAUzHMQoCMAwF0D2nyAWUnzZpdXcTXJ0VAxYUQ9PJ0wu6uL0X83V9-JMrzci8X8JZaQ3PdL9xAclOtXVV9NqxN5MmluPt2wML4asjKwnwy-k_Zy60Kbk8uJIBnwAAAP__5Xxkhgz"
	pinnedStored = base + "#s.0123456789abcdef0123456789abcdef"
)

func TestPinnedLinksOpen(t *testing.T) {
	checkOpens(t, pinnedInline, everyField)
	checkOpens(t, pinnedRecipe, withRecipe)
	const id = "0123456789abcdef0123456789abcdef"
	if payload, got, fault := link.Parse(pinnedStored); payload != nil || got != id || fault != nil || link.Stored(base+"#old", id) != pinnedStored {
		t.Errorf("the stored link gives %q, %q, %v", payload, got, fault)
	}
}

func TestRoundTrip(t *testing.T) {
	states := []link.State{
		{}, everyField, withRecipe,
		{Input: []byte("\xff\x00input 3\nabc"), View: problem.View{Step: -1, X: math.MaxInt32, Attempt: "ș\n;" + strings.Repeat("R", 5000)}},
		{Recipe: &problem.Recipe{Problem: "joi", Shape: "random", Sizes: problem.Sizes{"N": 0}}},
	}
	for n := range 200 { // base64 ends in many ways
		states = append(states, link.State{Input: fmt.Append(nil, n*n*n)})
	}
	plain := regexp.MustCompile(`^[^#]*#[\w.-]*[a-zA-Z0-9]$`)
	for _, state := range states {
		payload := link.Native.Pack(state)
		url := link.Inline(base+"#old", payload)
		checkOpens(t, url, state)
		if !plain.MatchString(url) || !link.IsPayload(payload) {
			t.Errorf("%.200s has odd characters, ends in one, or holds no payload", url)
		}
	}
}

func TestARecipeReplacesItsInput(t *testing.T) {
	state := withRecipe
	state.Input = []byte(testkit.Generate(t, solvers.Problems()[0], "random", 1, problem.Sizes{"N": 5000, "Q": 5000}))
	url := link.Inline(base, link.Native.Pack(state))
	checkOpens(t, url, withRecipe)
	if len(url) > 200 {
		t.Errorf("a recipe's link has %d characters", len(url))
	}
}

func TestOnlyAProgramMakesALinkVersion2(t *testing.T) {
	withProgram := link.State{Input: []byte("1\nj\n"), Program: link.Program{Problem: "joi", Language: ".py", Source: "print('ș')\n"}}
	checkOpens(t, base+"#l.UlNMAsrMKygtUTDhMuTK4irOLy1KTlUwNOIqKMrMK9FQPzFTXRMqqldQlJ-Uk5qrYMyVlZ8JFctJzEsvTUxPVTDm0iuoBAQAAP__otqBTQz", withProgram)
	checkOpens(t, link.Inline(base, link.Native.Pack(withProgram)), withProgram)
	for want, state := range map[byte]link.State{1: everyField, 2: withProgram} {
		if got := link.Native.Pack(state)[3]; got != want {
			t.Errorf("%+v is written as version %d, want %d", state, got, want)
		}
	}
}

func TestPercentEncoding(t *testing.T) {
	for _, format := range []string{"%%%02X", "%%%02x"} {
		url := base + "#"
		for _, c := range []byte(strings.TrimPrefix(pinnedInline, url)) {
			url += fmt.Sprintf(format, c)
		}
		checkOpens(t, url, everyField)
	}
	checkOpens(t, strings.NewReplacer("-", "%2D", "_", "%5F", "l.", "l%2E").Replace(pinnedRecipe), withRecipe)
}

func TestWhatFollowsAWholeLinkIsLeftOut(t *testing.T) {
	for _, tail := range []string{".", ")", ").", ",", "?utm_source=chat", "&fbclid=z", "%29", "%E3%80%82", "?x=100%", "_", "**", ">", "%20and", "/", "#top", ":~:text=z", "\n"} {
		checkOpens(t, pinnedInline+tail, everyField)
		checkOpens(t, strings.Replace(pinnedRecipe, "l.", "l%2E", 1)+tail, withRecipe)
		if _, id, fault := link.Parse(pinnedStored + tail); fault != nil || link.Stored(base, id) != pinnedStored {
			t.Errorf("with %q the id is %q, %v", tail, id, fault)
		}
	}
	checkOpens(t, pinnedInline[:72]+"%0D%0A"+pinnedInline[72:], everyField)
}

func TestAllFieldsShareOneLimit(t *testing.T) {
	unpack := func(value []byte, names ...string) *text.Fault {
		var body []io.Reader
		for _, name := range names {
			body = append(body, strings.NewReader(fmt.Sprintln(name, len(value))), bytes.NewReader(value))
		}
		_, fault := link.Deflater{Inflate: func([]byte) io.Reader { return io.MultiReader(body...) }}.Unpack(withChecksum(1, nil))
		return fault
	}
	largest := bytes.Repeat([]byte("R"), solvers.MaxInput)
	if fault := unpack(largest, "input", "output", "attempt"); fault != nil {
		t.Errorf("the most that version 1 could share gives %v", fault)
	}
	const want = "This link unpacks to more than Ringside's limit of 193 MiB."
	if fault := unpack(largest, "input", "output", "attempt", "practice.answers"); fault == nil || testkit.English.Say(fault.Message()) != want {
		t.Errorf("a fourth text of the largest size gives %v", fault)
	}
}

func TestACutOrAlteredLinkIsAnError(t *testing.T) {
	const characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.%=+/# é"
	check := func(url string) {
		if state, fault := open(url); fault == nil || fault.Cause.Key != "link.damaged" {
			t.Fatalf("%s opens as %+v, %v", url, state, fault)
		}
	}
	for _, url := range []string{pinnedInline, pinnedRecipe} {
		for at := len(base); at < len(url); at++ {
			check(url[:at])
			check(url[:at] + "?utm_source=xyz")
			check(url[:at] + url[at+1:])
			for _, c := range characters {
				if at+1 < len(url) || (c < 0x80 && unicode.In(c, unicode.Letter, unicode.Digit)) { // the rest may follow a link
					check(url[:at+1] + string(c) + url[at+1:])
				}
				if c != rune(url[at]) {
					check(url[:at] + string(c) + url[at+1:])
				}
			}
		}
	}
	for _, url := range []string{pinnedStored[:len(pinnedStored)-1], pinnedStored + "0", base + "#s.0123456789/../../0123456789abcde"} {
		if _, id, fault := link.Parse(url); fault == nil {
			t.Errorf("%s gives the id %q", url, id)
		}
	}
}

// withChecksum gives any stream a header and a right checksum.
func withChecksum(version byte, stream []byte) []byte {
	payload := append([]byte{'R', 'S', 'L', version}, stream...)
	return binary.BigEndian.AppendUint32(payload, crc32.ChecksumIEEE(payload))
}

func TestMalformedPayloads(t *testing.T) {
	const damaged = "This link is cut short or altered. Ask for it again, and copy all of it."
	check := func(name string, payload []byte, want string) {
		if state, fault := link.Native.Unpack(payload); fault == nil || testkit.English.Say(fault.Message()) != want || !reflect.DeepEqual(state, link.State{}) {
			t.Errorf("%.40q gives %+v, %v; want %q", name, state, fault, want)
		}
		_, fault := link.Native.Unpack(payload)
		if said := testkit.English.Say(link.AsFile(fault).Message()); !strings.HasPrefix(said, "This .ringside file ") || strings.Contains(said, "⟦") {
			t.Errorf("as a file, %.40q gives %q", name, said)
		}
	}
	stream := link.Native.Deflate([]byte("input 3\nabc"))
	check("version 0", withChecksum(0, stream), damaged)
	check("version 4", withChecksum(4, stream), "This link was made by a newer Ringside (format 4).")
	check("practice in version 2", withChecksum(2, link.Native.Deflate([]byte("practice 1\n1"))), damaged)
	check("a source in version 1", withChecksum(1, link.Native.Deflate([]byte("source 1\nx"))), damaged)
	check("a source over the limit", link.Native.Pack(link.State{Program: link.Program{Source: strings.Repeat("x", link.MaxSource+1)}}), damaged)
	check("no stream", withChecksum(1, nil), damaged)
	check("cut stream", withChecksum(1, stream[:len(stream)-2]), damaged)
	var manySizes string
	for i := range 100 {
		manySizes += fmt.Sprintf("size.%d 1\n1", i)
	}
	for _, body := range []string{
		"input 4\nabc", "input 2\nabc", "input\n", "input -1\n", "input 1\nainput 1\nb", "colour 3\nred",
		"step 1\nx", "step 16\n9007199254740993", "seed 2\n-1", "view 65\n" + strings.Repeat("v", 65),
		strings.Repeat("n", 5000), manySizes,
	} {
		check(body, withChecksum(1, link.Native.Deflate([]byte(body))), damaged)
	}
	check("too large", withChecksum(1, link.Native.Deflate([]byte("input 67108865\n"))), "This link unpacks to more than Ringside's limit of 64 MiB.")
}

// endless is a stream that never ends, and counts what is taken from it.
type endless struct{ taken int }

func (e *endless) Read(into []byte) (int, error) {
	clear(into)
	e.taken += len(into)
	return len(into), nil
}

func TestDecompressionStopsAtTheLimit(t *testing.T) {
	for start, most := range map[string]int{
		"": 0, "input 10\n": 10, "input 99999999999\n": 0, "shape 1000000\n": 0, "input 67108864\n": solvers.MaxInput,
	} {
		bomb := new(endless)
		deflater := link.Deflater{Inflate: func([]byte) io.Reader { return io.MultiReader(strings.NewReader(start), bomb) }}
		if _, fault := deflater.Unpack(withChecksum(1, nil)); fault == nil || bomb.taken > most+4096 {
			t.Errorf("after %q, %d bytes were inflated, with the fault %v", start, bomb.taken, fault)
		}
	}
}

// Random letters compress worst, and the output is given as little to share with
// the input as a wrong program could manage.
func TestALegalTestWithItsOutputFitsAShortLink(t *testing.T) {
	for id, sizes := range map[string][]problem.Sizes{
		"phf": {{"N": 1e6, "Q": 1e5}},
		"rps": {{"N": 1e6, "K": 1}, {"N": 1, "K": 1e6}},
	} {
		p, _ := solvers.Find(id)
		for _, size := range sizes {
			random := func(seed uint64) []byte {
				return []byte(strings.ReplaceAll(testkit.Generate(t, p, "random", seed, size), "\n", "\r\n"))
			}
			state := link.State{Input: random(1), Output: random(2)}
			payload := link.Native.Pack(state)
			if opened, _ := link.Native.Unpack(payload); len(payload) > 4<<20 || !bytes.Equal(opened.Input, state.Input) || !bytes.Equal(opened.Output, state.Output) {
				t.Errorf("%s %v packs to %d bytes, or opens differently", id, size, len(payload))
			}
		}
	}
}

// FuzzUnpack uses its bytes as a link, as a stream and as a body. The last two get a right
// checksum, or nearly all of them would be refused at once.
func FuzzUnpack(f *testing.F) {
	stored := link.Deflater{
		Deflate: func(body []byte) []byte { return body },
		Inflate: func(body []byte) io.Reader { return bytes.NewReader(body) },
	}
	for _, state := range []link.State{everyField, withRecipe} {
		for _, payload := range [][]byte{stored.Pack(state), link.Native.Pack(state)} {
			f.Add(payload[4 : len(payload)-4])
		}
	}
	f.Add([]byte(pinnedInline))
	f.Add([]byte(strings.Replace(pinnedStored, "s.", "s%2e", 1)))
	isID := regexp.MustCompile(`^[0-9a-f]{32}$`)
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, id, _ := link.Parse(string(data)); id != "" && !isID.MatchString(id) {
			t.Fatalf("%q gives the id %q", data, id)
		}
		for _, deflater := range []link.Deflater{stored, link.Native} {
			state, fault := deflater.Unpack(withChecksum(1, data))
			if fault != nil {
				continue
			}
			packed := stored.Pack(state)
			if again, fault := stored.Unpack(packed); fault != nil || again.View != state.View || !bytes.Equal(stored.Pack(again), packed) {
				t.Fatalf("%q opens as %+v, but shared again as %+v, %v", data, state, again, fault)
			}
		}
	})
}
