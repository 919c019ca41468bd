// Package slim makes a WebAssembly module from Go's linker a sixth smaller to
// download. It touches only the module's data, and none of its code.
package slim

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
)

var errFormat = errors.New("the module is not laid out as Go's linker does it")

// Module returns a module that behaves the same, but for its tracebacks: they
// name the functions and not their lines.
func Module(module []byte) ([]byte, error) {
	rest, isModule := bytes.CutPrefix(module, []byte(header))
	if !isModule {
		return nil, errFormat
	}
	slimmed := []byte(header)
	for sections := (reader{rest: rest}); len(sections.rest) > 0; {
		kind, content := sections.number(), sections.sized()
		if sections.failed {
			return nil, errFormat
		}
		if kind == dataSection {
			memory, err := memoryOf(content)
			if err != nil {
				return nil, err
			}
			dropLines(memory)
			content = segmentsOf(memory)
		}
		slimmed = appendSized(append(slimmed, byte(kind)), content)
	}
	return slimmed, nil
}

// A reader reads WebAssembly's encodings. Past their end it gives zeros.
type reader struct {
	rest   []byte
	failed bool
}

// number also reads a signed number that is not negative.
func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		*r = reader{failed: true}
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) expect(n int) {
	if r.number() != n {
		*r = reader{failed: true}
	}
}

func (r *reader) sized() (content []byte) {
	size := r.number()
	if size > len(r.rest) {
		*r = reader{failed: true}
		return nil
	}
	content, r.rest = r.rest[:size], r.rest[size:]
	return content
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}
