package cpython

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"ringside/wasm/internal/judge/trace"
)

// Variables lists a function's own, then those of the functions around it, and then the module's.
func (s *state) Variables(scope, now int) (locals, globals []trace.Named) {
	moment, time := s.Moments[scope], s.Moments[now].Time
	own := s.frames[moment.Call]
	for f := own; f != nil; f = f.outer {
		for _, v := range f.variables {
			writes := v.before(time)
			if s.isHidden(writes.last().value) {
				continue
			}
			named := trace.Named{Name: s.objectOf(v.name).text, Value: s.valueOf(writes, time)}
			switch {
			case v.statement != 0:
				if f == own && scope < len(s.Moments)-1 && s.inComprehension(moment, v.statement) {
					locals = slices.Insert(locals, 0, named)
				}
			case f == s.globals:
				globals = append(globals, named)
			default:
				locals = append(locals, named)
			}
		}
	}
	return locals, globals
}

// inComprehension reports whether a moment is in a later round of the statement on a line.
func (s *state) inComprehension(m trace.Moment, statement int32) bool {
	isIn := func(m trace.Moment) bool { return cmp.Or(s.firstLines[m.Line], m.Line) == statement }
	return isIn(m) && m.Previous != trace.None && isIn(s.Moments[m.Previous])
}

// Accesses leaves out a container of which the statement takes only a part, a comprehension's
// variable that it has just set itself, and the many results of a generator expression.
func (s *state) Accesses(moment int) (reads, writes []trace.Named) {
	f := s.frames[s.Moments[moment].Call]
	bySite := map[int32]trace.Named{}
	loopVariables := map[word]bool{}
	var result *value // the latest
	for _, m := range s.Statement(moment) {
		if call := s.Returned(m); s.results[call] != absent && s.FunctionAt(m-1) != "<genexpr>" {
			result = s.valueOf(history{{s.Moments[m-1].Time + 1, s.results[call]}}, s.Moments[m].Time)
			reads = trace.AddRead(reads, s.Result(m-1, result))
		}
		for _, a := range s.accessesOf(m) {
			at := s.sites[a.site]
			whole, hasWhole := bySite[at.parent]
			if !hasWhole && result != nil && a.whole == result.word {
				whole = trace.Named{Value: result}
			}
			named := s.name(f, a, whole)
			bySite[a.site] = named
			if hasWhole {
				reads = slices.DeleteFunc(reads, func(read trace.Named) bool { return read.Value == whole.Value })
			}
			if element, found := s.loopElement(f, a); found {
				reads = trace.AddRead(reads, element)
			}
			isLoopVariable := at.kind == siteVariable && at.statement != 0
			if isLoopVariable && a.isWrite {
				loopVariables[at.name] = true
			}
			if !a.isWrite && !(isLoopVariable && loopVariables[at.name]) {
				reads = trace.AddRead(reads, named)
			} else if a.isWrite && m == moment {
				writes = trace.AddWrite(writes, named)
			}
		}
	}
	for _, changed := range s.changedBy(moment, reads) {
		writes = trace.AddWrite(writes, changed)
	}
	return reads, writes
}

// loopElement returns the element of a list or a string that a loop has just put in its variables.
func (s *state) loopElement(f *frame, a access) (element trace.Named, found bool) {
	if a.source == 0 {
		return element, false
	}
	whole := s.name(f, s.accesses[a.source-1], trace.Named{})
	v, isPlain := whole.Value.(*value)
	if !isPlain {
		return element, false
	}
	v.time = a.time
	if o := s.objectOf(v.word); o == nil || o.kind > kindTuple || int(a.round) >= v.Describe().Children {
		return whole, true
	}
	element = v.Child(int(a.round))
	return trace.Named{Name: whole.Name + element.Name, Value: element.Value}, true
}

func (s *state) accessesOf(moment int) []access {
	const most = 500
	index := func(time uint32) int {
		return sort.Search(len(s.accesses), func(i int) bool { return s.accesses[i].time >= time })
	}
	from := index(s.Moments[moment].Time)
	return s.accesses[from:min(index(s.End(moment)), from+most)]
}

// changedBy finds the containers that a moment has changed through their methods, as they are after it.
func (s *state) changedBy(moment int, reads []trace.Named) (writes []trace.Named) {
	for _, read := range reads {
		if v, isPlain := read.Value.(*value); isPlain {
			if o := s.objectOf(v.word); o != nil && o.contents != nil && o.changedBefore(s.End(moment)) > max(v.time, s.Moments[moment].Time) {
				writes = append(writes, trace.Named{Name: read.Name, Value: &value{state: s, word: v.word, time: s.End(moment), writes: v.writes}})
			}
		}
	}
	return writes
}

var sliceSyntax = strings.NewReplacer("slice(", "[", ", None)", "]", ")", "]", ", ", ":", "None", "")

// name takes the read of what stands before the bracket or the dot, if there was one.
func (s *state) name(f *frame, a access, whole trace.Named) trace.Named {
	at := s.sites[a.site]
	v := &value{state: s, word: a.value, time: a.time + 1}
	named := trace.Named{Name: s.objectOf(at.name).text, Value: v}
	if at.kind == siteVariable {
		if variable := s.variableAt(f, at, false); variable != nil {
			v.writes = variable.before(v.time)
		}
		return named
	}
	parent, hasParent := whole.Value.(*value)
	if !hasParent {
		parent = &value{state: s, word: a.whole, time: v.time}
	}
	named.Name, v.writes = cmp.Or(whole.Name, named.Name), parent.writes
	if key := s.objectOf(a.key); key != nil && key.kind == kindWord && at.kind == siteItem && strings.HasPrefix(key.text, "slice(") {
		named.Name += sliceSyntax.Replace(key.text)
		return named
	}
	named.Name = trace.Join(named.Name, s.keyName(at.kind == siteAttribute, a.key, v.time))
	switch o, index := s.objectOf(a.whole), int(a.key>>1); {
	case a.whole == absent: // an element of a list that a comprehension is making
		v.writes = history{{a.time, a.value}}
	case o == nil:
	case o.kind <= kindBytes && a.key.isSmall() && index >= 0 && index < parent.Describe().Children:
		named.Value = letter{parent, index}
	case o.kind == kindList && a.key.isSmall():
		v.writes = o.item(int32(index), v.time)
	case o.kind == kindDict || o.kind == kindInstance:
		for _, e := range slices.Backward(o.entries) {
			if e.history[0].time < v.time && (e.key == a.key || (e.key.isSmall() != a.key.isSmall()) && s.key(e.key).same == s.key(a.key).same) {
				v.writes = e.before(v.time)
				break
			}
		}
	}
	return named
}
