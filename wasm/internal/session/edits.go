package session

import (
	"ringside/solvers/problem"
	"ringside/wasm/internal/engine"
)

// Edits: changes to the input that are made in the picture.

// edit takes a command from an outdated frame only if other edits outdated it:
// a typist does not wait for the screen.
func (s *Session) edit(command string) {
	if phase := s.state.Phase; s.state.Picture.Current || s.desk.edited && (phase == Solving || phase == Solved) {
		s.edits = append(s.edits, command)
		s.sendEdit()
	}
}

func (s *Session) sendEdit() {
	if len(s.edits) == 0 || s.state.Phase != Solved || s.awaits(editing) {
		return
	}
	ask(s, editing, engine.Edit, s.edits[0], func(input []byte) {
		rest := s.edits[1:]
		if input != nil {
			next := s.desk.with(engine.Input, input)
			next.edited = true
			view := s.viewAfterEdit()
			s.remember()
			// An edit writes the input anew, so the one that was typed stays on the shelf.
			s.show(s.own(next, s.desk.edited || next.outlives(s.desk)))
			s.solve(view)
		}
		s.edits = rest
		s.sendEdit()
	})
}

// viewAfterEdit keeps the window, so that what was clicked stays under the pointer.
func (s *Session) viewAfterEdit() problem.View {
	view := s.freshView()
	view.Span = s.state.View.Span
	if s.state.View.Beat == 0 {
		view.X = s.state.Picture.Value.Frame.Across.First
	}
	return view
}
