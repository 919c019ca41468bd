package session

// Layout says how the page is arranged.
type Layout struct {
	Screen Screen
	Pane   Pane // the workspace's pane in front
	// Narrow is set if the workspace has room for one pane only. Otherwise the code
	// is always in sight, and Pane is the one beside it.
	Narrow bool
	// Presenting is set while the picture covers the screen.
	Presenting bool
	// Lesson is set while the picture has the lesson's listing with it.
	Lesson bool
}

// Screen is one of the page's arrangements. Its values are those of the page's data-screen.
type Screen string

// The screens.
const (
	Overview   Screen = "overview"  // the statement, the texts and the picture
	Workspace  Screen = "workspace" // the user's program, beside a pane
	ClassTable Screen = "class"     // a class's submissions, and their marks
	Embed      Screen = "embed"     // the picture alone, in another site's frame
)

// Pane is a part of the workspace. Its values are those of the page's data-pane.
type Pane string

// The panes.
const (
	CodePane      Pane = "code"
	ResultPane    Pane = "result"
	DebuggerPane  Pane = "debugger"
	PicturePane   Pane = "picture"
	StatementPane Pane = "statement"
	VersionsPane  Pane = "versions"
)

// Panes lists those that the user can choose between.
func (l Layout) Panes() []Pane {
	panes := []Pane{CodePane, ResultPane, DebuggerPane, PicturePane, StatementPane, VersionsPane}
	if l.Narrow {
		return panes
	}
	return panes[1:]
}

// ShowsWorkspace reports whether the workspace is in sight.
func (l Layout) ShowsWorkspace() bool { return l.Screen == Workspace && !l.Presenting }

func (s *Session) layout() Layout {
	l := s.state.Layout
	l.Lesson = s.state.InLesson()
	if l.Pane == CodePane && !l.Narrow {
		l.Pane = ResultPane
	}
	return l
}

func (s *Session) setScreen(screen Screen) {
	if l := &s.state.Layout; l.Screen != Embed && l.Screen != screen {
		l.Screen, l.Pane, l.Presenting = screen, CodePane, false
		s.addressed = true
		s.screenChanged()
	}
}

func (s *Session) showPane(pane Pane) {
	s.setScreen(Workspace)
	s.state.Layout.Pane = pane
}

// OpenWorkspace brings up the editor.
func (s *Session) OpenWorkspace() {
	defer s.publish()
	if s.state.InLesson() && s.state.Layout.Screen != Workspace { // the pane beside the code is for the input's own picture
		s.setView(s.state.View.Apply("view:"))
	}
	s.showPane(CodePane)
	s.cue(FocusProgram)
}

// LeaveWorkspace goes back to the overview. A job under way goes on.
func (s *Session) LeaveWorkspace() {
	defer s.publish()
	s.setScreen(Overview)
	s.cue(FocusOverview)
}

// ChoosePane brings a pane of the workspace to the front.
func (s *Session) ChoosePane(pane Pane) {
	defer s.publish()
	s.showPane(pane)
}

// SetWindowWidth takes the window's width in pixels.
func (s *Session) SetWindowWidth(width float64) {
	const twoPanes = 940
	defer s.publish()
	s.state.Layout.Narrow = width < twoPanes
}

// Present gives the picture the whole screen, or takes it back.
func (s *Session) Present(on bool) {
	defer s.publish()
	s.state.Layout.Presenting = on
}

// TogglePresenting is Present the other way.
func (s *Session) TogglePresenting() { s.Present(!s.state.Layout.Presenting) }
