// Package symbols reads the DWARF of a program that was built with -O0 -g: its own
// functions, their lines and scopes, and its variables with their types.
package symbols

import (
	"cmp"
	"debug/dwarf"
	"errors"
	"path"
	"slices"
	"strings"

	"ringside/wasm/internal/judge/differences"
)

// A Table has all that belongs to the user's source. An address of code is an offset into the code section.
type Table struct {
	Functions []*Function // by address
	Globals   []*Variable
	// HasBitFields is set if a struct of the source has one.
	HasBitFields bool
}

// A Function is one that the source defines.
type Function struct {
	Name      string
	Low, High uint32
	// BodyStart is the end of the prologue, which stores the parameters.
	BodyStart uint32
	Result    *Type
	Rows      []Row
	Scopes    []*Scope // each comes after its parent, and the first is the function's own
}

// Initialiser is the name of the functions that give the globals their first values.
const Initialiser = "<globals>"

// A Row says that the code from an address on belongs to a line of the source, or to none if Line is 0.
type Row struct {
	Address uint32
	Line    int
	// InLibrary is set for code that has been inlined from a header.
	InLibrary bool
}

// A Scope is a block with its variables.
type Scope struct {
	Parent    *Scope
	Variables []*Variable
	ranges    [][2]uint64
}

// Within reports whether a scope is another one or lies inside it. A nil scope lies in none.
func (s *Scope) Within(outer *Scope) bool {
	for s != nil && s != outer {
		s = s.Parent
	}
	return s != nil
}

// ScopeAt returns the innermost scope of an address.
func (f *Function) ScopeAt(address uint32) *Scope {
	for _, scope := range slices.Backward(f.Scopes) {
		for _, r := range scope.ranges {
			if r[0] <= uint64(address) && uint64(address) < r[1] {
				return scope
			}
		}
	}
	return f.Scopes[0]
}

// A Variable is a global, a local or a parameter.
type Variable struct {
	ID        dwarf.Offset
	Name      string
	Type      *Type
	Line      int
	Parameter bool
	Hidden    bool // the compiler made it
	Location
}

type reader struct {
	data       *dwarf.Data
	entries    *dwarf.Reader
	locations  []byte // .debug_loc
	source     string
	files      []*dwarf.LineFile
	types      map[dwarf.Offset]*Type
	unfinished map[*Type]*dwarf.Entry
	table      Table
	err        error
}

// Read takes a module's custom sections by name, and the name of the source file.
func Read(sections map[string][]byte, source string) (*Table, error) {
	data, err := dwarf.New(sections[".debug_abbrev"], nil, nil, sections[".debug_info"], sections[".debug_line"], nil, sections[".debug_ranges"], sections[".debug_str"])
	if err != nil {
		return nil, err
	}
	r := &reader{
		data: data, entries: data.Reader(), locations: sections[".debug_loc"], source: source,
		types: map[dwarf.Offset]*Type{}, unfinished: map[*Type]*dwarf.Entry{},
	}
	for unit := r.next(); unit.Tag != 0; unit = r.next() {
		if path.Base(nameOf(unit)) == source {
			r.readUnit(unit)
			return &r.table, r.err
		}
		r.entries.SkipChildren()
	}
	return nil, cmp.Or(r.err, errors.New("the program has no debugging information"))
}

func (r *reader) readUnit(unit *dwarf.Entry) {
	lines, err := r.data.LineReader(unit)
	if lines == nil {
		r.err = err
		return
	}
	r.files = lines.Files()
	r.readNamespace(unit, "")
	for len(r.unfinished) > 0 {
		for t := range r.unfinished {
			r.finish(t)
		}
	}
	slices.SortFunc(r.table.Functions, func(a, b *Function) int { return cmp.Compare(a.Low, b.Low) })
	slices.SortStableFunc(r.table.Globals, func(a, b *Variable) int { return cmp.Compare(a.Line, b.Line) })

	var row dwarf.LineEntry
	for lines.Next(&row) == nil {
		f := r.table.FunctionAt(uint32(row.Address))
		if f == nil || row.EndSequence {
			continue
		}
		inLibrary := !r.isSource(row.File) && row.Line > 0
		if inLibrary || row.Column == 0 { // the check that this is not null has no column

			row.Line = 0
		}
		if row.PrologueEnd && f.BodyStart == 0 {
			f.BodyStart = uint32(row.Address)
		}
		f.Rows = append(f.Rows, Row{uint32(row.Address), row.Line, inLibrary})
	}
	r.table.Functions = slices.DeleteFunc(r.table.Functions, func(f *Function) bool {
		return f.BodyStart == 0 || !slices.ContainsFunc(f.Rows, func(row Row) bool { return row.Line > 0 })
	})
}

// Statics lists the globals and the static locals by address.
func (t *Table) Statics() []*Variable {
	statics := slices.Clone(t.Globals)
	for _, f := range t.Functions {
		for _, scope := range f.Scopes {
			statics = append(statics, scope.Variables...)
		}
	}
	statics = slices.DeleteFunc(statics, func(v *Variable) bool { return v.Base != Absolute })
	slices.SortFunc(statics, func(a, b *Variable) int { return cmp.Compare(a.Offset, b.Offset) })
	return statics
}

// FunctionAt returns the function that holds an address, or nil.
func (t *Table) FunctionAt(address uint32) *Function {
	i, _ := slices.BinarySearchFunc(t.Functions, address+1, func(f *Function, a uint32) int { return cmp.Compare(f.Low, a) })
	if i > 0 && address < t.Functions[i-1].High {
		return t.Functions[i-1]
	}
	return nil
}

func (r *reader) readNamespace(namespace *dwarf.Entry, prefix string) {
	for _, e := range r.children(namespace) {
		switch name := nameOf(e); {
		case e.Tag == dwarf.TagNamespace && name == "":
			r.readNamespace(e, prefix)
		case e.Tag == dwarf.TagNamespace && name != "std":
			r.readNamespace(e, prefix+name+"::")
		case e.Tag == dwarf.TagSubprogram:
			r.readFunction(e)
		case e.Tag == dwarf.TagVariable && r.inSource(r.declaration(e)):
			if v := r.variable(e, nil); v != nil && v.Name != "" {
				v.Name = prefix + v.Name
				r.table.Globals = append(r.table.Globals, v)
			}
		}
	}
}

func (r *reader) readFunction(e *dwarf.Entry) {
	const discarded = 0xfffffffe // and above: the linker left the function out
	low, defined := e.Val(dwarf.AttrLowpc).(uint64)
	declared := r.declaration(e)
	name := nameOf(declared)
	initialiser := strings.HasPrefix(name, "__cxx_global_var_init")
	if !defined || low >= discarded || !initialiser && !r.inSource(declared) && !r.inSource(e) {
		return
	}
	f := &Function{Name: name, Low: uint32(low), High: uint32(low) + uint32(number(e, dwarf.AttrHighpc))}
	if initialiser {
		f.Name = Initialiser
	} else if strings.HasPrefix(name, "operator()") {
		f.Name = "lambda" // unless it turns out to be a struct's
	}
	if f.Result = r.typeOf(e); f.Result == nil {
		f.Result = r.typeOf(declared)
	}
	r.readScope(f, e, nil)
	if all := f.Scopes[0].Variables; f.Name == "lambda" && len(all) > 0 && all[0].Type.Elem != nil && !all[0].Type.Elem.IsClosure {
		f.Name = all[0].Type.Elem.Name
	}
	// What the compiler writes to copy or destroy a struct counts as the library's. A constructor has the fields' first values.
	isCopy := len(f.Scopes[0].Variables) > 1 && f.Name != "lambda"
	if declared.Val(dwarf.AttrArtificial) == nil || initialiser || !isCopy && !strings.HasPrefix(name, "~") {
		r.table.Functions = append(r.table.Functions, f)
	}
}

func (r *reader) readScope(f *Function, e *dwarf.Entry, parent *Scope) {
	scope := &Scope{Parent: parent}
	scope.ranges, _ = r.data.Ranges(e)
	f.Scopes = append(f.Scopes, scope)
	for _, child := range r.children(e) {
		switch child.Tag {
		case dwarf.TagLexDwarfBlock:
			r.readScope(f, child, scope)
		case dwarf.TagVariable, dwarf.TagFormalParameter:
			if v := r.variable(child, f); v != nil {
				scope.Variables = append(scope.Variables, v)
			}
		}
	}
	slices.SortStableFunc(scope.Variables, func(a, b *Variable) int { return cmp.Compare(a.Line, b.Line) })
}

// variable returns nil for one that has no place in memory.
func (r *reader) variable(e *dwarf.Entry, f *Function) *Variable {
	location, found := r.location(e, f)
	if !found {
		return nil
	}
	declared := r.declaration(e)
	v := &Variable{
		ID: e.Offset, Name: nameOf(declared), Type: r.typeOf(declared), Line: int(number(declared, dwarf.AttrDeclLine)),
		Parameter: e.Tag == dwarf.TagFormalParameter, Location: location,
	}
	v.Hidden = v.Name == "" || declared.Val(dwarf.AttrArtificial) != nil && v.Name != "this"
	if v.Type == nil {
		return nil
	}
	return v
}

// declaration follows a definition to the entry that has its name.
func (r *reader) declaration(e *dwarf.Entry) *dwarf.Entry {
	for _, attribute := range []dwarf.Attr{dwarf.AttrAbstractOrigin, dwarf.AttrSpecification} {
		if offset, has := e.Val(attribute).(dwarf.Offset); has {
			e = r.entry(offset)
		}
	}
	return e
}

func (r *reader) inSource(e *dwarf.Entry) bool {
	file := int(number(e, dwarf.AttrDeclFile))
	return file < len(r.files) && r.isSource(r.files[file])
}

func (r *reader) isSource(file *dwarf.LineFile) bool {
	return file != nil && strings.TrimLeft(file.Name, "./") == r.source
}

// next returns an entry with no tag at the end of a list, and after an error.
func (r *reader) next() *dwarf.Entry {
	e, err := r.entries.Next()
	r.err = cmp.Or(r.err, err)
	if e == nil {
		return &dwarf.Entry{}
	}
	return e
}

func (r *reader) entry(offset dwarf.Offset) *dwarf.Entry {
	r.entries.Seek(offset)
	return r.next()
}

func (r *reader) children(parent *dwarf.Entry) (children []*dwarf.Entry) {
	if !r.entry(parent.Offset).Children {
		return nil
	}
	for e := r.next(); e.Tag != 0; e = r.next() {
		children = append(children, e)
		r.entries.SkipChildren()
	}
	return children
}

// nameOf drops the $ that keeps a name of the user's apart from the library's.
func nameOf(e *dwarf.Entry) string {
	name, _ := e.Val(dwarf.AttrName).(string)
	if strings.Contains(name, "$") {
		return differences.AsWritten(name)
	}
	return name
}

func number(e *dwarf.Entry, attribute dwarf.Attr) int64 {
	n, _ := e.Val(attribute).(int64)
	return n
}
