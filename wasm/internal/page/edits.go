//go:build js

package page

import (
	"ringside/solvers/problem"
	"ringside/wasm/internal/engine"
)

// Changes to the input that are made in the picture.

// edit takes a command from a stale frame only if other edits outdated it: a
// typist does not wait for the screen.
func (s *stage) edit(command string) {
	if s.stale && !s.input.current.edited {
		return
	}
	if s.edits = append(s.edits, command); len(s.edits) == 1 {
		s.sendEdit()
	}
}

// sendEdit leaves the edit at the head of the queue until it is done.
func (s *stage) sendEdit() {
	if len(s.edits) == 0 || !s.live {
		return
	}
	ask(s.engine, "edit", engine.Edit, s.edits[0], func(edited []byte) {
		rest := s.edits[1:]
		if edited != nil {
			s.leaveLink()
			s.input.load(source{data: edited, edited: true}, s.viewAfterEdit())
		}
		s.edits = rest
		s.sendEdit()
	})
}

// viewAfterEdit keeps the window, so that what was clicked stays under the pointer.
func (s *stage) viewAfterEdit() problem.View {
	view := s.freshView()
	if view.Span = s.view.Span; s.view.Beat == 0 {
		view.X = s.frame.Across.First
	}
	return view
}
