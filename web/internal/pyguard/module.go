package pyguard

import "ringside/wasm/wasmfile"

// The kinds of import and export.
const functionKind, globalKind = 0, 3

// A module gains functions, globals and exports only at the ends of their lists, so no index changes.
type module struct {
	sections []wasmfile.Section

	parameters                         []int // their count in each signature
	importedFunctions, importedGlobals int
	signatures                         []int    // of the module's own functions
	bodies                             [][]byte // of the same
	exports                            map[string]int
	globalList, exportList             list
}

// A list is a section whose entries need not be told apart.
type list struct {
	count   int
	entries []byte
}

func readList(r wasmfile.Reader) list {
	count := r.Number()
	return list{count, r.Rest[:len(r.Rest):len(r.Rest)]}
}

func (l *list) add(entry []byte) { l.count, l.entries = l.count+1, append(l.entries, entry...) }

func (l list) bytes() []byte { return append(wasmfile.AppendNumber(nil, l.count), l.entries...) }

func parse(wasm []byte) (*module, error) {
	sections, err := wasmfile.Split(wasm)
	m := &module{sections: sections, exports: map[string]int{}}
	for _, section := range sections {
		r := &wasmfile.Reader{Rest: section.Content}
		each := func(read func()) {
			for count := r.Number(); count > 0 && !r.Failed; count-- {
				read()
			}
		}
		switch section.ID {
		case wasmfile.TypeSection:
			each(func() { m.readSignature(r) })
		case wasmfile.ImportSection:
			each(func() { m.readImport(r) })
		case wasmfile.FunctionSection:
			each(func() { m.signatures = append(m.signatures, r.Number()) })
		case wasmfile.GlobalSection:
			m.globalList = readList(*r)
		case wasmfile.ExportSection:
			m.exportList = readList(*r)
			each(func() {
				name, _ := r.Sized(), r.Number()
				m.exports[string(name)] = r.Number()
			})
		case wasmfile.CodeSection:
			each(func() { m.bodies = append(m.bodies, r.Sized()) })
		}
		if r.Failed {
			err = wasmfile.ErrFormat
		}
	}
	return m, err
}

// readSignature takes only types of one byte, which are all that C compiles to.
func (m *module) readSignature(r *wasmfile.Reader) {
	const functionType = 0x60
	r.Expect(functionType)
	m.parameters = append(m.parameters, len(r.Sized()))
	r.Sized()
}

func (m *module) readImport(r *wasmfile.Reader) {
	r.Sized() // its module
	r.Sized() // its name
	switch r.Number() {
	case functionKind:
		m.importedFunctions++
		r.Number()
	case globalKind:
		m.importedGlobals++
		r.Number()
		r.Number()
	default:
		r.Failed = true
	}
}

// addGlobal exports a new mutable i32, and returns its index.
func (m *module) addGlobal(name string) int {
	const mutable = 1
	index := m.importedGlobals + m.globalList.count
	m.globalList.add([]byte{wasmfile.I32, mutable, wasmfile.OpI32Const, 0, wasmfile.OpEnd})
	m.exportList.add(wasmfile.AppendNumber(append(wasmfile.AppendSized(nil, []byte(name)), globalKind), index))
	return index
}

// wrap moves a function's body to a new function, the original, and gives it another.
func (m *module) wrap(function int, body func(signature, parameters, original int) []byte) {
	own, original := function-m.importedFunctions, m.importedFunctions+len(m.bodies)
	signature := m.signatures[own]
	m.signatures, m.bodies = append(m.signatures, signature), append(m.bodies, m.bodies[own])
	m.bodies[own] = body(signature, m.parameters[signature], original)
}

func (m *module) bytes() []byte {
	var functions, bodies list
	for i, signature := range m.signatures {
		functions.add(wasmfile.AppendNumber(nil, signature))
		bodies.add(wasmfile.AppendSized(nil, m.bodies[i]))
	}
	changed := map[int]list{
		wasmfile.FunctionSection: functions, wasmfile.CodeSection: bodies,
		wasmfile.GlobalSection: m.globalList, wasmfile.ExportSection: m.exportList,
	}
	for i, section := range m.sections {
		if entries, found := changed[section.ID]; found {
			m.sections[i].Content = entries.bytes()
		}
	}
	return wasmfile.Join(m.sections)
}
