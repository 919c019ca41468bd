package debugger

import (
	"slices"

	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
)

// The ways from one moment to another.

// fromHere as a query's From stands for the moment in sight when the query is sent.
const fromHere = -1

// Step makes a step, or runs to a breakpoint. Steps that come faster than their replies all count.
func (m *Model) Step(move protocol.Move, backwards bool) {
	const mostWaiting = 8 // so that a held key stops soon after it is let go
	if len(m.run.waiting) < mostWaiting {
		m.ask(protocol.Query{From: fromHere, Move: move, Backwards: backwards})
	}
}

// Seek goes to a moment, or to the nearest. It overtakes the moves that wait.
func (m *Model) Seek(moment int) {
	if r := &m.run; r.recording != nil {
		r.waiting = nil
		m.ask(protocol.Query{From: min(max(moment, 0), r.recording.Moments-1)})
	}
}

// ToOpening goes back to the moment at which the recording opened.
func (m *Model) ToOpening() {
	if m.run.recording != nil {
		m.jump(protocol.Query{From: m.run.recording.Opening.Index})
	}
}

// ToOutput goes to the statement that printed a byte of the output.
func (m *Model) ToOutput(offset int) {
	if r := m.run.recording; r != nil && offset >= 0 && offset < len(r.Case.Output) {
		m.jump(protocol.Query{From: fromHere, Move: protocol.ToOutput, Offset: offset})
	}
}

// ToLastWrite goes to the statement that last wrote a row of the moment in sight.
func (m *Model) ToLastWrite(path string) {
	if m.run.moment != nil {
		m.jump(protocol.Query{From: fromHere, Move: protocol.ToLastWrite, Path: path, Frame: m.run.moment.Frame})
	}
}

// jump asks for a move that Back can undo. A row or a letter that was clicked is that
// of the moment in sight, so a jump does nothing while another moment is on its way.
func (m *Model) jump(query protocol.Query) {
	if r := &m.run; !r.momentRequest.Pending() && r.program == m.front {
		r.jumps = append(r.jumps, r.moment.Index)
		m.ask(query)
	}
}

// Back returns to the moment that the last jump was made from.
func (m *Model) Back() {
	if r := &m.run; len(r.jumps) > 0 {
		last := r.jumps[len(r.jumps)-1]
		r.jumps = r.jumps[:len(r.jumps)-1]
		m.Seek(last)
	}
}

// SelectFrame shows the variables of a call in the stack.
func (m *Model) SelectFrame(frame int) { m.ask(protocol.Query{From: fromHere, Frame: frame}) }

// ToggleRow opens a value, or closes it. It stays so from moment to moment.
func (m *Model) ToggleRow(path string) {
	r := &m.run
	if r.moment == nil {
		return
	}
	if i := slices.Index(r.open, path); i >= 0 {
		r.open = slices.Delete(r.open, i, i+1)
	} else {
		r.open = append(r.open, path)
	}
	m.SelectFrame(r.moment.Frame)
}

func (m *Model) ask(query protocol.Query) {
	if r := &m.run; r.recording != nil && r.program == m.front {
		r.waiting = append(r.waiting, query)
		m.sendNext()
	}
}

func (m *Model) sendNext() {
	r := &m.run
	if len(r.waiting) == 0 || r.momentRequest.Pending() {
		return
	}
	query := r.waiting[0]
	r.waiting = r.waiting[1:]
	query.Recording, query.Open, query.Breakpoints = r.recording.ID, slices.Clone(r.open), r.program.breakpoints
	if query.From == fromHere {
		query.From = r.moment.Index
	}
	token := r.momentRequest.Start()
	m.env.Recorder.Ask(query, func(moment protocol.Moment, err error) {
		if !token.Finish() {
			return
		}
		defer m.env.Changed()
		if err != nil {
			m.run = run{program: r.program, err: text.New("debugger.lost")}
			return
		}
		if last := len(r.jumps) - 1; last >= 0 && r.jumps[last] == moment.Index { // Back would lead nowhere
			r.jumps = r.jumps[:last]
		}
		m.show(moment)
		m.sendNext()
	})
}
