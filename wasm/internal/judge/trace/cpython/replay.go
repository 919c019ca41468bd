// Package cpython turns the log of web/bundles/judge/python/record into a trace.Run.
package cpython

import (
	"slices"

	"ringside/wasm/internal/judge/trace"
)

// The events, with the words that follow each. objects.py has the same list.
const (
	eventText   = iota // kind, size, bytes: defines the next word
	eventObject        // kind, name of the type: defines the next word
	eventItems         // object, index, count, values
	eventFill          // object, count, value
	eventResize        // object, how many leave its front, new length
	eventPut           // object, key, value
	eventRemove        // object, key
	eventClear         // object

	eventFunction // name, the function around it
	eventSite     // see site
	eventEnter    // function, frame, whether a generator goes on
	eventLeave    // frame, result or 0
	eventLine     // line, first line of its statement, whether that began earlier
	eventRaise
	eventOutput // 0 for standard output or 1 for the file, size
	eventCut

	eventParameter // name, value
	eventRead      // site, value
	eventWrite     // site, value
	eventDelete    // site
	eventGet       // site, whole, key, value
	eventSet       // the same
	eventElement   // site, value: a comprehension has made an element
	eventBuilt     // site, list: it has ended
)

// A site is a place in the source that reads or writes. rewrite.py describes its fields.
type site struct {
	kind, parent, levels, statement int32
	name                            word
}

const (
	siteVariable = iota
	siteItem
	siteAttribute

	globalLevel = -1
)

// A frame holds the variables of a call. All calls that resume one generator share it.
type frame struct {
	outer     *frame // that of the function around this one
	variables []*variable
	function  int32
	active    bool
}

type variable struct {
	name      word
	statement int32 // for a comprehension's variable
	history
}

// An access is an event that a moment shows among its reads or its writes.
type access struct {
	time              uint32
	site              int32
	whole, key, value word
	isWrite           bool
	// For a loop's variable, source is one more than the index of the access that read what the loop goes through.
	source, round int32
}

type state struct {
	*trace.Timeline
	objects    []*object // by half of their word
	sites      []site
	accesses   []access
	frames     []*frame // by call
	results    map[int]word
	globals    *frame
	firstLines map[int32]int32 // of statements, by their later lines
}

// A replay has what is needed only while the log is read.
type replay struct {
	*state
	log      trace.Log
	time     uint32
	parents  []int32  // by function
	latest   []*frame // by function: the innermost that runs, or else the last that ran
	stack    []running
	byID     map[uint32]*frame
	elements map[frameSite][]uint32
	loops    map[frameSite]*loop // by the site that reads what they go through
	isLooped map[int32]bool      // has those sites
	raisedAt uint32
}

type running struct {
	id       uint32
	shadowed *frame
}

type loop struct {
	source int32
	rounds map[int32]int32 // by the site of a variable
}

type frameSite struct {
	frame *frame
	site  int32
}

// Replay reads a log. crashed says whether an exception ended the program.
func Replay(log []byte, crashed bool) trace.Run {
	s := &state{Timeline: &trace.Timeline{}, objects: []*object{nil}, results: map[int]word{}, firstLines: map[int32]int32{}}
	r := &replay{state: s, log: trace.Log{Bytes: log}, byID: map[uint32]*frame{}, elements: map[frameSite][]uint32{}}
	r.loops, r.isLooped = map[frameSite]*loop{}, map[int32]bool{}
	r.log.Replay(s.Timeline, r.event)
	run := trace.Run{Timeline: s.Timeline, State: s}
	if at := s.MomentAt(r.raisedAt); crashed && at != trace.None {
		run.Fault = &trace.Fault{Moment: at}
	}
	return run
}

// word checks that a value has been defined, so that no query need do so.
func (r *replay) word() word {
	w := word(r.log.Int())
	if !w.isSmall() && r.objects[w/2] == nil {
		panic("no value")
	}
	return w
}

func (r *replay) object() *object { return r.objects[r.word()/2] }

func (r *replay) event() {
	r.time = r.log.At
	switch event := r.log.Word(); {
	case event <= eventClear:
		r.objectEvent(event)
	case event <= eventCut:
		r.controlEvent(event)
	default:
		r.accessEvent(event)
	}
}

func (r *replay) objectEvent(event uint32) {
	switch event {
	case eventText:
		r.objects = append(r.objects, &object{kind: kind(r.log.Word()), text: string(r.log.Take(r.log.Word()))})
		return
	case eventObject:
		r.objects = append(r.objects, &object{kind: kind(r.log.Word()), text: r.object().text, contents: &contents{changes: []uint32{r.time}}})
		return
	}
	o := r.object()
	switch event {
	case eventItems:
		for index, count := r.log.Int(), r.log.Int(); count > 0; index, count = index+1, count-1 {
			o.setItem(index, r.time, r.held(o, r.word()))
		}
	case eventFill:
		o.resize(r.time, 0, r.log.Int())
		o.filler = write{r.time, r.word()}
	case eventResize:
		o.resize(r.time, r.log.Int(), r.log.Int())
	case eventPut:
		o.put(r.key(r.word()), r.time, r.held(o, r.word()))
	case eventRemove:
		o.put(r.key(r.word()), r.time, absent)
	case eventClear:
		o.clear(r.time)
	}
	o.changed(r.time)
}

// held notes that a value is now inside a container, so that its changes count as the container's too.
func (r *replay) held(holder *object, w word) word {
	if o := r.objectOf(w); o != nil && o.contents != nil && (o.kind != kindInstance || holder.kind != kindInstance) {
		o.holder = holder
	}
	return w
}

func (r *replay) controlEvent(event uint32) {
	switch event {
	case eventFunction:
		r.Functions, r.parents, r.latest = append(r.Functions, r.object().text), append(r.parents, r.log.Int()), append(r.latest, nil)
	case eventSite:
		r.sites = append(r.sites, site{kind: r.log.Int(), name: r.word(), parent: r.log.Int(), levels: r.log.Int(), statement: r.log.Int()})
		if added := r.sites[len(r.sites)-1]; added.kind == siteVariable {
			r.isLooped[added.parent] = true
		}
	case eventEnter:
		r.enter(r.log.Int(), r.log.Word(), r.log.Word() != 0)
	case eventLeave:
		r.leave(r.log.Word(), word(r.log.Int()))
	case eventLine:
		line, statement := r.log.Int(), r.log.Int()
		if line != statement {
			r.firstLines[line] = statement
		}
		r.Reach(int(line), r.time, r.log.Word() != 0)
	case eventRaise:
		r.raisedAt = r.time
	case eventOutput:
		r.Printed(r.log.Word() != 0, int(r.log.Word()))
	case eventCut:
		r.Cut = true
	}
}

func (r *replay) enter(function int32, id uint32, resumed bool) {
	f := r.byID[id]
	if !resumed || f == nil {
		f = &frame{function: function}
		if parent := r.parents[function]; parent >= 0 {
			f.outer = r.latest[parent]
		} else {
			r.globals = f
		}
		r.byID[id] = f
	}
	r.stack = append(r.stack, running{id, r.latest[function]})
	f.active, r.latest[function], r.frames = true, f, append(r.frames, f)
	r.Enter(int(function))
}

// leave also ends the calls above. At the limit of recursion the recorder itself may fail to tell of a start or an end.
func (r *replay) leave(id uint32, result word) {
	depth := len(r.stack) - 1
	for depth >= 0 && r.stack[depth].id != id {
		depth--
	}
	for depth >= 0 && len(r.stack) > depth {
		call, top := r.Current(), r.stack[len(r.stack)-1]
		f := r.frames[call]
		if f.active = false; top.shadowed != nil && top.shadowed.active {
			r.latest[f.function] = top.shadowed
		}
		if o := r.objectOf(result); !r.isHidden(result) && (o == nil || o.text != "None" || o.kind != kindWord) {
			r.results[call] = result
		}
		r.stack = r.stack[:len(r.stack)-1]
		r.Leave(r.time)
	}
}

func (r *replay) accessEvent(event uint32) {
	f := r.frames[r.Current()]
	if event == eventParameter {
		f.variable(r.word(), 0, true).add(r.time, r.word())
		return
	}
	a := access{time: r.time, site: r.log.Int(), isWrite: event == eventWrite || event == eventSet}
	at := r.sites[a.site]
	switch event {
	case eventRead, eventWrite:
		if a.value = r.word(); a.isWrite {
			r.variableAt(f, at, true).add(r.time, a.value)
		}
	case eventGet, eventSet:
		a.whole, a.key, a.value = r.word(), r.word(), r.word()
	case eventDelete:
		r.variableAt(f, at, true).add(r.time, absent)
		return
	case eventElement:
		made := r.elements[frameSite{f, a.site}]
		a.key, a.value, a.isWrite, r.elements[frameSite{f, a.site}] = small(len(made)), r.word(), true, append(made, r.time)
	case eventBuilt:
		list, times := r.object(), r.elements[frameSite{f, at.parent}]
		list.made = times[max(len(times)-int(list.shapeAt(r.time+1).length), 0):]
		delete(r.elements, frameSite{f, at.parent})
		return
	default:
		panic("no such event")
	}
	if !r.isHidden(a.value) {
		r.addAccess(f, a)
	}
}

func (r *replay) addAccess(f *frame, a access) {
	if at := r.sites[a.site]; at.kind == siteVariable && at.parent >= 0 {
		if l := r.loops[frameSite{f, at.parent}]; l != nil {
			a.source, a.round = l.source, l.rounds[a.site]
			l.rounds[a.site]++
		}
	}
	if r.accesses = append(r.accesses, a); r.isLooped[a.site] {
		r.loops[frameSite{f, a.site}] = &loop{int32(len(r.accesses)), map[int32]int32{}}
	}
}

// isHidden reports whether a value has nothing to show, as a function or a file has not.
func (s *state) isHidden(w word) bool {
	o := s.objectOf(w)
	return w == absent || o != nil && (o.kind == kindCode || o.kind == kindWord && o.text[0] == '<')
}

// variableAt returns the variable that a site names in a frame. Unless create is set, that may be nil.
func (s *state) variableAt(f *frame, at site, create bool) *variable {
	if at.levels == globalLevel {
		f = s.globals
	}
	for level := int32(0); level < at.levels && f.outer != nil; level++ {
		f = f.outer
	}
	return f.variable(at.name, at.statement, create)
}

func (f *frame) variable(name word, statement int32, create bool) *variable {
	if i := slices.IndexFunc(f.variables, func(v *variable) bool { return v.name == name && v.statement == statement }); i >= 0 {
		return f.variables[i]
	}
	if !create {
		return nil
	}
	f.variables = append(f.variables, &variable{name: name, statement: statement})
	return f.variables[len(f.variables)-1]
}
