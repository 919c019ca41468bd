package session

import (
	"bytes"

	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/rpc"
)

// check asks for the verdict on the user's output. The last one stays meanwhile, so that
// the same verdict is not laid out and read aloud again at each key.
func (s *Session) check() {
	s.forInput.checking.Cancel()
	s.state.Check.Current = false
	if s.state.Phase != Solved || len(s.document.Input) == 0 || len(s.document.Output) == 0 {
		s.state.Check.Value = engine.CheckResult{}
		return
	}
	ask(s, &s.forInput.checking, engine.Check, rpc.None{}, func(verdict engine.CheckResult) {
		s.state.Check = Derived[engine.CheckResult]{verdict, true}
		if s.forInput.stepIsFromLink && verdict.HasNext {
			ask(s, &s.forInput.checking, engine.WrongInView, s.state.View, s.moveVerdict)
		}
		s.forInput.stepIsFromLink = false
	})
}

// moveVerdict points the verdict at another wrong step, if there is one.
func (s *Session) moveVerdict(to engine.CheckResult) {
	if shown := &s.state.Check.Value; to.Outcome == checker.Wrong {
		shown.Comparison, shown.WrongStep = to.Comparison, to.WrongStep
	}
}

// ShowWrongStep opens the picture at the verdict's wrong step.
func (s *Session) ShowWrongStep() {
	defer s.publish()
	if verdict := s.state.Check; verdict.Current && verdict.Value.Outcome == checker.Wrong {
		s.pause()
		s.skipUpTo(verdict.Value.View.Step)
		s.setView(verdict.Value.View)
		s.reveal(FocusPicture)
	}
}

// StepToWrong goes on to the next wrong step, or back, in the verdict and in the picture.
func (s *Session) StepToWrong(back bool) {
	if !s.state.Check.Current {
		return
	}
	ask(s, &s.forInput.checking, engine.NextWrong, engine.WrongStepQuery{From: s.state.Check.Value.Step, Back: back}, func(next engine.CheckResult) {
		if next.Outcome != checker.Wrong {
			return
		}
		s.moveVerdict(next)
		s.pause()
		s.skipUpTo(next.View.Step)
		s.setView(next.View)
	})
}

// dropOutputFromView takes a piece of the output out of the picture, before that output changes.
func (s *Session) dropOutputFromView() {
	if s.state.View.Attempt != s.typedPiece() {
		s.state.View.Attempt = ""
		s.draw()
	}
}

// typedPiece is what the user has typed into the picture. It is "" if the view's piece came from the output.
func (s *Session) typedPiece() string {
	st := &s.state
	if st.View.Attempt == st.Check.Value.Found || bytes.Contains(st.Texts[engine.Output], []byte(st.View.Attempt)) {
		return ""
	}
	return st.View.Attempt
}

// viewOfNext returns the view in which another input opens. It keeps what the user
// has typed into the picture, if the input is for the same problem.
func (s *Session) viewOfNext(next document) problem.View {
	view := s.freshView()
	if next.Problem == s.document.Problem && !s.state.Practice.On {
		view.Attempt = s.typedPiece()
	}
	return view
}
