// Package wasmedit reads a linked WebAssembly module, as far as is needed to replace its code.
package wasmedit

import (
	"slices"

	"ringside/wasm/wasmfile"
)

const customSection = 0

// The types of values.
const (
	I32 = 0x7f
	I64 = 0x7e
	F32 = 0x7d
	F64 = 0x7c
)

// A Module shares its bytes with the file that it was read from.
type Module struct {
	Custom  map[string][]byte // the custom sections, by name
	Exports map[string]uint32 // the index of a function or a global, by name
	// Functions are those that the module defines. The first has the index Imported.
	Functions []*Function
	Imported  uint32
	Data      []Segment

	sections []wasmfile.Section
	types    []signature
}

// A Function has its code without the locals.
type Function struct {
	Name   string
	Result byte // a type, or 0
	// Start is where Code lies in the code section, from which DWARF counts.
	Start uint32
	Code  []byte

	body       []byte // as it was read
	locals     int    // with the parameters
	groups     int
	groupBytes []byte
}

// A Segment is a part of memory's first contents.
type Segment struct {
	Address uint32
	Bytes   []byte
}

type signature struct{ parameters, results []byte }

// Read takes what the linker has written.
func Read(file []byte) (*Module, error) {
	sections, err := wasmfile.Split(file)
	m := &Module{Custom: map[string][]byte{}, Exports: map[string]uint32{}}
	for _, s := range sections {
		r := &wasmfile.Reader{Rest: s.Content}
		if s.ID == customSection {
			name := string(r.Sized())
			m.Custom[name] = r.Rest
			continue
		}
		m.sections = append(m.sections, s)
		for i := range r.Number() {
			m.readEntry(s, r, i)
		}
		if r.Failed {
			return nil, wasmfile.ErrFormat
		}
	}
	m.readNames()
	return m, err
}

func (m *Module) readEntry(s wasmfile.Section, r *wasmfile.Reader, index int) {
	const functionType, functionImport, activeSegment = 0x60, 0, 0
	switch s.ID {
	case wasmfile.TypeSection:
		r.Expect(functionType)
		m.types = append(m.types, signature{r.Sized(), r.Sized()})
	case wasmfile.ImportSection:
		_, _ = r.Sized(), r.Sized()
		r.Expect(functionImport)
		r.Number()
		m.Imported++
	case wasmfile.FunctionSection:
		t := m.types[r.Number()]
		f := &Function{locals: len(t.parameters)}
		if len(t.results) == 1 {
			f.Result = t.results[0]
		}
		m.Functions = append(m.Functions, f)
	case wasmfile.ExportSection:
		name, _, index := r.Sized(), r.Number(), r.Number()
		m.Exports[string(name)] = uint32(index)
	case wasmfile.CodeSection:
		f := m.Functions[index]
		f.readBody(r.Sized())
		f.Start = uint32(len(s.Content) - len(r.Rest) - len(f.Code))
	case wasmfile.DataSection:
		r.Expect(activeSegment)
		r.Expect(I32Const)
		address := r.Number()
		r.Expect(End)
		m.Data = append(m.Data, Segment{uint32(address), r.Sized()})
	}
}

func (f *Function) readBody(body []byte) {
	r := wasmfile.Reader{Rest: body}
	f.groups = r.Number()
	groups := r.Rest
	for range f.groups {
		f.locals += r.Number()
		r.Number()
	}
	f.body, f.groupBytes, f.Code = body, slices.Clip(groups[:len(groups)-len(r.Rest)]), r.Rest
}

func (m *Module) readNames() {
	const functionNames = 1
	for r := (wasmfile.Reader{Rest: m.Custom["name"]}); len(r.Rest) > 0; {
		if id, names := r.Number(), (wasmfile.Reader{Rest: r.Sized()}); id == functionNames {
			for range names.Number() {
				if index, name := uint32(names.Number()), names.Sized(); index >= m.Imported {
					m.Functions[index-m.Imported].Name = string(name)
				}
			}
		}
	}
}

// AddLocal returns the index of a new local.
func (f *Function) AddLocal(valueType byte) uint32 {
	f.groups, f.locals, f.groupBytes = f.groups+1, f.locals+1, append(f.groupBytes, 1, valueType)
	return uint32(f.locals - 1)
}

// Bytes writes the module with its functions as they are now, and with no custom sections.
func (m *Module) Bytes() []byte {
	code := wasmfile.AppendNumber(nil, len(m.Functions))
	for _, f := range m.Functions {
		code = wasmfile.AppendSized(code, slices.Concat(wasmfile.AppendNumber(nil, f.groups), f.groupBytes, f.Code))
	}
	for i := range m.sections {
		if m.sections[i].ID == wasmfile.CodeSection {
			m.sections[i].Content = code
		}
	}
	return wasmfile.Join(m.sections)
}
