package trace

import (
	"slices"
	"strings"

	"ringside/solvers/text"
)

// A Run is what a recorder's log comes to.
type Run struct {
	*Timeline
	State State
	// Fault is the first thing that the program did and may not do, or nil.
	Fault *Fault
}

// A Fault is a bad access to memory, or an exception that ended the program.
type Fault struct {
	Moment int
	Cause  text.Message // a clause; it has no key if the run's own messages tell the cause
	// IsUnsetRead is set for a read of a value that was never set, which no judge stops a program for.
	IsUnsetRead bool
}

// State gives the program's values at any moment.
type State interface {
	// Variables returns what is in scope at the moment scope, with the values of the moment now.
	// The two differ for a call that waits for another.
	Variables(scope, now int) (locals, globals []Named)
	// Accesses returns what a moment's statement has read by the end of that moment, and what the moment writes.
	Accesses(moment int) (reads, writes []Named)
}

// A Value is a variable, an element or a field at one time.
type Value interface {
	Describe() Description
	// Child takes an index below the description's count of children.
	Child(i int) Named
	// LastWrite returns the latest moment that wrote any of it, or None if there was none from since on.
	LastWrite(since int) int
}

// Named is a value with the name that it is shown under.
type Named struct {
	Name string
	Value
}

// A Description says how a value looks.
type Description struct {
	Type string
	// Text is the value as the language writes it. If Brackets is set, it only comes before them.
	Text string
	// Brackets are the two characters between which the children are listed, with their names if Keyed is set.
	Brackets string
	Keyed    bool
	// Letters is what printing a character or a string gives.
	Letters string
	Note    text.Message

	Number, Unset bool
	Children      int
}

// A result counts as written by the statement that returned it.
type result struct {
	Value
	moment int
}

func (r result) LastWrite(since int) int {
	if r.moment < since {
		return None
	}
	return r.moment
}

// Result names what the statement at a moment has returned.
func (t *Timeline) Result(moment int, v Value) Named {
	return Named{t.FunctionAt(moment) + "()", result{v, moment}}
}

// mostAccesses bounds the reads, and the writes, that are shown for a statement.
const mostAccesses = 24

// AddRead keeps the first read of each name, and the result of each call.
func AddRead(reads []Named, read Named) []Named {
	_, isResult := read.Value.(result)
	if len(reads) >= mostAccesses || !isResult && slices.ContainsFunc(reads, func(n Named) bool { return n.Name == read.Name }) {
		return reads
	}
	return append(reads, read)
}

// AddWrite keeps the last write of each name.
func AddWrite(writes []Named, write Named) []Named {
	return AddRead(slices.DeleteFunc(writes, func(n Named) bool { return n.Name == write.Name }), write)
}

// summaryWidth is about how many bytes a value gets on its row.
const summaryWidth = 60

// Summary writes a value on one line, with as many of its children as fit.
func Summary(v Value) string { return summary(v, v.Describe(), summaryWidth) }

func summary(v Value, d Description, room int) string {
	if d.Brackets == "" {
		return shorten(d.Text, 2*summaryWidth)
	}
	var b strings.Builder
	b.WriteString(d.Text + d.Brackets[:1])
	for i := range d.Children {
		if i > 0 {
			b.WriteString(", ")
		}
		if b.Len() >= room {
			b.WriteString("…")
			break
		}
		child := v.Child(i)
		if d.Keyed {
			b.WriteString(strings.TrimSuffix(strings.TrimPrefix(child.Name, "["), "]") + ": ")
		}
		if inner := child.Describe(); inner.Unset {
			b.WriteString("?")
		} else {
			// The room shrinks at each level, which also ends a value that contains itself.
			b.WriteString(summary(child, inner, room-b.Len()-4))
		}
	}
	return b.String() + d.Brackets[1:]
}

func shorten(s string, most int) string {
	if len(s) > most {
		s = strings.ToValidUTF8(s[:most], "") + "…"
	}
	return strings.ToValidUTF8(s, "\uFFFD")
}
