package native

import (
	"sort"

	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/symbols"
)

// The events of record.c. The first word has the kind and an operand. These comments list that, and the words after it.
const (
	eventSite         = iota // site
	eventEnter               // function; the frame's address
	eventLeave               // nothing; the result in two words
	eventLoad                // size; address
	eventCopy                // the same, for a load that is only stored again
	eventLibraryLoad         // the same
	eventBase                // nothing; the pointer that the next access has indexed
	eventStore               // size; address, bytes
	eventLibraryStore        // the same
	eventFill                // size; address, eight bytes that repeat
	eventAllocate            // size; address
	eventFree                // nothing; address
	eventLocal               // variable; its address
	eventStack               // size; address: an array of variable size
	eventOutput              // 0 for standard output or 1 for the file; size
	eventMark                // markAgain or markCut

	kindBits  = 4
	markAgain = 0 // a loop within one line begins another round
)

// mostVersions bounds the memory of a recording, at about 24 bytes each.
const mostVersions = 12 << 20

type event struct {
	kind, operand, word uint32
	bytes               []byte
}

func readEvent(log *trace.Log) event {
	first := log.Word()
	e := event{kind: first % (1 << kindBits), operand: first >> kindBits}
	if e.kind != eventSite && e.kind != eventMark {
		e.word = log.Word()
	}
	switch e.kind {
	case eventLeave:
		log.At--
		e.bytes = log.Take(8)
	case eventFill:
		e.bytes = log.Take(8)
	case eventStore, eventLibraryStore:
		e.bytes = log.Take(e.operand)
	}
	return e
}

// A frame has the variables of one call.
type frame struct {
	function *symbols.Function
	address  uint32
	leftAt   uint32   // the time of its eventLeave, or 0
	placed   []placed // the variables that are not in the frame
}

type placed struct {
	variable      *symbols.Variable
	time, address uint32
}

// A block is one of the heap's.
type block struct{ address, size, allocatedAt, freedAt uint32 }

type state struct {
	*Program
	*trace.Timeline
	memory
	log    []byte
	frames []frame  // by call
	siteOf []uint32 // by moment
	blocks []block  // by address
	// serials has the addresses of the blocks of each size, once it is needed.
	serials map[uint32][]uint32
}

// A replay has what is needed only while the log is read.
type replay struct {
	*state
	reader    trace.Log
	time      uint32
	stack     []running
	base      uint32 // of the next access, or 0
	fault     *trace.Fault
	unsetRead event // if that is the fault
}

type running struct {
	call, statement int
	site            uint32
	scope           *symbols.Scope
	// round is one more than the moment of a loop's latest round.
	round int
}

// Replay reads the log of one of the program's runs.
func (p *Program) Replay(log []byte) trace.Run {
	s := &state{Program: p, Timeline: &trace.Timeline{}}
	for _, f := range p.table.Functions {
		s.Functions = append(s.Functions, f.Name)
	}
	for _, segment := range p.data {
		s.loadSegment(segment.Address, segment.Bytes)
	}
	r := &replay{state: s, reader: trace.Log{Bytes: log}}
	r.reader.Replay(s.Timeline, r.event)
	s.log = r.reader.Bytes
	if r.fault != nil && r.fault.IsUnsetRead {
		r.nameUnsetRead()
	}
	return trace.Run{Timeline: s.Timeline, State: s, Fault: r.fault}
}

// loadSegment leaves out the zeros, which are no part of an array that is in use.
func (s *state) loadSegment(address uint32, bytes []byte) {
	for at := 0; at < len(bytes); at += 4 {
		if word := bytes[at:min(at+4, len(bytes))]; string(word) != string(zeros[:len(word)]) {
			s.apply(write{address: address + uint32(at), size: uint32(len(word)), bytes: word})
		}
	}
}

func (r *replay) event() {
	r.time = r.reader.At
	switch e := readEvent(&r.reader); e.kind {
	case eventSite:
		r.reach(e.operand)
	case eventMark:
		if r.Cut = e.operand != markAgain; !r.Cut {
			r.addMoment(true)
			r.top().round = len(r.Moments)
		}
	case eventEnter:
		r.stack = append(r.stack, running{call: len(r.frames)})
		r.frames = append(r.frames, frame{function: r.table.Functions[e.operand], address: e.word})
		r.Enter(int(e.operand))
	case eventLeave:
		r.frames[r.Current()].leftAt, r.stack = r.time, r.stack[:len(r.stack)-1]
		if r.Leave(r.reader.At); len(r.siteOf) < len(r.Moments) {
			r.siteOf = append(r.siteOf, r.top().site)
		}
	case eventLocal:
		f := &r.frames[r.Current()]
		f.placed = append(f.placed, placed{r.locals[e.operand], r.time, e.word})
	case eventOutput:
		r.Printed(e.operand != 0, int(e.word))
	default:
		r.memoryEvent(e)
	}
}

func (r *replay) memoryEvent(e event) {
	// A round is a statement of its own once it reads a variable. Those that the compiler writes, as to destroy an array, do not.
	if (e.kind == eventLoad || e.kind == eventCopy) && r.top().round > 0 {
		r.Moments[r.top().round-1].Continues = false
	}
	switch e.kind {
	case eventBase:
		r.base = e.word
		return
	case eventAllocate:
		r.blocks = append(r.blocks, block{e.word, e.operand, r.time, 0})
		r.unset(e.word, e.operand)
	case eventStack:
		r.unset(e.word, e.operand)
	case eventFree:
		r.checkFree(e.word)
		if b := r.blockAt(e.word); b != nil && b.address == e.word && b.freedAt == 0 {
			b.freedAt = r.time
		}
	case eventStore, eventLibraryStore, eventFill:
		r.check(e)
		r.write(write{address: e.word, size: e.operand, bytes: e.bytes, isFill: e.kind == eventFill})
	default:
		r.check(e)
	}
	r.base = 0
}

func (r *replay) write(w write) {
	if r.versions > mostVersions || !w.isFill && w.size > mostVersions {
		r.Cut = true
		return
	}
	if w.time = r.time; len(r.Moments) > 0 {
		w.momentStart = r.Moments[len(r.Moments)-1].Time
	}
	r.apply(w)
}

func (r *replay) unset(address, size uint32) {
	r.write(write{address: address, size: size, bytes: zeros, isFill: true, isUnset: true})
}

func (r *replay) top() *running { return &r.stack[len(r.stack)-1] }

func (r *replay) reach(id uint32) {
	top, at := r.top(), r.sites[id]
	top.site = id
	// The variables of a scope have no values when it is entered, also in the next round of a loop.
	for scope := at.scope; scope != nil && !top.scope.Within(scope); scope = scope.Parent {
		for _, v := range scope.Variables {
			if v.Base == symbols.Frame && !v.Parameter && !v.Hidden && !v.Indirect {
				r.unset(r.frames[top.call].address+v.Offset, v.Type.Size)
			}
		}
	}
	top.scope = at.scope
	if at.line != r.Line() {
		top.round = 0
		statement := r.statement(at.line)
		continues := statement == top.statement
		top.statement = statement
		r.addMoment(continues)
	}
}

func (r *replay) addMoment(continues bool) {
	r.Reach(r.sites[r.top().site].line, r.reader.At, continues)
	r.siteOf = append(r.siteOf, r.top().site)
}

// blockAt returns the block that an address lies in or nearest to, or nil if it is not in the heap.
func (s *state) blockAt(address uint32) *block {
	const gap = 64 // as in record.c
	i := sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i].address-gap/2 > address })
	if i == 0 {
		return nil
	}
	return &s.blocks[i-1]
}

func (b *block) holds(address, size uint32) bool {
	return address >= b.address && uint64(address)+uint64(size) <= uint64(b.address)+uint64(b.size)
}

func (b *block) isFreed(time uint32) bool { return b.freedAt != 0 && b.freedAt < time }

// variable returns a variable of a call as it is just before a time, or nil if it has no place yet.
func (s *state) variable(call int, v *symbols.Variable, time uint32) *value {
	address, t := v.Offset, v.Type
	switch v.Base {
	case symbols.Frame:
		address += s.frames[call].address
	case symbols.Local:
		all := s.frames[call].placed
		i := sort.Search(len(all), func(i int) bool { return all[i].time >= time }) - 1
		for i >= 0 && all[i].variable != v {
			i--
		}
		if i < 0 {
			return nil
		}
		address += all[i].address
	}
	if v.Indirect {
		address = s.uint32(address, time)
	}
	return &value{state: s, t: s.sized(call, t, time), address: address, time: time}
}

// sized fills in the counts of an array of variable size.
func (s *state) sized(call int, t *symbols.Type, time uint32) *symbols.Type {
	if t.Kind != symbols.Array || t.Size != 0 || call == trace.None {
		return t
	}
	count := t.Count
	for _, scope := range s.frames[call].function.Scopes {
		for _, v := range scope.Variables {
			if v.ID == t.CountIn {
				count = s.uint32(s.frames[call].address+v.Offset, time)
			}
		}
	}
	return symbols.ArrayOf(s.sized(call, t.Elem, time), count)
}

// localAt finds the variable of a call that holds an address.
func (s *state) localAt(call int, address, time uint32) (*symbols.Variable, *value) {
	f := &s.frames[call]
	for _, scope := range f.function.Scopes {
		for _, v := range scope.Variables {
			if v.Base == symbols.Frame && !v.Indirect && address-f.address-v.Offset >= v.Type.Size || v.Base == symbols.Absolute {
				continue
			}
			if found := s.variable(call, v, time); found != nil && found.holds(address, 1) {
				return v, found
			}
		}
	}
	return nil, nil
}
