// Package session holds all of the page's state and rules, and knows no DOM.
//
// Each exported method of Session is an event. It changes the State, may ask
// the engine, the shelf, the host or the lab for something, and ends by having
// the State rendered. So does each reply. All of it runs on one thread.
package session

import (
	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/workstore"
)

// Session is one tab's.
type Session struct {
	state    State
	platform Platform
	engine   *client.Client
	tutor    *client.Client
	packer   *client.Client
	shelf    *workstore.Shelf

	// revision counts requests, and awaited holds that of the one reply that
	// each lane still wants, or 0.
	revision int
	awaited  [laneCount]int

	desk       desk
	large      [engine.DocCount]bool // see IsLarge
	parked     map[string]desk       // the last seen under each other problem's tab
	undo, redo []desk
	run        run
	forms      map[string]*Form
	programs   map[string]*Program
	sharing    sharing
	filming    filming
	inputLink  string // see linkInput

	// addressed is set once the address names the problem in front, for as long as it names no link.
	addressed bool

	room   Point          // for the picture
	artist *client.Client // the engine or the tutor, whichever draws the view in front
	// viewIsForeign is set while the view is a link's, and has not been fitted to this screen.
	viewIsForeign bool
	edits         []func() // from the picture, with the steps between them; each waits for those before
	reveal        Cue      // waits for the results that it is about

	drawnAt    int64            // when the last frame came
	rehearsals []problem.Recipe // those to come

	slowTimer, playTimer, storeTimer, rehearsalTimer client.Timer
	rendering, renderAgain                           bool
}

// New returns a session that shows nothing until it is given an address to Open.
func New(platform Platform, language string) *Session {
	if platform.Edition == Embedded {
		platform.Store, platform.Note, platform.SetNote = workstore.Nowhere{}, func() string { return "" }, func(string) {}
	}
	s := &Session{platform: platform, parked: map[string]desk{}, forms: map[string]*Form{}, programs: map[string]*Program{}}
	s.engine = client.New(platform.Engine, platform.Clock, s.event(func() { s.stop(text.New("status.crashed")) }))
	s.tutor = client.New(platform.Tutor, platform.Clock, s.event(s.tutorCrashed))
	s.artist, s.state.Lesson.Hints = s.engine, map[string]int{}
	s.packer = client.New(platform.Packer, platform.Clock, s.event(s.packerCrashed))
	s.shelf = workstore.New(workstore.Platform{
		Store: platform.Store, Go: platform.Go, Now: platform.Clock.Now, Deflater: platform.Deflater,
		Note: platform.Note(), SetNote: platform.SetNote,
	}, s.publish)
	s.slowTimer = platform.Clock.NewTimer(s.event(s.noticeDelay))
	s.playTimer = platform.Clock.NewTimer(s.event(s.tick))
	s.storeTimer = platform.Clock.NewTimer(s.event(s.stopWaitingForStore))
	s.rehearsalTimer = platform.Clock.NewTimer(s.rehearseNext)
	s.state.Speed, s.state.Language = 1, language
	s.desk.Problem = solvers.Problems()[0].ID
	s.selectProblem(s.desk.Problem)
	s.engine.Warm()
	return s
}

func (s *Session) event(handle func()) func() {
	return func() {
		handle()
		s.publish()
	}
}

// Rerender renders the state again, over what the user has left in a field.
func (s *Session) Rerender() { s.publish() }

// publish renders the state. Rendering may move the focus, and so cause another event.
func (s *Session) publish() {
	if s.rendering {
		s.renderAgain = true
		return
	}
	s.rendering = true
	for again := true; again; again = s.renderAgain {
		s.renderAgain = false
		s.derive()
		shown := s.state
		s.state.Cues = nil
		s.platform.Render(&shown)
	}
	s.rendering = false
}

// derive fills in the parts of the state that follow from the rest.
func (s *Session) derive() {
	st := &s.state
	st.CanUndo, st.CanUndoEdit = len(s.undo) > 0, len(s.undo) > 0 && s.desk.edited
	st.Recent, st.RecentKey, st.Unsaved = s.shelf.Entries(), s.desk.key, s.shelf.Refused()
	st.Redrawing, st.Packing = s.awaits(drawing), s.awaits(packingTests)
	st.CanGoHome = st.Phase == Stopped && (st.Fragment != "" || s.desk.Blank()) || st.Fragment != "" && (len(st.Recent) > 0 || s.program().Visiting)
	st.Form.deriveWarnings(st.Problem)
	s.deriveAddress()
	s.deriveTask()
	s.deriveShare()
	s.deriveAnimation()
	s.deriveFullPage()
	s.deriveProgram()
	s.deriveReveal()
	s.deriveRehearsal()
}

func (s *Session) cue(c Cue) { s.state.Cues = append(s.state.Cues, c) }

// problemOf falls back on the first problem: a later release may have stored another.
func problemOf(id string) *problem.Problem {
	if p, fault := solvers.Find(id); fault == nil {
		return p
	}
	return solvers.Problems()[0]
}

// selectProblem brings a problem's tab to the front.
func (s *Session) selectProblem(id string) {
	s.state.Problem = problemOf(id)
	s.state.Form = s.formFor(s.state.Problem)
}
