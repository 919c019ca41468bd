// Package archive reads zips and gzips in memory, within limits, and writes zips.
//
// It links archive/zip and compress/gzip, so the page's first module must not import
// it. That module has solvers.IsArchive and package pairing.
package archive

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers"
	"ringside/solvers/text"
)

// MaxEntries is the most files and folders in a zip, and the most members of a gzip.
const MaxEntries = 10_000

// An Entry is a named file whose content is read on demand.
type Entry struct {
	Name string // printable, with slashes, and unsafe as a path; it may be empty in a gzip
	Size int    // unpacked, as a zip claims it; 0 in a gzip
	// Read returns the content, and refuses more than solvers.MaxInput bytes.
	Read func() ([]byte, *text.Fault)
	// Unreadable is set for what is listed but is no file, such as a link to a folder or to nothing. Read says why.
	Unreadable bool
}

// NoFile returns the entry for something that is neither a file, a folder nor a link to a file.
func NoFile(name string) Entry {
	return Entry{Name: name, Unreadable: true, Read: func() ([]byte, *text.Fault) { return nil, text.Fail("archive.noFile") }}
}

// Open lists the files of a zip, or the one file of a gzip. The entries refer to data.
func Open(data []byte) ([]Entry, *text.Fault) {
	switch {
	case len(data) > solvers.MaxArchive:
		return nil, text.Fail("archive.tooLarge", "limit", solvers.MaxArchive>>20)
	case bytes.HasPrefix(data, []byte(gzipMagic)):
		return openGzip(data)
	}
	entries, fault := OpenZip(bytes.NewReader(data), int64(len(data)))
	return slices.DeleteFunc(entries, func(e Entry) bool { return e.Unreadable }), fault
}

// unpack appends a stream to content. It counts the bytes as they come, because an
// archive can claim any size.
func unpack(content []byte, stream io.Reader) ([]byte, *text.Fault) {
	part, err := io.ReadAll(io.LimitReader(stream, int64(solvers.MaxInput+1-len(content))))
	switch {
	case len(content)+len(part) > solvers.MaxInput:
		return nil, fileTooLarge()
	case err != nil:
		return nil, damaged()
	case content == nil:
		return part, nil
	}
	return append(content, part...), nil
}

func damaged() *text.Fault { return text.Fail("archive.damaged") }

func tooMany() *text.Fault { return text.Fail("archive.tooMany", "limit", MaxEntries) }

func fileTooLarge() *text.Fault {
	return text.Fail("archive.fileTooLarge", "limit", solvers.MaxInput>>20)
}

// cleanName turns Windows' backslashes into slashes, and replaces what cannot be printed.
func cleanName(name string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\\':
			return '/'
		case !strconv.IsGraphic(c):
			return '\ufffd'
		}
		return c
	}, name)
}
