// Package wasmfile reads a linked WebAssembly module, as far as is needed to replace its code.
package wasmfile

import (
	"encoding/binary"
	"errors"
)

// The ids of the sections that are read.
const (
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	exportSection   = 7
	codeSection     = 10
	dataSection     = 11

	headerSize = 8
)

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

	sections []section
	types    []signature
}

// A Function has its code without the locals.
type Function struct {
	Name   string
	Result byte // a type, or 0
	// Start is where Code lies in the code section, from which DWARF counts.
	Start uint32
	Code  []byte

	locals     uint32 // with the parameters
	groups     uint32
	groupBytes []byte
}

// A Segment is a part of memory's first contents.
type Segment struct {
	Address uint32
	Bytes   []byte
}

type section struct {
	id      byte
	content []byte
}

type signature struct{ parameters, results []byte }

// A reader panics at the end of its bytes.
type reader struct {
	bytes []byte
	at    int
}

func (r *reader) more() bool { return r.at < len(r.bytes) }

func (r *reader) byte() byte {
	r.at++
	return r.bytes[r.at-1]
}

// number reads an unsigned number, or a signed one that is not negative, and skips any other.
func (r *reader) number() (n uint32) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if n |= uint32(b&0x7f) << shift; b < 0x80 {
			return n
		}
	}
}

func (r *reader) take(size int) []byte {
	r.at += size
	return r.bytes[r.at-size : r.at : r.at]
}

func (r *reader) sized() []byte { return r.take(int(r.number())) }

// Read takes what the linker has written.
func Read(file []byte) (m *Module, err error) {
	defer func() {
		if recover() != nil {
			m, err = nil, errors.New("the module cannot be read")
		}
	}()
	m = &Module{Custom: map[string][]byte{}, Exports: map[string]uint32{}}
	for r := (reader{file, headerSize}); r.more(); {
		s := section{r.byte(), r.sized()}
		content := &reader{bytes: s.content}
		if s.id == customSection {
			name := string(content.sized())
			m.Custom[name] = s.content[content.at:]
			continue
		}
		m.sections = append(m.sections, s)
		for i := range content.number() {
			m.readEntry(s.id, content, i)
		}
	}
	m.readNames()
	return m, nil
}

func (m *Module) readEntry(id byte, r *reader, index uint32) {
	switch id {
	case typeSection:
		r.byte()
		m.types = append(m.types, signature{r.sized(), r.sized()})
	case importSection:
		if _, _, kind, _ := r.sized(), r.sized(), r.byte(), r.number(); kind != 0 {
			panic("an import that is no function")
		}
		m.Imported++
	case functionSection:
		t := m.types[r.number()]
		f := &Function{locals: uint32(len(t.parameters))}
		if len(t.results) == 1 {
			f.Result = t.results[0]
		}
		m.Functions = append(m.Functions, f)
	case exportSection:
		name, _, index := r.sized(), r.byte(), r.number()
		m.Exports[string(name)] = index
	case codeSection:
		f, size := m.Functions[index], int(r.number())
		end := r.at + size
		f.groups = r.number()
		start := r.at
		for range f.groups {
			f.locals += r.number()
			r.byte()
		}
		f.groupBytes, f.Start = r.bytes[start:r.at:r.at], uint32(r.at)
		f.Code = r.take(end - r.at)
	case dataSection:
		if isPassive := r.number() != 0; isPassive || r.byte() != I32Const {
			panic("a segment with no fixed place")
		}
		address, _ := r.number(), r.byte()
		m.Data = append(m.Data, Segment{address, r.sized()})
	}
}

func (m *Module) readNames() {
	const functionNames = 1
	for r := (reader{bytes: m.Custom["name"]}); r.more(); {
		if id, names := r.byte(), (reader{bytes: r.sized()}); id == functionNames {
			for range names.number() {
				if index, name := names.number(), names.sized(); index >= m.Imported {
					m.Functions[index-m.Imported].Name = string(name)
				}
			}
		}
	}
}

// AddLocal returns the index of a new local.
func (f *Function) AddLocal(valueType byte) uint32 {
	f.groups, f.locals, f.groupBytes = f.groups+1, f.locals+1, append(f.groupBytes, 1, valueType)
	return f.locals - 1
}

// Bytes writes the module with its functions as they are now, and with no custom sections.
func (m *Module) Bytes() []byte {
	file := []byte("\x00asm\x01\x00\x00\x00")
	for _, s := range m.sections {
		if s.id == codeSection {
			s.content = binary.AppendUvarint(nil, uint64(len(m.Functions)))
			for _, f := range m.Functions {
				head := append(binary.AppendUvarint(nil, uint64(f.groups)), f.groupBytes...)
				s.content = append(append(binary.AppendUvarint(s.content, uint64(len(head)+len(f.Code))), head...), f.Code...)
			}
		}
		file = append(binary.AppendUvarint(append(file, s.id), uint64(len(s.content))), s.content...)
	}
	return file
}
