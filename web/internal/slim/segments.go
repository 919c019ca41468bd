package slim

import (
	"bytes"

	"ringside/wasm/wasmfile"
)

// A segment is: memory 0, i32.const ADDRESS, end, and its bytes.
const firstMemory = 0

// memoryOf returns the memory that a data section initialises.
func memoryOf(section []byte) (memory []byte, err error) {
	r := wasmfile.Reader{Rest: section}
	for count := r.Number(); count > 0 && !r.Failed; count-- {
		r.Expect(firstMemory)
		r.Expect(wasmfile.OpI32Const)
		address := r.Number()
		r.Expect(wasmfile.OpEnd)
		content := r.Sized()
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	if r.Failed || len(r.Rest) > 0 {
		return nil, wasmfile.ErrFormat
	}
	return memory, nil
}

// segmentsOf leaves out only long runs of zeros. The linker leaves out every run
// of eight, and its 70,000 addresses compress far worse than the zeros would.
func segmentsOf(memory []byte) []byte {
	gap := make([]byte, 64)
	var segments []byte
	count := 0
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, gap)
		segments = wasmfile.AppendSigned(append(segments, firstMemory, wasmfile.OpI32Const), len(memory)-len(rest))
		segments = wasmfile.AppendSized(append(segments, wasmfile.OpEnd), content)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(wasmfile.AppendNumber(nil, count), segments...)
}
