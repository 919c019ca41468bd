// Package slim makes a WebAssembly module from Go's linker a fifth smaller to
// download. It touches only the module's data, and none of its code.
package slim

import "ringside/web/internal/wasmfile"

// Module returns a module that behaves the same, but for its tracebacks: they name only packages.
func Module(module []byte) ([]byte, error) {
	sections, err := wasmfile.Split(module)
	if err != nil {
		return nil, err
	}
	for i, section := range sections {
		if section.ID == wasmfile.DataSection {
			memory, err := memoryOf(section.Content)
			if err != nil {
				return nil, err
			}
			dropTracebackData(memory)
			sections[i].Content = segmentsOf(memory)
		}
	}
	return wasmfile.Join(sections), nil
}
