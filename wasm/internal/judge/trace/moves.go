package trace

import (
	"slices"

	"ringside/wasm/internal/judge/protocol"
)

// step carries out a step or a Continue. Each is one scan of the moments.
func (t *Timeline) step(from int, q protocol.Query) int {
	depth := t.depth(from)
	stops := func(int) bool { return true }
	switch q.Move {
	case protocol.StepOver:
		stops = func(m int) bool { return t.depth(m) < depth || t.depth(m) == depth && !t.Moments[m].Continues }
	case protocol.StepOut:
		stops = func(m int) bool { return t.depth(m) < depth }
	case protocol.Continue:
		stops = func(m int) bool { return slices.Contains(q.Breakpoints, int(t.Moments[m].Line)) && t.arrives(m) }
	}
	direction, end := 1, len(t.Moments)-1
	if q.Backwards {
		direction, end = -1, 0
	}
	for m := from; m != end; {
		if m += direction; stops(m) {
			return m
		}
	}
	return end
}

// arrives reports whether a moment comes to its line, and is not only back from a call.
func (t *Timeline) arrives(moment int) bool {
	m := t.Moments[moment]
	return !m.Continues || t.Moments[m.Previous].Line != m.Line
}

// stepStart returns where the step that leads to a moment began, counting a call as part of its statement.
func (t *Timeline) stepStart(moment int) int {
	m := t.Moments[moment]
	switch {
	case m.Previous == None:
		return max(moment-1, 0)
	case m.Continues:
		return int(m.Previous)
	}
	return t.Statement(int(m.Previous))[0]
}

// insideLoop returns a late moment of the outermost call that was still taking steps when the recording was cut.
func (t *Timeline) insideLoop() int {
	last := len(t.Moments) - 1
	best := max(last-1, 0)
	for m := best; m > last-last/10; m-- {
		if !t.Moments[m].Continues && (t.depth(m) < t.depth(best) || t.Moments[best].Continues) {
			best = m
		}
	}
	return best
}
