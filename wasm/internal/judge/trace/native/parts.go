package native

import (
	"sort"
	"strconv"
	"strings"

	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/symbols"
)

// parts lists a value's children, as a student thinks of them.
type parts struct {
	count   int
	child   func(i int) (name string, child *value)
	isKeyed bool // a summary shows their names

	// If the children are elements side by side, they take size bytes from start.
	elem        *symbols.Type
	start, size uint32

	isText   bool // they are letters
	letters  func() string
	isOpaque bool
	pointer  *value // what an iterator or a smart pointer comes to
	// An iterator over nodes is at an element, or at the end.
	element *value
	isEnd   bool

	// unused counts the elements of an array that are left out, and unusedValue is the first of them unless that is unset.
	unused      int
	unusedValue string
}

const (
	// smallArray is the most elements that are shown whether or not they are in use.
	smallArray = 16
	// mostLetters bounds what is read of a text.
	mostLetters = 1 << 16
)

func indexName(i int) string { return "[" + strconv.Itoa(i) + "]" }

func (v *value) list() *parts {
	if v.parts == nil {
		switch v.parts = (&parts{}); {
		case v.t.Kind == symbols.Array:
			*v.parts = v.array(v.t.Elem, v.t.Count)
		case v.t.Kind == symbols.Pointer:
			*v.parts = v.pointee()
		case v.t.Template() != "":
			*v.parts = v.container()
		case v.t.Kind == symbols.Struct:
			*v.parts = v.fields(v.t.Fields)
		}
	}
	return v.parts
}

func (v *value) fields(fields []symbols.Field) parts {
	return parts{count: len(fields), isKeyed: true, child: func(i int) (string, *value) { return fields[i].Name, v.field(fields[i]) }}
}

// row lists elements that lie side by side.
func (v *value) row(elem *symbols.Type, start, count uint32) parts {
	p := parts{count: int(count), elem: elem, start: start, size: count * elem.Size}
	p.child = func(i int) (string, *value) {
		address := start + uint32(i)*elem.Size
		if v.t.Kind == symbols.Array {
			return indexName(i), v.part(elem, address-v.address)
		}
		element := v.at(elem, address)
		if v.t.Kind == symbols.Struct {
			element.home = &home{container: v, index: i}
		}
		return indexName(i), element
	}
	p.letters = func() string { return string(v.read(start, min(count, mostLetters), v.time)) }
	return p
}

// array lists the part of the value that is in use.
func (v *value) array(elem *symbols.Type, count uint32) parts {
	all := v.row(elem, v.address, count)
	if elem.Kind == symbols.Char {
		if p, isText := v.text(all); isText {
			return p
		}
	}
	if count <= smallArray || elem.Size == 0 {
		return all
	}
	// Each run of indices comes with the count of the children before it.
	type run struct{ first, end, before int }
	var runs []run
	p := all
	p.count = 0
	for _, part := range v.usedParts(v.address, all.size, v.time) {
		first, end := int((part[0]-v.address)/elem.Size), int((part[1]-v.address+elem.Size-1)/elem.Size)
		if last := len(runs) - 1; last >= 0 && first <= runs[last].end+smallArray {
			p.count, runs[last].end = p.count+end-runs[last].end, end
			continue
		}
		if len(runs) == 0 && first <= smallArray {
			first = 0
		}
		runs, p.count = append(runs, run{first, end, p.count}), p.count+end-first
	}
	if len(runs) == 0 {
		runs, p.count = []run{{0, 1, 0}}, 1
	}
	p.child = func(i int) (string, *value) {
		r := runs[sort.Search(len(runs), func(j int) bool { return runs[j].before > i })-1]
		return all.child(r.first + i - r.before)
	}
	if p.isKeyed, p.unused = len(runs) > 1 || runs[0].first > 0, all.count-p.count; p.unused > 0 {
		spare := runs[0].end
		if runs[0].first > 0 {
			spare = 0
		}
		_, child := all.child(spare)
		p.unusedValue = trace.Summary(child)
		if !v.isUniform(all, runs[len(runs)-1].end, child) {
			return all
		}
	}
	return p
}

// isUniform looks at some of the elements from an index on, since two fills may have left different values there.
func (v *value) isUniform(all parts, from int, like *value) bool {
	const samples = 8
	for i := from; i < all.count && like.t.IsScalar(); i += max((all.count-from)/samples, 1) {
		if _, child := all.child(i); child.number() != like.number() && !v.isUnset(child.address, child.size(), v.time) {
			return false
		}
	}
	return true
}

// text takes chars as a string up to its zero. The first may be unused, as after scanf("%s", s + 1).
func (v *value) text(all parts) (p parts, isText bool) {
	var letters []byte
	for ended := false; !ended && len(letters) < min(all.count, mostLetters); {
		for _, b := range v.read(all.start+uint32(len(letters)), uint32(min(all.count-len(letters), 64)), v.time) {
			if ended = b == 0 && len(letters) > 0; ended {
				break
			}
			letters = append(letters, b)
		}
	}
	visible := strings.TrimPrefix(string(letters), "\x00")
	if visible == "" || strings.ContainsFunc(visible, func(r rune) bool { return (r < ' ' || r > '~') && !strings.ContainsRune("\t\r\n", r) }) {
		return p, false
	}
	p = all
	p.count, p.isText, p.letters = len(letters), true, func() string { return string(letters) }
	if v.t.Kind == symbols.Array { // what is left of a longer text, or lies after a gap, can still be opened
		for _, part := range v.usedParts(all.start, all.size, v.time) {
			for end := part[1]; end > max(part[0], all.start+uint32(p.count)); end-- {
				if v.read(end-1, 1, v.time)[0] != 0 {
					p.count = int(end - all.start)
				}
			}
		}
	}
	return p, true
}

// pointee lists the fields of the struct that a pointer leads to, or the elements from there to the end of their array.
func (v *value) pointee() parts {
	address, elem := uint32(v.number()), v.t.Elem
	if address == 0 || elem == nil || elem.Size == 0 {
		return parts{}
	}
	count, isKnown := uint32(1), true
	if b := v.blockAt(address); b != nil {
		if count = 0; b.holds(address, elem.Size) {
			count = (b.address + b.size - address) / elem.Size
		}
		if elem.Kind == symbols.Struct && address != b.address {
			count = min(count, 1)
		}
	} else if _, array := v.variableAt(address, v.time); array != nil {
		if array.t.Kind == symbols.Array && elem.Kind != symbols.Struct {
			count = max((array.address+array.t.Size-address)/elem.Size, 1)
		}
	} else {
		isKnown = false
	}
	if elem.Kind == symbols.Char && !isKnown {
		if p, isText := v.text(v.row(elem, address, mostLetters)); isText {
			return p
		}
	}
	if count == 1 && elem.Kind == symbols.Struct {
		return *v.at(elem, address).list()
	}
	return *v.at(symbols.ArrayOf(elem, count), address).list()
}

// variableAt finds the variable that holds an address at a time, among the globals and the innermost calls.
func (s *state) variableAt(address, time uint32) (*symbols.Variable, *value) {
	const mostCalls = 200
	if v := s.staticAt(address); v != nil && address-v.Offset < v.Type.Size {
		return v, s.variable(trace.None, v, time)
	}
	moment := s.MomentAt(time)
	for range mostCalls {
		if moment == trace.None {
			break
		}
		call := int(s.Moments[moment].Call)
		if v, found := s.localAt(call, address, time); v != nil {
			return v, found
		}
		moment = int(s.Calls[call].Caller)
	}
	return nil, nil
}
