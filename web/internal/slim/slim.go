// Package slim makes a WebAssembly module from Go's linker about 30% smaller to download.
package slim

import "ringside/wasm/wasmfile"

// Module returns a module that behaves the same, but for its tracebacks: they name only packages.
func Module(module []byte) ([]byte, error) {
	sections, err := wasmfile.Split(module)
	if err != nil {
		return nil, err
	}
	for i, section := range sections {
		switch section.ID {
		case wasmfile.CodeSection:
			sections[i].Content, err = simplifyCode(section.Content)
		case wasmfile.DataSection:
			sections[i].Content, err = simplifyData(section.Content)
		}
		if err != nil {
			return nil, err
		}
	}
	return wasmfile.Join(sections), nil
}

func simplifyData(section []byte) ([]byte, error) {
	memory, err := memoryOf(section)
	if err != nil {
		return nil, err
	}
	dropTracebackData(memory)
	return segmentsOf(memory), nil
}
