package symbols

import (
	"debug/dwarf"
	"strconv"
	"strings"
)

// Kind is the sort of a type.
type Kind int

// The kinds. An Opaque type has no value that could be shown.
const (
	Opaque Kind = iota
	Signed
	Unsigned
	Bool
	Char
	Float
	Enum
	Pointer
	Reference
	Array
	Struct
)

// PointerSize is that of wasm32.
const PointerSize = 4

// A Type has no typedefs or qualifiers.
type Type struct {
	Kind Kind
	Name string
	Size uint32

	Elem  *Type  // of a pointer, a reference or an array; nil for void
	Count uint32 // of an array
	// CountIn is the hidden variable that holds the count of an array of variable size, or 0.
	CountIn dwarf.Offset

	Fields     []Field // with those of base classes and of unnamed members
	Parameters []*Type // of a template
	Numbers    []int64 // a template's parameters that are not types
	Enumerated map[int64]string
	InLibrary  bool
	IsClosure  bool // the type of a lambda
}

// A Field is a member of a struct.
type Field struct {
	Name   string
	Type   *Type
	Offset uint32
	// Bits is the width of a bit field, or 0. It starts Shift bits into the byte at Offset.
	Bits, Shift uint8
}

// Field returns the field of a name, or one with no type.
func (t *Type) Field(name string) Field {
	for _, field := range t.Fields {
		if field.Name == name {
			return field
		}
	}
	return Field{}
}

// IsScalar reports whether a value of the type has no parts.
func (t *Type) IsScalar() bool { return t.Kind != Opaque && t.Kind < Array }

// Template returns a library class's name without its parameters, and "" for any other type.
func (t *Type) Template() string {
	if t.Kind != Struct || !t.InLibrary {
		return ""
	}
	name, _, _ := strings.Cut(t.Name, "<")
	return name
}

// Alignment assumes that the source asks for none of its own.
func (t *Type) Alignment() uint32 {
	alignment := uint32(1)
	switch t.Kind {
	case Array:
		return t.Elem.Alignment()
	case Struct:
		for _, field := range t.Fields {
			alignment = max(alignment, field.Type.Alignment())
		}
	default:
		alignment = max(alignment, t.Size)
	}
	return alignment
}

// ArrayOf returns the type of count elements.
func ArrayOf(elem *Type, count uint32) *Type {
	return &Type{Kind: Array, Elem: elem, Count: count, Size: elem.Size * count}
}

// String writes the type as a contestant would, without allocators and the like.
func (t *Type) String() string {
	if t == nil {
		return "void"
	}
	switch t.Kind {
	case Pointer:
		return t.Elem.String() + "*"
	case Reference:
		return t.Elem.String() + "&"
	case Array:
		sizes := ""
		for ; t.Kind == Array; t = t.Elem {
			sizes += "[" + strconv.Itoa(int(t.Count)) + "]"
		}
		return t.String() + sizes
	}
	template := t.Template()
	if template == "basic_string" {
		return "string"
	}
	if strings.HasSuffix(template, "_iterator") || template == "__wrap_iter" {
		return "iterator"
	}
	var shown []string
	for i, parameter := range t.Parameters {
		if i == 0 || i == 1 && (template == "pair" || strings.HasSuffix(template, "map")) || template == "tuple" {
			shown = append(shown, parameter.String())
		}
	}
	if template == "" || shown == nil {
		return t.Name
	}
	if template == "array" && t.Numbers != nil {
		shown = append(shown, strconv.FormatInt(t.Numbers[0], 10))
	}
	return template + "<" + strings.Join(shown, ", ") + ">"
}

// The encodings of DWARF's base types.
var kindOfEncoding = map[int64]Kind{2: Bool, 4: Float, 5: Signed, 6: Char, 7: Unsigned, 8: Unsigned, 16: Unsigned}

// typeOf returns the type that an entry refers to, or nil for void. debug/dwarf's
// own types lack references, base classes and the parameters of templates.
func (r *reader) typeOf(e *dwarf.Entry) *Type {
	offset, has := e.Val(dwarf.AttrType).(dwarf.Offset)
	if !has {
		return nil
	}
	if t, known := r.types[offset]; known {
		return t
	}
	e = r.entry(offset)
	t := &Type{Name: nameOf(e), Size: uint32(number(e, dwarf.AttrByteSize))}
	switch e.Tag {
	case dwarf.TagTypedef, dwarf.TagConstType, dwarf.TagVolatileType, dwarf.TagRestrictType:
		name := t.Name
		if t = r.typeOf(e); t != nil && t.Name == "" && t.Kind == Struct {
			t.Name = name // as in typedef struct { … } node
		}
	case dwarf.TagBaseType:
		t.Kind = kindOfEncoding[number(e, dwarf.AttrEncoding)]
	case dwarf.TagPointerType:
		t.Kind, t.Size, t.Elem = Pointer, PointerSize, r.typeOf(e)
	case dwarf.TagReferenceType, dwarf.TagRvalueReferenceType:
		t.Kind, t.Size, t.Elem = Reference, PointerSize, r.typeOf(e)
	case dwarf.TagArrayType:
		t = r.arrayType(e)
	case dwarf.TagEnumerationType:
		t.Kind, t.Enumerated = Enum, map[int64]string{}
		for _, child := range r.children(e) {
			t.Enumerated[number(child, dwarf.AttrConstValue)] = nameOf(child)
		}
	case dwarf.TagStructType, dwarf.TagClassType, dwarf.TagUnionType:
		// Its members are read later, so that a type can point to itself.
		t.Kind, t.InLibrary = Struct, !r.inSource(e)
		t.IsClosure = e.Tag == dwarf.TagClassType && t.Name == ""
		r.unfinished[t] = e
	}
	r.types[offset] = t
	return t
}

func (r *reader) arrayType(e *dwarf.Entry) *Type {
	t, dimensions := r.typeOf(e), r.children(e)
	for i := len(dimensions) - 1; i >= 0; i-- {
		t = ArrayOf(t, uint32(number(dimensions[i], dwarf.AttrCount)))
		t.CountIn, _ = dimensions[i].Val(dwarf.AttrCount).(dwarf.Offset)
	}
	return t
}

// finish reads the members of a struct, unless they have been read.
func (r *reader) finish(t *Type) {
	e := r.unfinished[t]
	if e == nil {
		return
	}
	delete(r.unfinished, t)
	if t.InLibrary && (strings.Contains(t.Name, "stream<") || t.Name == "_IO_FILE") {
		return // a stream has nothing to show, and refers to much of the library
	}
	for _, child := range r.children(e) {
		r.addMember(t, child)
	}
}

func (r *reader) addMember(t *Type, e *dwarf.Entry) {
	const tagParameterPack = 0x4107
	switch e.Tag {
	case dwarf.TagTemplateTypeParameter:
		t.Parameters = append(t.Parameters, r.typeOf(e))
	case dwarf.TagTemplateValueParameter:
		t.Numbers = append(t.Numbers, number(e, dwarf.AttrConstValue))
	case tagParameterPack:
		for _, child := range r.children(e) {
			r.addMember(t, child)
		}
	case dwarf.TagMember, dwarf.TagInheritance:
		if e.Val(dwarf.AttrDeclaration) != nil || e.Val(dwarf.AttrArtificial) != nil {
			return // a static member, or the table of virtual methods
		}
		field := Field{Name: nameOf(e), Type: r.typeOf(e), Offset: uint32(number(e, dwarf.AttrDataMemberLoc))}
		if field.Bits = uint8(number(e, dwarf.AttrBitSize)); field.Bits > 0 {
			r.table.HasBitFields = r.table.HasBitFields || !t.InLibrary
			bit := number(e, dwarf.AttrDataBitOffset)
			if fromTop, old := e.Val(dwarf.AttrBitOffset).(int64); old {
				bit = 8*(int64(field.Offset)+number(e, dwarf.AttrByteSize)) - fromTop - int64(field.Bits)
			}
			field.Offset, field.Shift = uint32(bit/8), uint8(bit%8)
		}
		if field.Name == "" && field.Type.InLibrary && !t.InLibrary {
			field.Name = field.Type.Template() // a base class such as vector keeps its own look
		}
		if field.Name != "" {
			t.Fields = append(t.Fields, field)
			return
		}
		r.finish(field.Type)
		for _, inner := range field.Type.Fields {
			inner.Offset += field.Offset
			t.Fields = append(t.Fields, inner)
		}
	}
}
