package debugger

import (
	"slices"
	"strings"

	"ringside/wasm/internal/largetext"
)

// An editedProgram is the source in a problem's editor, with its breakpoints.
type editedProgram struct {
	source      string
	version     int
	breakpoints []int // in order; a change makes a new slice
}

// SourceChanged is given the source in front, whenever that or the problem has changed.
func (m *Model) SourceChanged(problemID, source string, version int) {
	if m.programs[problemID] == nil {
		m.programs[problemID] = &editedProgram{}
	}
	p := m.programs[problemID]
	if p.version != version && len(p.breakpoints) > 0 {
		p.breakpoints = shifted(p.breakpoints, p.source, source)
	}
	m.front, p.source, p.version = p, source, version
}

// shifted moves breakpoints with their lines through an edit, and drops those whose lines it replaced.
func shifted(breakpoints []int, old, now string) (moved []int) {
	removed, added := largetext.Difference([]byte(old), []byte(now))
	first := 1 + strings.Count(old[:removed.From], "\n")
	last := first + strings.Count(old[removed.From:removed.To], "\n")
	shift := first + strings.Count(now[added.From:added.To], "\n") - last
	// If only white space comes before the edit, the code of its first line is after it.
	keepsStart := strings.TrimSpace(old[strings.LastIndexByte(old[:removed.From], '\n')+1:removed.From]) != ""
	for _, line := range breakpoints {
		switch {
		case line < first || line == first && keepsStart:
			moved = append(moved, line)
		case line >= last:
			moved = append(moved, line+shift)
		}
	}
	return slices.Compact(moved)
}

// ToggleBreakpoint sets one on a line of the source in front, or removes it.
func (m *Model) ToggleBreakpoint(line int) {
	defer m.env.Changed()
	lines := slices.Clone(m.front.breakpoints)
	if i, found := slices.BinarySearch(lines, line); found {
		m.front.breakpoints = slices.Delete(lines, i, i+1)
	} else {
		m.front.breakpoints = slices.Insert(lines, i, line)
	}
}
