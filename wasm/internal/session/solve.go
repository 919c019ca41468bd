package session

import (
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/rpc"
)

// solve is the main flow: the input has changed, so all that was computed from the
// old one is dropped, and computed again.
func (s *Session) solve(view problem.View) {
	s.enter(Solving)
	s.state.View = view
	s.putBlankInput()
	ask(s, &s.forInput.solving, engine.Solve, rpc.None{}, func(solution engine.Solution) {
		st := &s.state
		if len(s.document.Input) == 0 && solution.Fault == nil {
			solution = blankSolution(solution)
		} else if solution.Problem != "" {
			s.moveToProblem(solution.Problem, solution.Fault == nil)
		}
		st.Phase, st.Solution = Solved, Derived[engine.Solution]{solution, true}
		if solution.Fault != nil {
			st.Phase = Rejected
			s.clearOutdated()
			return
		}
		st.View = st.clamped(st.View)
		s.sendEdit()
		s.draw()
		s.askQuestion()
		s.check()
		s.compareAnswer()
		s.linkInput()
	})
}

// enter cancels all work on the input in front, and starts a phase.
func (s *Session) enter(phase Phase) {
	st := &s.state
	s.engine.Abandon()
	s.lessonWorker.Abandon()
	s.storeTimer.Stop()
	s.forInput = inputWork{}
	s.pause()
	s.Share.ViewChanged()
	s.GIF.InputChanged()
	s.Generator.InputChanged()
	st.Phase, st.StopReason, st.Recoveries = phase, text.Message{}, nil
	st.OutputFault, st.AnswerNote, st.AnswerDiffers = text.Message{}, text.Message{}, false
	st.Solution.Current, st.Picture.Current, st.Check.Current = false, false, false
	s.beginTask()
}

// clearOutdated removes the results that are an earlier input's. A picture that
// is being edited stays, so that the user can go on.
func (s *Session) clearOutdated() {
	st := &s.state
	if !st.Solution.Current {
		st.Solution.Value = engine.Solution{}
	}
	if !st.Check.Current {
		st.Check.Value = engine.CheckResult{}
	}
	if !st.Picture.Current && st.Phase != Solved && (st.Phase != Solving || !s.document.edited) {
		st.Picture.Value = Picture{}
	}
}

// stop cancels all work, and says why. It asks nothing of the engine, which might
// crash as the last one did.
func (s *Session) stop(why text.Message) {
	wasLoadingLink := s.isLoadingLink()
	s.enter(Stopped)
	s.selectProblem(s.document.Problem)
	s.clearOutdated()
	s.state.StopReason = why
	if len(s.document.Input) > 0 {
		s.state.Recoveries = append(s.state.Recoveries, SolveAgain)
	}
	if wasLoadingLink {
		s.state.Recoveries = append(s.state.Recoveries, OpenAgain)
	}
}

// Cancel ends the engine. If it was only making a test or a link, the next one
// brings back what the page showed.
func (s *Session) Cancel() {
	defer s.publish()
	s.engine.Stop()
	switch {
	case s.state.Solution.Current:
		s.solve(s.state.View)
		return
	case s.state.Phase == Solving:
		s.stop(text.New("status.cancelled"))
	default:
		s.stop(text.New("status.notOpened"))
	}
	s.cue(FocusRecovery)
}

// Recover goes on from the phase Stopped.
func (s *Session) Recover(how Recovery) {
	defer s.publish()
	if how == OpenAgain {
		s.Open(s.state.Fragment)
		return
	}
	s.show(s.document)
	s.solve(s.state.View)
}

var taskKeys = map[Phase]string{
	Starting: "status.loading", Reading: "status.reading", Fetching: "status.fetching",
	Opening: "status.opening", Solving: "status.solving",
}

// task names the work that the status reports, if any.
func (s *Session) task() text.Message {
	switch {
	case s.state.Phase.IsBusy():
		return text.New(taskKeys[s.state.Phase])
	case s.Generator.State().Generating:
		return text.New("status.generating")
	case s.Share.State().Packing:
		return text.New("status.sharing")
	}
	return text.Message{}
}

// beginTask starts the wait after which work counts as slow. A task that follows another continues its wait.
func (s *Session) beginTask() {
	const noticeable = 150 // milliseconds; announcing shorter work would make the page flicker at each key
	if !s.showsTask {
		s.slow = false
		s.slowTimer.Reset(noticeable)
	} else if s.slow {
		s.clearOutdated()
	}
}

func (s *Session) noticeDelay() {
	if s.task().Key != "" {
		s.slow = true
		s.clearOutdated()
	}
}

// GoToFault takes the user to what is wrong with the input.
func (s *Session) GoToFault() {
	defer s.publish()
	if s.state.Phase == Rejected {
		s.cue(SelectFault)
	}
}
