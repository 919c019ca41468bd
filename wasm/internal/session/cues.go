package session

import (
	"slices"

	"ringside/solvers/checker"
)

// A Cue asks the page to scroll to something or to focus it, in one rendering.
type Cue int

// The cues.
const (
	NoCue Cue = iota
	ShowPicture
	FocusPicture
	ShowVerdict
	showVerdictOrPicture // a practice's question, or the verdict if it is wrong, or else the picture
	ShowFault
	SelectFault
	ChooseTest
	FocusInput
	FocusRecovery
	FocusProgram
	FocusDebugger
	FocusOverview
	FocusClass
	GoToErrorLine
	FocusPractice
	ShowQuestion
)

// Cued reports whether a cue is due.
func (st *State) Cued(c Cue) bool { return slices.Contains(st.Cues, c) }

// cuePanes has the pane of the workspace that holds a cue's subject.
var cuePanes = map[Cue]Pane{FocusPicture: PicturePane, ShowFault: ResultPane, FocusInput: ResultPane}

func (s *Session) cue(c Cue) {
	s.state.Cues = append(s.state.Cues, c)
	if pane, inPane := cuePanes[c]; inPane && s.state.Layout.Screen == Workspace {
		s.state.Layout.Pane = pane
	}
}

// reveal gives a cue once all results have come that could move its subject on the page.
func (s *Session) reveal(c Cue) {
	s.forInput.reveal = c
	s.revealIfReady()
}

func (s *Session) revealIfReady() {
	st, c := &s.state, s.forInput.reveal
	if st.Phase.IsBusy() || s.forInput.drawing.Pending() || s.forInput.checking.Pending() {
		return
	}
	s.forInput.reveal = NoCue
	switch outcome := st.Check.Value.Outcome; {
	case c == NoCue, c == ShowFault && st.Phase == Solved, c == ShowVerdict && st.Phase != Solved:
	case st.Phase != Solved:
		s.cue(ShowFault)
	case c == showVerdictOrPicture && st.Practice.On:
		s.cue(ShowQuestion)
	case c == showVerdictOrPicture && (outcome == checker.Wrong || outcome == checker.Whitespace):
		s.cue(ShowVerdict)
	case c == showVerdictOrPicture:
		s.cue(ShowPicture)
	default:
		s.cue(c)
	}
}
