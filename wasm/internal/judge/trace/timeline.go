// Package trace answers a debugger's queries on a recorded run, in any language.
//
//	C, C++: linked program → native.Instrument → sandbox → log → native.Replay ↘
//	                                                                              Run → Recording.Ask
//	Python: source → recorder.py in the interpreter → log → cpython.Replay       ↗
//
// A Run is a Timeline, which says where the program was, and a State, which says what it held there.
package trace

import (
	"slices"
	"sort"
)

// The limits of a recording.
const (
	MaxStatements = 1_000_000
	MaxLogBytes   = 128 << 20
)

// None stands for no moment and no call.
const None = -1

// A Moment is the start of a stretch of the run that stays in one line of one call.
type Moment struct {
	Line, Call int32
	Previous   int32  // the moment before it in the same call, or None
	Time       uint32 // its position in the recorder's log
	// Continues is set if its statement began earlier: before a call, or on another line.
	Continues bool
}

// A Call is one activation of a function.
type Call struct {
	Function int32 // an index into Timeline.Functions
	Caller   int32 // the moment that made the call, or None
	Depth    int32
	Last     int32 // its latest moment, or None
}

// A Transfer says that a stream had been written up to End by the end of a moment.
type Transfer struct{ Moment, End int }

// A Timeline is built by calling its methods in the order of the run, and then Finish.
type Timeline struct {
	Functions []string
	Moments   []Moment
	Calls     []Call
	// Output is for standard output, and FileOutput for the problem's output file.
	Output, FileOutput []Transfer
	// Cut is set if the program went on beyond the last moment.
	Cut bool

	stack     []int32
	emptiedAt uint32 // when the stack last became empty
}

// Current returns the innermost call under way, or None.
func (t *Timeline) Current() int {
	if len(t.stack) == 0 {
		return None
	}
	return int(t.stack[len(t.stack)-1])
}

// Enter begins a call.
func (t *Timeline) Enter(function int) {
	call := Call{Function: int32(function), Caller: None, Depth: int32(len(t.stack)), Last: None}
	if caller := t.Current(); caller != None {
		call.Caller = t.Calls[caller].Last
	}
	t.stack = append(t.stack, int32(len(t.Calls)))
	t.Calls = append(t.Calls, call)
}

// Line returns the line that the innermost call is on, or 0 before its first.
func (t *Timeline) Line() int {
	if last := t.Calls[t.Current()].Last; last != None {
		return int(t.Moments[last].Line)
	}
	return 0
}

// Reach adds a moment to the innermost call.
func (t *Timeline) Reach(line int, time uint32, continues bool) {
	t.add(t.Current(), line, time, continues)
}

func (t *Timeline) add(call, line int, time uint32, continues bool) {
	c := &t.Calls[call]
	t.Moments = append(t.Moments, Moment{int32(line), int32(call), c.Last, time, continues && c.Last != None})
	c.Last = int32(len(t.Moments) - 1)
}

// Leave ends the innermost call. The caller's statement goes on in a moment of its own.
func (t *Timeline) Leave(time uint32) {
	t.stack = t.stack[:len(t.stack)-1]
	if len(t.stack) == 0 {
		t.emptiedAt = time
	} else if line := t.Line(); line > 0 {
		t.add(t.Current(), line, time, true)
	}
}

// Printed adds bytes to one of the two streams.
func (t *Timeline) Printed(toFile bool, bytes int) {
	stream := &t.Output
	if toFile {
		stream = &t.FileOutput
	}
	next := Transfer{max(len(t.Moments)-1, 0), bytes}
	if n := len(*stream); n > 0 {
		next.End += (*stream)[n-1].End
		if (*stream)[n-1].Moment == next.Moment {
			*stream = (*stream)[:n-1]
		}
	}
	*stream = append(*stream, next)
}

// Finish adds the moment in which the run ended. After a normal end, that is before the library cleans up.
func (t *Timeline) Finish(time uint32) {
	if len(t.Moments) == 0 {
		return
	}
	if len(t.stack) == 0 {
		time = t.emptiedAt
	}
	last := t.Moments[len(t.Moments)-1]
	t.add(int(last.Call), int(last.Line), time, true)
}

// MomentAt returns the moment during which the log reached a position, or None before the first.
func (t *Timeline) MomentAt(time uint32) int {
	return sort.Search(len(t.Moments), func(i int) bool { return t.Moments[i].Time > time }) - 1
}

// MomentSince is MomentAt, but gives None for a moment before since.
func (t *Timeline) MomentSince(time uint32, since int) int {
	if time < t.Moments[since].Time {
		return None
	}
	return t.MomentAt(time)
}

// End returns the position in the log at which a moment ends.
func (t *Timeline) End(moment int) uint32 {
	return t.Moments[min(moment+1, len(t.Moments)-1)].Time
}

// Statement returns the moments of a moment's statement up to that one, oldest first.
// Of a statement that makes many calls it returns the first and the latest.
func (t *Timeline) Statement(moment int) []int {
	const mostAtEachEnd = 16
	moments := []int{moment}
	for m := t.Moments[moment]; m.Continues; m = t.Moments[m.Previous] {
		moments = append(moments, int(m.Previous))
	}
	slices.Reverse(moments)
	if len(moments) > 2*mostAtEachEnd {
		return slices.Delete(moments, mostAtEachEnd, len(moments)-mostAtEachEnd)
	}
	return moments
}

// FunctionAt names the function that a moment is in.
func (t *Timeline) FunctionAt(moment int) string {
	return t.Functions[t.Calls[t.Moments[moment].Call].Function]
}

// Returned gives the call from which a moment has just come back, or None.
func (t *Timeline) Returned(moment int) int {
	if moment > 0 && t.depth(moment-1) > t.depth(moment) {
		return int(t.Moments[moment-1].Call)
	}
	return None
}

func (t *Timeline) depth(moment int) int32 { return t.Calls[t.Moments[moment].Call].Depth }

// before returns how much of a stream had been transferred when a moment began.
func before(stream []Transfer, moment int) int {
	if i := sort.Search(len(stream), func(i int) bool { return stream[i].Moment >= moment }); i > 0 {
		return stream[i-1].End
	}
	return 0
}

// momentOf returns the moment that transferred a byte, or None.
func momentOf(stream []Transfer, offset int) int {
	if i := sort.Search(len(stream), func(i int) bool { return stream[i].End > offset }); i < len(stream) {
		return stream[i].Moment
	}
	return None
}
