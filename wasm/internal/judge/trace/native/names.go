package native

import (
	"slices"
	"strings"

	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/symbols"
)

// A namer turns the addresses that one statement touches into names such as v->to[2]. It starts
// from the variables, and learns a way onwards from each pointer and container that the statement reads.
type namer struct {
	*state
	call          int
	ways          []way
	reads, writes []access
	searched      bool // every container among the variables is a way
}

// A way leads to a named object. Those of a pointer and of a container lead on to what lies behind them.
type way struct {
	trace.Named
	isBehind bool
}

type access struct {
	trace.Named
	// container is the container or the array that it is an element of, if any.
	container trace.Named
	byLibrary bool
}

func newNamer(s *state, moment int) *namer {
	n := &namer{state: s, call: int(s.Moments[moment].Call)}
	for _, v := range s.table.Globals {
		n.addRoots(v, s.variable(trace.None, v, s.End(moment)))
	}
	for _, scope := range s.frames[n.call].function.Scopes {
		for _, v := range scope.Variables {
			isInScope := s.sites[s.siteOf[moment]].scope.Within(scope) || v.Line == int(s.Moments[moment].Line)
			// A reference in another scope has an old target.
			if !v.Hidden && (isInScope || v.Type.Kind != symbols.Reference && v.Base != symbols.Local) {
				n.addRoots(v, s.variable(n.call, v, s.End(moment)))
			}
		}
	}
	return n
}

func (n *namer) addRoots(v *symbols.Variable, found *value) {
	if found != nil {
		for _, root := range rootsOf(v, found) {
			if n.ways = append(n.ways, way{Named: root}); root.Name == "this" {
				n.learn(root) // a method reads it only once, at its start
			}
		}
	}
}

func (n *namer) addResult(call int, time uint32) {
	f := n.frames[call]
	if t := f.function.Result; t != nil && t.IsScalar() && t.Size <= 8 && f.leftAt != 0 {
		result := &value{state: n.state, t: t, time: time, given: readEvent(&trace.Log{Bytes: n.log, At: f.leftAt}).bytes}
		named := n.Result(n.returnOf(call), result)
		if t.Kind == symbols.Reference && t.Elem != nil {
			n.ways = append(n.ways, way{Named: trace.Named{Name: named.Name, Value: result.at(t.Elem, uint32(result.number()))}})
			return
		}
		n.learn(trace.Named{Name: named.Name, Value: result})
		n.reads = append(n.reads, access{Named: named})
	}
}

// returnOf returns the moment of a call's return statement. The closing brace may come after it.
func (s *state) returnOf(call int) int {
	moment := s.Calls[call].Last
	for s.closingLines[int(s.Moments[moment].Line)] && s.Moments[moment].Previous != trace.None {
		moment = s.Moments[moment].Previous
	}
	return int(moment)
}

// learn adds the way behind a pointer or a container.
func (n *namer) learn(named trace.Named) {
	if v := named.Value.(*value); v.t.Kind == symbols.Pointer || v.t.Template() != "" {
		n.ways = append(slices.DeleteFunc(n.ways, func(w way) bool { return w.isBehind && w.Name == named.Name }), way{named, true})
	}
}

func (n *namer) read(e event, time uint32) {
	if a, found := n.find(e, time); found {
		n.learn(a.Named)
		if !slices.ContainsFunc(n.writes, func(w access) bool { return w.Name == a.Name }) { // else it is the statement's own result
			n.reads = append(n.reads, a)
		}
	}
}

func (n *namer) write(e event, end uint32) {
	if a, found := n.find(e, end); found {
		n.learn(a.Named)
		n.writes = append(n.writes, a)
	}
}

// find tries the variables first, and then the latest ways.
func (n *namer) find(e event, time uint32) (a access, found bool) {
	address, size := e.word, e.operand
	a.byLibrary = e.kind == eventLibraryLoad || e.kind == eventLibraryStore || e.kind == eventFill
	for _, isBehind := range []bool{false, true} {
		for _, w := range slices.Backward(n.ways) {
			if w.isBehind != isBehind {
				continue
			}
			v := w.Value.(*value)
			if !isBehind && v.holds(address, 1) {
				a.descend(trace.Named{Name: w.Name, Value: v.when(time)}, address, size, nil)
				return n.letterOf(a, address, size), true
			}
			if isBehind && n.findBehind(&a, w, address, size, time) {
				return n.letterOf(a, address, size), true
			}
		}
	}
	if n.searched || a.byLibrary {
		return a, false
	}
	// A loop over a range reaches its elements through an iterator that has no name.
	n.searched = true
	for _, w := range slices.Clone(n.ways) {
		if v := w.Value.(*value); !w.isBehind && v.t.Template() != "" {
			n.ways = slices.Insert(n.ways, 0, way{w.Named, true})
		}
	}
	return n.find(e, time)
}

// letterOf goes into a short string, whose letters lie inside it, if the source itself touches one.
func (n *namer) letterOf(a access, address, size uint32) access {
	if v := a.Value.(*value); !a.byLibrary && v.t.Template() == "basic_string" {
		n.findBehind(&a, way{a.Named, true}, address, size, v.time)
	}
	return a
}

func (n *namer) findBehind(a *access, w way, address, size, time uint32) bool {
	v := w.Value.(*value)
	if v.t.Kind != symbols.Pointer {
		v = v.when(time)
		if pointer := v.list().pointer; pointer != nil {
			v = pointer
		}
	}
	if v.t.Kind == symbols.Pointer {
		named, found := n.behindPointer(w.Name, v, address, time)
		if found {
			a.descend(named, address, size, nil)
		}
		return found
	}
	name, element := v.elementAt(address, !a.byLibrary)
	if element == nil {
		return false
	}
	a.container = trace.Named{Name: w.Name, Value: v}
	a.Named = a.container
	if element.holds(address, size) {
		a.descend(trace.Named{Name: trace.Join(w.Name, name), Value: element}, address, size, nil)
	}
	return true
}

// behindPointer names the element of a pointer that holds an address in the same object.
func (n *namer) behindPointer(name string, pointer *value, address, time uint32) (named trace.Named, found bool) {
	target, elem := uint32(pointer.number()), pointer.t.Elem
	if target == 0 || elem == nil || elem.Size == 0 {
		return named, false
	}
	distance := int64(address) - int64(target)
	index := distance / int64(elem.Size)
	if distance%int64(elem.Size) < 0 {
		index--
	}
	if index != 0 && n.blockAt(address) != n.blockAt(target) {
		return named, false
	}
	if index != 0 && n.blockAt(address) == nil {
		if _, array := n.variableAt(target, time); array == nil || !array.holds(address, 1) {
			return named, false
		}
	}
	named.Value = &value{state: n.state, t: elem, address: target + uint32(index)*elem.Size, time: time}
	if named.Name = name + indexName(int(index)); index == 0 && elem.Kind == symbols.Struct {
		named.Name = "(*" + name + ")"
	}
	return named, true
}

// elementAt returns the child of a container that holds an address, or nil. Only if mayWalk is set does it search nodes.
func (v *value) elementAt(address uint32, mayWalk bool) (string, *value) {
	const mostWalked = 5000
	p := v.list()
	if p.elem != nil && p.elem.Size*uint32(p.count) == p.size {
		if address-p.start >= p.size {
			return "", nil
		}
		return p.child(int((address - p.start) / p.elem.Size))
	}
	for i := 0; mayWalk && p.elem == nil && i < min(p.count, mostWalked); i++ {
		if name, child := p.child(i); child.holds(address, 1) {
			return name, child
		}
	}
	return "", nil
}

// descend finds the smallest part of a value that holds a range. It stops at a container, and at the type wanted.
func (a *access) descend(named trace.Named, address, size uint32, wanted *symbols.Type) {
	v := named.Value.(*value)
	var name string
	var part *value
	switch template := v.t.Template(); {
	case v.t == wanted:
	case template == "array" && v.member("__elems_").given == nil:
		a.descend(trace.Named{Name: named.Name, Value: v.member("__elems_")}, address, size, wanted)
		return
	case v.t.Kind == symbols.Array && v.t.Elem.Size > 0:
		index := (address - v.address) / v.t.Elem.Size
		name, part = indexName(int(index)), v.part(v.t.Elem, index*v.t.Elem.Size)
	case v.t.Kind == symbols.Struct && (template == "" || template == "pair" || template == "tuple"):
		for i, p := 0, v.list(); i < p.count && (part == nil || !part.holds(address, size)); i++ {
			name, part = p.child(i)
		}
	}
	if part == nil || !part.holds(address, size) || part.bits > 0 {
		if pointer, isTarget := pointerOf(named.Name); isTarget {
			named.Name = "*" + pointer
		}
		a.Named = named
		return
	}
	if v.t.Kind == symbols.Array {
		a.container = named
	}
	if pointer, isTarget := pointerOf(named.Name); isTarget && !strings.HasPrefix(name, "[") {
		name = pointer + "->" + name
	} else {
		name = trace.Join(named.Name, name)
	}
	a.descend(trace.Named{Name: name, Value: part}, address, size, wanted)
}

// pointerOf gives p for (*p).
func pointerOf(name string) (string, bool) {
	inner, found := strings.CutPrefix(name, "(*")
	return strings.TrimSuffix(inner, ")"), found && strings.HasSuffix(inner, ")")
}

// results leaves out a container of which the statement takes only a part.
func (n *namer) results() (reads, writes []trace.Named) {
	all := slices.Concat(n.reads, n.writes)
	for _, a := range simplified(n.reads) {
		if !isOnlyIndexed(a, all) {
			reads = trace.AddRead(reads, a.Named)
		}
	}
	for _, a := range simplified(n.writes) {
		if !slices.ContainsFunc(n.writes, func(whole access) bool { return whole.Name == a.container.Name && whole.Name != a.Name }) {
			writes = trace.AddWrite(writes, a.Named)
		}
	}
	return reads, writes
}

func isOnlyIndexed(a access, all []access) bool {
	v, isPlain := a.Value.(*value)
	return isPlain && v.t.Template() != "" && slices.ContainsFunc(all, func(other access) bool {
		return !other.byLibrary && strings.HasPrefix(other.Name, a.Name+"[")
	})
}

// simplified puts a container or an array in place of its elements, if the library has touched more than two.
func simplified(all []access) (kept []access) {
	const mostElements = 2
	touched := map[string]map[string]bool{}
	for _, a := range all {
		if a.byLibrary && a.container.Name != "" {
			if touched[a.container.Name] == nil {
				touched[a.container.Name] = map[string]bool{}
			}
			touched[a.container.Name][a.Name] = true
		}
	}
	for _, a := range all {
		if a.byLibrary && len(touched[a.container.Name]) > mostElements {
			a.Named = a.container
		}
		if v, isPlain := a.Value.(*value); !isPlain || v.t.Kind != symbols.Reference && (v.t.Kind != symbols.Struct || !v.t.IsClosure && !v.list().isOpaque) {
			kept = append(kept, a)
		}
	}
	return kept
}
