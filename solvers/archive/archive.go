// Package archive opens zips and gzips in memory, and pairs files into tests.
// It stands in for archive/zip and compress/gzip, which are too large for the page.
package archive

import (
	"bytes"
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	"ringside/solvers"
	"ringside/solvers/internal/foreign"
	"ringside/solvers/text"
)

// MaxSize is the size in bytes of the largest archive that is opened. Each of its
// files may unpack to solvers.MaxInput.
const MaxSize = 256 << 20

const mostFiles = 10_000

// File is a file in an archive. Nothing is unpacked until it is read.
type File struct {
	Name string // with slashes, and printable; never use it as a path. A gzip's may be empty.
	Size int    // unpacked, as the archive claims

	packed   []byte
	method   int
	checksum uint32
	locked   bool
}

const stored, deflated = 0, 8

// Is reports whether data starts as a zip or a gzip does, and is no office document.
func Is(data []byte) bool {
	kind := foreign.BySignature(data)
	return kind == foreign.Zip || kind == foreign.Gzip
}

// List returns the plain files of a zip, or the one file of a gzip. They refer to data.
func List(data []byte) ([]File, *text.Fault) {
	switch {
	case len(data) > MaxSize:
		return nil, text.Fail("archive.tooLarge", "limit", MaxSize>>20)
	case bytes.HasPrefix(data, []byte(gzipMark)):
		return listGzip(data)
	}
	return listZip(data)
}

// Read unpacks the file with a platform's raw DEFLATE, such as link.Deflater's
// Inflate. It never unpacks more than the claimed size or the limit, plus a byte.
func (f File) Read(inflate func(compressed []byte) io.Reader) ([]byte, *text.Fault) {
	const bestRatio = 1032 // of DEFLATE
	var r io.Reader
	switch {
	case f.locked:
		return nil, text.Fail("archive.locked", "name", f.Name)
	case f.method == stored:
		r = bytes.NewReader(f.packed)
	case f.method != deflated:
		return nil, text.Fail("archive.method", "name", f.Name)
	default:
		r = inflate(f.packed)
	}
	if f.Size > solvers.MaxInput {
		// A gzip that is cut short claims any size at all, so only the data can tell.
		if _, err := io.CopyN(io.Discard, r, solvers.MaxInput+1); err == nil {
			return nil, text.Fail("archive.fileTooLarge", "limit", solvers.MaxInput>>20)
		}
		return nil, damaged()
	}
	content := make([]byte, min(f.Size, bestRatio*len(f.packed))+1)
	size, err := 0, error(nil)
	for n := 0; err == nil && size < len(content); size += n {
		n, err = r.Read(content[size:])
	}
	if err != io.EOF || size != f.Size || crc32.ChecksumIEEE(content[:size]) != f.checksum {
		return nil, damaged()
	}
	return content[:size], nil
}

func damaged() *text.Fault { return text.Fail("archive.damaged") }

func cleanName(name []byte) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '\\':
			return '/'
		case !strconv.IsGraphic(c):
			return '\ufffd'
		}
		return c
	}, string(name))
}

// A cursor reads little-endian fields. Past the end it gives zeros, and is broken.
type cursor struct {
	rest   []byte
	broken bool
}

func cursorAt(data []byte, offset int) *cursor {
	c := &cursor{rest: data}
	c.take(offset)
	return c
}

func (c *cursor) take(size int) (taken []byte) {
	if size < 0 || size > len(c.rest) {
		c.rest, c.broken = nil, true
		return nil
	}
	taken, c.rest = c.rest[:size], c.rest[size:]
	return taken
}

// number saturates, so that sums of numbers cannot overflow.
func (c *cursor) number(size int) (n int) {
	field := c.take(size)
	for i := len(field) - 1; i >= 0; i-- {
		n = min(n<<8|int(field[i]), 1<<48)
	}
	return n
}

func (c *cursor) expect(mark string) {
	if string(c.take(len(mark))) != mark {
		c.broken = true
	}
}
