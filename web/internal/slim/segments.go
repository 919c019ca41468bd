package slim

import (
	"bytes"
	"encoding/binary"
)

// A segment is: memory 0, i32.const ADDRESS, end, and its bytes.
const firstMemory, constant, end = 0, 0x41, 0x0b

// memoryOf returns the memory that a data section initialises.
func memoryOf(section []byte) (memory []byte, err error) {
	r := reader{rest: section}
	for count := r.number(); count > 0 && !r.failed; count-- {
		r.expect(firstMemory)
		r.expect(constant)
		address := r.number()
		r.expect(end)
		content := r.sized()
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	if r.failed || len(r.rest) > 0 {
		return nil, errFormat
	}
	return memory, nil
}

// segmentsOf leaves out only long runs of zeros. The linker leaves out every run
// of eight, and its 70,000 addresses compress far worse than the zeros would.
func segmentsOf(memory []byte) []byte {
	gap := make([]byte, 64)
	var segments []byte
	var count uint64
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, gap)
		segments = appendSigned(append(segments, firstMemory, constant), len(memory)-len(rest))
		segments = appendSized(append(segments, end), content)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}

// appendSigned writes a number that is not negative, so its last byte must not have the sign bit, 64.
func appendSigned(out []byte, n int) []byte {
	for ; n >= 64; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}
