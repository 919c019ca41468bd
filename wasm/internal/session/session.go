// Package session holds all of the page's state and rules, and knows no DOM.
//
// Each exported method of Session is an event. It changes the State, may ask
// the engine, the shelf, the host or the lab for something, and ends by having
// the State rendered. So does each reply. All of it runs on one thread.
package session

import (
	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/lab"
	"ringside/wasm/internal/shelf"
)

// Platform is all that a session needs from a browser.
type Platform struct {
	Clock client.Clock
	// Go runs work, which may wait, and after it done.
	Go     func(work, done func())
	Engine client.Worker
	// These two run the annex. A pack takes long, and must not hold up a lesson.
	Tutor, Packer client.Worker
	Lab           lab.Lab
	Host          Host
	Windows       bool // is the user's system
	Edition       Edition

	Store    shelf.Store
	Deflater link.Deflater
	Note     func() string // see shelf.Platform
	SetNote  func(string)

	BeginCopy func() PendingCopy
	Save      func(name string, content []byte)
	Render    func(*State) // must not change the state
}

// PendingCopy is a write to the clipboard. It begins during the user's click, the
// only time that WebKit allows, and gets its text later.
type PendingCopy interface {
	Finish(text string) error // waits
	Cancel()
}

// Host is the server that the page came from. A status is HTTP's, or 0 for no
// reply. All methods but Address wait.
type Host interface {
	Address() string // the page's
	Health() (keepsLinks bool, status int)
	Upload(payload []byte) (id string, status int)
	Download(id string) (payload []byte, status int)
}

// Session is one tab's.
type Session struct {
	state    State
	platform Platform
	engine   *client.Client
	tutor    *client.Client
	packer   *client.Client
	shelf    *shelf.Shelf

	// revision counts requests, and awaited holds that of the one reply that
	// each lane still wants, or 0.
	revision int
	awaited  [laneCount]int

	desk       desk
	parked     map[string]desk // the last seen under each other problem's tab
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

	slowTimer, playTimer, storeTimer client.Timer
	rendering, renderAgain           bool
}

// A lane is a kind of request, of which only the latest is wanted.
type lane int

const (
	// These are about the input, and end when it changes.
	arriving lane = iota // a file, a link or a stored work that is to be the input
	solving
	drawing
	checking
	locating
	editing
	generating
	predicting
	quoting
	animating
	linkingInput
	packingLink

	readingOutput
	readingSource
	handingLink // to the host or the clipboard
	packingTests
	trying
	laneCount
)

// New returns a session that shows nothing until it is given an address to Open.
func New(platform Platform, language string) *Session {
	if platform.Edition == Embedded {
		platform.Store, platform.Note, platform.SetNote = shelf.Nowhere{}, func() string { return "" }, func(string) {}
	}
	s := &Session{platform: platform, parked: map[string]desk{}, forms: map[string]*Form{}, programs: map[string]*Program{}}
	s.engine = client.New(platform.Engine, platform.Clock, s.event(func() { s.stop(text.New("status.crashed")) }))
	s.tutor = client.New(platform.Tutor, platform.Clock, s.event(s.tutorCrashed))
	s.artist, s.state.Lesson.Hints = s.engine, map[string]int{}
	s.packer = client.New(platform.Packer, platform.Clock, s.event(s.packerCrashed))
	s.shelf = shelf.New(shelf.Platform{
		Store: platform.Store, Go: platform.Go, Now: platform.Clock.Now, Deflater: platform.Deflater,
		Note: platform.Note(), SetNote: platform.SetNote,
	}, s.publish)
	s.slowTimer = platform.Clock.NewTimer(s.event(s.noticeDelay))
	s.playTimer = platform.Clock.NewTimer(s.event(s.tick))
	s.storeTimer = platform.Clock.NewTimer(s.event(s.stopWaitingForStore))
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

// expect opens a lane for a new request. It returns the one way for replies to
// get in, which drops those that are no longer wanted. The last closes the lane.
func (s *Session) expect(l lane) (admit func(last bool, handle func()) (wanted bool)) {
	s.revision++
	revision := s.revision
	s.awaited[l] = revision
	return func(last bool, handle func()) bool {
		if s.awaited[l] != revision {
			return false
		}
		if last {
			s.forget(l)
		}
		s.event(handle)()
		return true
	}
}

func (s *Session) forget(l lane)      { s.awaited[l] = 0 }
func (s *Session) awaits(l lane) bool { return s.awaited[l] != 0 }

// ask has the engine answer a call.
func ask[Request, Reply any](s *Session, l lane, call engine.Call[Request, Reply], request Request, then func(Reply)) {
	admit := s.expect(l)
	client.Ask(s.engine, call, request, func(reply Reply) { admit(true, func() { then(reply) }) })
}

// later has the platform do work that waits.
func (s *Session) later(l lane, work, then func()) {
	admit := s.expect(l)
	s.platform.Go(work, func() { admit(true, then) })
}

// Refresh renders the state again, over what the user has left in a field.
func (s *Session) Refresh() { s.publish() }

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
