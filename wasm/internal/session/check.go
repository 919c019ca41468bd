package session

import (
	"bytes"

	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/wasm/internal/engine"
)

// check leaves the last verdict in place meanwhile, so that the same one is not
// laid out and read aloud again at each key.
func (s *Session) check() {
	s.forget(checking)
	s.state.Verdict.Current = false
	if s.state.Phase != Solved || len(s.desk.Input) == 0 || len(s.desk.Output) == 0 {
		s.state.Verdict.Value = engine.Verdict{}
		return
	}
	ask(s, checking, engine.Check, engine.None{}, func(verdict engine.Verdict) {
		s.state.Verdict = Result[engine.Verdict]{verdict, true}
	})
}

// ShowWrongStep opens the picture where the output first goes wrong.
func (s *Session) ShowWrongStep() {
	defer s.publish()
	if verdict := s.state.Verdict; verdict.Current && verdict.Value.Outcome == checker.Wrong {
		s.pause()
		s.tellUpTo(verdict.Value.View.Step)
		s.setView(verdict.Value.View)
		s.reveal = FocusPicture
	}
}

// StepToWrong goes on to the next wrong step, or back, in the verdict and in the picture.
func (s *Session) StepToWrong(back bool) {
	if !s.state.Verdict.Current {
		return
	}
	ask(s, checking, engine.NextWrong, engine.Way{From: s.state.Verdict.Value.Step, Back: back}, func(next engine.Verdict) {
		if next.Outcome != checker.Wrong {
			return
		}
		shown := &s.state.Verdict.Value
		shown.Verdict, shown.WrongStep = next.Verdict, next.WrongStep
		s.pause()
		s.tellUpTo(next.View.Step)
		s.setView(next.View)
	})
}

// dropAttempt takes a piece of the output out of the picture, before that output changes.
func (s *Session) dropAttempt() {
	if s.state.View.Attempt != s.ownAttempt() {
		s.state.View.Attempt = ""
		s.draw()
	}
}

// ownAttempt is the view's, unless that is a piece of the output.
func (s *Session) ownAttempt() string {
	st := &s.state
	if st.View.Attempt == st.Verdict.Value.Found || bytes.Contains(st.Texts[engine.Output], []byte(st.View.Attempt)) {
		return ""
	}
	return st.View.Attempt
}

// viewOfNext is where another input opens. What the user has typed into the
// picture is tried on it too, if it is for the same problem.
func (s *Session) viewOfNext(next desk) problem.View {
	view := s.freshView()
	if next.Problem == s.desk.Problem && !s.state.Practice.On {
		view.Attempt = s.ownAttempt()
	}
	return view
}
