package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"ringside/solvers"
	"ringside/solvers/text"
)

// OpenZip lists all but the folders of a zip of any size. A link has the content of the file in the zip that it leads to.
func OpenZip(file io.ReaderAt, size int64) ([]Entry, *text.Fault) {
	// archive/zip keeps the whole directory, so one with millions of entries is stopped while it is read.
	const directoryBytes = MaxEntries << 10
	limited := &limitedReaderAt{file, directoryBytes}
	reader, err := zip.NewReader(limited, size)
	switch {
	case limited.left < 0:
		return nil, tooMany()
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // no name is used as a path
		return nil, damaged()
	case len(reader.File) > MaxEntries:
		return nil, tooMany()
	}
	limited.left = math.MaxInt64

	byPath := map[string]*zip.File{}
	for _, f := range reader.File {
		byPath[path.Clean(nameOf(f))] = f
	}
	var entries []Entry
	for _, f := range reader.File {
		name := nameOf(f)
		if isFolder(f) {
			continue
		}
		entry := NoFile(name)
		if target := follow(f, byPath); target != nil {
			size := int(min(target.UncompressedSize64, math.MaxInt32))
			entry = Entry{Name: name, Size: size, Read: func() ([]byte, *text.Fault) { return readZipped(target, name) }}
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// nameOf reads a name that is not UTF-8 in the format's default, which Windows writes.
func nameOf(f *zip.File) string {
	name := f.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // it has a character for every byte
	}
	return cleanName(name)
}

// isFolder also knows PowerShell's folders, which only a final backslash marks.
func isFolder(f *zip.File) bool { return f.Mode().IsDir() || strings.HasSuffix(f.Name, `\`) }

// follow returns the regular file that f is or leads to, or nil.
func follow(f *zip.File, byPath map[string]*zip.File) *zip.File {
	const mostLinks, longestTarget = 8, 1 << 10
	for range mostLinks {
		switch {
		case f == nil || isFolder(f):
			return nil
		case f.Mode().IsRegular():
			return f
		case f.Mode()&fs.ModeSymlink == 0 || f.UncompressedSize64 > longestTarget:
			return nil
		}
		target, fault := readZipped(f, f.Name)
		if fault != nil || path.IsAbs(string(target)) {
			return nil
		}
		f = byPath[path.Join(path.Dir(nameOf(f)), string(target))]
	}
	return nil
}

func readZipped(f *zip.File, name string) ([]byte, *text.Fault) {
	const encrypted = 1
	switch {
	case f.Flags&encrypted != 0:
		return nil, text.Fail("archive.locked", "name", name)
	case f.UncompressedSize64 > solvers.MaxInput:
		return nil, fileTooLarge()
	}
	stream, err := f.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, text.Fail("archive.method", "name", name)
	} else if err != nil {
		return nil, damaged()
	}
	defer stream.Close()
	return unpack(nil, stream)
}

type limitedReaderAt struct {
	file io.ReaderAt
	left int64 // bytes; negative once a read was refused
}

func (r *limitedReaderAt) ReadAt(into []byte, offset int64) (int, error) {
	r.left -= int64(len(into))
	if r.left < 0 {
		return 0, io.ErrUnexpectedEOF
	}
	return r.file.ReadAt(into, offset)
}

// Zip returns a zip of the files that writeAll hands to write. The same files give the same bytes.
func Zip(writeAll func(write func(name string, content []byte) error) error) ([]byte, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	err := writeAll(func(name string, content []byte) error {
		entry, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = entry.Write(content)
		}
		return err
	})
	if err == nil {
		err = writer.Close()
	}
	return packed.Bytes(), err
}
