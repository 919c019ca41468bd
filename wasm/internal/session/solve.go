package session

import (
	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// solve is the main flow: the input has changed, so all that came of the old one
// goes, and comes again.
func (s *Session) solve(view problem.View) {
	s.enter(Solving)
	s.state.View = view
	s.standInForEmpty()
	ask(s, solving, engine.Solve, engine.None{}, func(solution engine.Solution) {
		st := &s.state
		if len(s.desk.Input) == 0 && solution.Fault == nil {
			solution = invitation(solution)
		} else if solution.Problem != "" {
			s.file(solution.Problem, solution.Fault == nil)
		}
		st.Phase, st.Solution = Solved, Result[engine.Solution]{solution, true}
		if solution.Fault != nil {
			st.Phase = Rejected
			s.blankOutdated()
			return
		}
		st.View = st.clamped(st.View)
		s.sendEdit()
		s.draw()
		s.quote()
		s.check()
		s.linkInput()
	})
}

// enter ends all work on the input in front, and starts a phase.
func (s *Session) enter(phase Phase) {
	st := &s.state
	s.engine.Abandon()
	s.tutor.Abandon()
	s.storeTimer.Stop()
	clear(s.awaited[:packingLink+1])
	s.edits, s.reveal, s.viewIsForeign = nil, NoCue, false
	s.pause()
	s.closeShare()
	st.Phase, st.Trouble, st.Remedies, st.OutputFault = phase, text.Message{}, nil, text.Message{}
	st.Solution.Current, st.Picture.Current, st.Verdict.Current = false, false, false
}

// blankOutdated removes the results that are an earlier input's. A picture that
// is being edited stays, so that the user can go on.
func (s *Session) blankOutdated() {
	st := &s.state
	if !st.Solution.Current {
		st.Solution.Value = engine.Solution{}
	}
	if !st.Verdict.Current {
		st.Verdict.Value = engine.Verdict{}
	}
	if !st.Picture.Current && st.Phase != Solved && (st.Phase != Solving || !s.desk.edited) {
		st.Picture.Value = Picture{}
	}
}

// stop ends all work, and says why. It asks nothing of the engine, which might
// crash as the last did.
func (s *Session) stop(why text.Message) {
	linkIsPending := s.state.Fragment != "" && (s.state.Phase == Fetching || s.state.Phase == Opening)
	s.enter(Stopped)
	s.selectProblem(s.desk.Problem)
	s.blankOutdated()
	s.state.Trouble = why
	if len(s.desk.Input) > 0 {
		s.state.Remedies = append(s.state.Remedies, SolveAgain)
	}
	if linkIsPending {
		s.state.Remedies = append(s.state.Remedies, OpenAgain)
	}
}

// Cancel ends the engine. If it was only doing a chore, the next one brings back
// what the page showed.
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
	s.cue(FocusRemedy)
}

// Retry carries out one of the remedies.
func (s *Session) Retry(remedy Remedy) {
	defer s.publish()
	if remedy == OpenAgain {
		s.Open(s.state.Fragment)
		return
	}
	s.show(s.desk)
	s.solve(s.state.View)
}

var taskKeys = map[Phase]string{
	Starting: "status.loading", Reading: "status.reading", Fetching: "status.fetching",
	Opening: "status.opening", Solving: "status.solving",
}

func (s *Session) deriveTask() {
	// Shorter work is not announced: the page would flicker at each key.
	const noticeableMilliseconds = 150
	st, key := &s.state, taskKeys[s.state.Phase]
	if key == "" && s.awaits(generating) {
		key = "status.generating"
	} else if key == "" && s.awaits(packingLink) {
		key = "status.sharing"
	}
	switch wasIdle := st.Task.Key == ""; {
	case key == "" && !wasIdle:
		s.slowTimer.Stop()
		st.Slow = false
	case key != "" && wasIdle:
		s.slowTimer.Reset(noticeableMilliseconds)
	case st.Slow:
		s.blankOutdated()
	}
	st.Task = text.New(key)
}

func (s *Session) noticeDelay() { s.state.Slow = true }

// GoToFault takes the user to what is wrong with the input.
func (s *Session) GoToFault() {
	defer s.publish()
	if s.state.Phase == Rejected {
		s.cue(SelectCulprit)
	}
}

// deriveReveal gives the cue that waits, once all that could move its subject has come.
func (s *Session) deriveReveal() {
	st, cue := &s.state, s.reveal
	if st.Phase < Solved || s.awaits(drawing) || s.awaits(checking) {
		return
	}
	s.reveal = NoCue
	switch {
	case cue == NoCue, cue == ShowFault && st.Phase == Solved, cue == ShowVerdict && st.Phase != Solved:
	case st.Phase != Solved:
		s.cue(ShowFault)
	case cue == showNews && st.Verdict.Value.Outcome == checker.Wrong:
		s.cue(ShowVerdict)
	case cue == showNews:
		s.cue(ShowPicture)
	default:
		s.cue(cue)
	}
}
