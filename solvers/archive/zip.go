package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"math"
	"strings"
	"time"

	"ringside/solvers"
	"ringside/solvers/text"
)

// OpenZip lists the regular files of a zip of any size. It leaves out folders and links.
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

	var entries []Entry
	for _, f := range reader.File {
		if name := cleanName(f.Name); f.Mode().IsRegular() && !strings.HasSuffix(name, "/") {
			size := int(min(f.UncompressedSize64, math.MaxInt32))
			entries = append(entries, Entry{name, size, func() ([]byte, *text.Fault) { return readZipped(f, name) }})
		}
	}
	return entries, nil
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
