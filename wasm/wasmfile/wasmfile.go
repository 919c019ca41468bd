// Package wasmfile splits a WebAssembly module into its sections, and reads and writes their encodings.
package wasmfile

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// Header starts every module.
const Header = "\x00asm\x01\x00\x00\x00"

// The ids of sections.
const (
	TypeSection     = 1
	ImportSection   = 2
	FunctionSection = 3
	GlobalSection   = 6
	ExportSection   = 7
	CodeSection     = 10
	DataSection     = 11
)

// ErrFormat says that a module is damaged, or is not laid out as expected.
var ErrFormat = errors.New("the module is not laid out as expected")

// Section is one part of a module.
type Section struct {
	ID      int
	Content []byte
}

// Split returns a module's sections, which refer to its bytes.
func Split(module []byte) (sections []Section, err error) {
	rest, isModule := bytes.CutPrefix(module, []byte(Header))
	r := Reader{Rest: rest}
	for len(r.Rest) > 0 {
		sections = append(sections, Section{r.Number(), r.Sized()})
	}
	if !isModule || r.Failed {
		return nil, ErrFormat
	}
	return sections, nil
}

// Join is the reverse of Split.
func Join(sections []Section) []byte {
	module := []byte(Header)
	for _, section := range sections {
		module = AppendSized(append(module, byte(section.ID)), section.Content)
	}
	return module
}

// A Reader reads a section. After its first failure it gives only zeros.
type Reader struct {
	Rest   []byte
	Failed bool
}

// Number reads an unsigned number, or a signed one that is not negative.
func (r *Reader) Number() int {
	n, size := binary.Uvarint(r.Rest)
	if size <= 0 || n >= 1<<31 {
		*r = Reader{Failed: true}
		return 0
	}
	r.Rest = r.Rest[size:]
	return int(n)
}

// Expect fails unless the next number is n.
func (r *Reader) Expect(n int) {
	if r.Number() != n {
		*r = Reader{Failed: true}
	}
}

// Sized reads a length and that many bytes.
func (r *Reader) Sized() (content []byte) {
	size := r.Number()
	if size > len(r.Rest) {
		*r = Reader{Failed: true}
		return nil
	}
	content, r.Rest = r.Rest[:size], r.Rest[size:]
	return content
}

// AppendNumber writes an unsigned number.
func AppendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

// AppendSigned writes a signed number that is not negative, so its last byte must not have the sign bit, 64.
func AppendSigned(out []byte, n int) []byte {
	for ; n >= 64; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}

// AppendSized writes the length of some bytes, and the bytes.
func AppendSized(out, content []byte) []byte {
	return append(AppendNumber(out, len(content)), content...)
}
