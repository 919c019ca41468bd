package session

import (
	"slices"
	"strings"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Edits: changes to the input that are made in the picture. Each acts on the
// step in sight, and leaves the view on its result.

// isEditing reports whether the picture is about to show an edit, or an empty editor.
func (s *Session) isEditing() bool {
	phase := s.state.Phase
	return (s.document.edited || s.isBlank()) && (phase == Solving || phase == Solved)
}

// edit takes a command from an outdated frame only if other edits outdated it, since
// keys can come faster than frames.
func (s *Session) edit(command string) {
	if s.state.Picture.Current || s.isEditing() {
		s.pause()
		s.afterEdits(func() { s.askEdit(command) })
	}
}

// afterEdits does something once the edits before it are made and solved.
func (s *Session) afterEdits(do func()) {
	s.forInput.edits = append(s.forInput.edits, do)
	s.sendEdit()
}

func (s *Session) sendEdit() {
	for len(s.forInput.edits) > 0 && s.state.Phase == Solved && !s.forInput.editing.Pending() {
		next := s.forInput.edits[0]
		s.forInput.edits = s.forInput.edits[1:]
		next()
	}
}

func (s *Session) askEdit(command string) {
	ask(s, &s.forInput.editing, engine.Edit, engine.EditRequest{Text: command, View: s.state.View}, func(edited engine.Edited) {
		waiting := s.forInput.edits
		if edited.Input != nil {
			next := s.document.with(engine.Input, encodedAs(s.document.Input, withLineEndsOf(s.state.Texts[engine.Input], edited.Input)))
			next.edited = true
			view := s.viewAfterEdit(edited.View, command)
			s.pushUndo()
			// An edit writes the input anew, so the one that was typed stays in the store.
			s.show(s.saveAsOwn(next, s.document.edited || next.keepsAllOf(s.document)))
			s.solve(view)
		}
		s.forInput.edits = waiting
		s.sendEdit()
	})
}

// viewAfterEdit keeps the viewport, so that what was clicked stays under the pointer.
// A button acts on the subject, so it brings that back into sight.
func (s *Session) viewAfterEdit(result problem.View, command string) problem.View {
	frame := s.state.Picture.Value.Frame
	isButton := slices.ContainsFunc(frame.Buttons, func(b problem.Button) bool { return b.Action == problem.EditAction+command })
	if s.state.View.Beat == 0 && (!isButton || showsSubject(frame.Across)) {
		result.X = frame.Across.First
	}
	result.Name = s.state.View.Name
	return result
}

// editKeys lists the keys that edit. An editor takes them before its frame has come.
func (s *Session) editKeys() string {
	if st := &s.state; st.Problem.Blank != "" && !st.Picture.Current && !st.InLesson() && s.isEditing() {
		return st.Problem.InputLetters + "\b"
	}
	return s.state.Picture.Value.Frame.Keys
}

// isBlank reports whether the input is empty, and the problem's blank one stands in for it.
func (s *Session) isBlank() bool {
	return len(s.document.Input) == 0 && s.state.Problem.Blank != "" && !s.state.Practice.On
}

// putBlankInput gives the workers the input that an empty box stands for under this tab.
func (s *Session) putBlankInput() {
	if len(s.document.Input) > 0 {
		return
	}
	var blank []byte
	if s.isBlank() {
		blank = []byte(s.state.Problem.Blank)
	}
	s.engine.Put(engine.Input, blank)
	s.lessonWorker.Put(engine.Input, blank)
}

// blankSolution is the blank input's solution, in words that suit an empty box.
func blankSolution(solution engine.Solution) engine.Solution {
	solution.Warnings, solution.Notices = nil, []text.Message{text.New(solution.Problem + ".blank")}
	return solution
}

// typeInEditor takes the editor's keys when they are typed into the empty box, in
// which Clear leaves the focus. No input starts with them.
func (s *Session) typeInEditor(typed string) (taken bool) {
	const mostKeys = 100 // each is solved in turn
	if len(typed) > mostKeys {
		return false
	}
	typed = strings.ToLower(typed) // as on the picture, Shift and Caps Lock change nothing
	if s.state.Layout.Screen == Workspace || !s.isBlank() || !s.isEditing() || strings.Trim(typed, s.state.Problem.InputLetters) != "" {
		return false
	}
	s.setView(problem.View{})
	for _, key := range typed {
		s.edit(string(key))
	}
	s.cue(FocusPicture)
	return true
}
