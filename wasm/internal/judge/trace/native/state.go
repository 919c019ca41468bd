package native

import (
	"slices"
	"strings"

	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/symbols"
)

// Variables leaves out those that are declared further down, and those with nothing to show, such as streams.
func (s *state) Variables(scope, now int) (locals, globals []trace.Named) {
	moment, time := s.Moments[scope], s.Moments[now].Time
	call, line := int(moment.Call), int(moment.Line)
	for block := s.sites[s.siteOf[min(scope, len(s.siteOf)-1)]].scope; block != nil; block = block.Parent {
		var inBlock []trace.Named
		for _, v := range block.Variables {
			found := s.variable(call, v, time)
			if found == nil || v.Hidden {
				continue
			}
			if v.Parameter || v.Line < line || v.Line == line && !found.isUnset(found.address, found.size(), time) {
				inBlock = append(inBlock, rootsOf(v, found)...)
			}
		}
		// An inner variable hides an outer one of its name.
		inBlock = slices.DeleteFunc(inBlock, func(outer trace.Named) bool {
			return slices.ContainsFunc(locals, func(inner trace.Named) bool { return inner.Name == outer.Name })
		})
		locals = append(inBlock, locals...)
	}
	for _, v := range s.table.Globals {
		globals = append(globals, rootsOf(v, s.variable(trace.None, v, time))...)
	}
	hasNothing := func(n trace.Named) bool {
		t := n.Value.(*value).t
		return t.Kind == symbols.Opaque || t.Kind == symbols.Struct && (t.IsClosure || n.Value.(*value).list().isOpaque)
	}
	return slices.DeleteFunc(locals, hasNothing), slices.DeleteFunc(globals, hasNothing)
}

// rootsOf returns a variable under its name. Inside a lambda, what it has captured stands in place of this.
func rootsOf(v *symbols.Variable, found *value) (roots []trace.Named) {
	if v.Name != "this" || v.Type.Elem == nil || !v.Type.Elem.IsClosure {
		return []trace.Named{{Name: v.Name, Value: found.referent()}}
	}
	closure := found.at(v.Type.Elem, uint32(found.number()))
	for _, f := range closure.t.Fields {
		roots = append(roots, trace.Named{Name: strings.TrimPrefix(f.Name, "__"), Value: closure.field(f).referent()})
	}
	return roots
}

// mostEvents bounds how much of a moment is searched for its reads and writes.
const mostEvents = 2000

// Accesses names each address by the way that the statement took to it.
func (s *state) Accesses(moment int) (reads, writes []trace.Named) {
	n := newNamer(s, moment)
	for _, m := range s.Statement(moment) {
		if call := s.Returned(m); call != trace.None {
			n.addResult(call, s.Moments[m].Time)
		}
		log := trace.Log{Bytes: s.log, At: s.Moments[m].Time}
		for count := 0; log.At < s.End(m) && log.More() && count < mostEvents; count++ {
			time := log.At
			switch e := readEvent(&log); e.kind {
			case eventLoad, eventCopy, eventLibraryLoad:
				n.read(e, time)
			case eventStore, eventLibraryStore, eventFill:
				if m == moment {
					n.write(e, s.End(m))
				}
			case eventEnter, eventLeave:
				count = mostEvents // what follows belongs to another call, or to the library
			}
		}
	}
	return n.results()
}
