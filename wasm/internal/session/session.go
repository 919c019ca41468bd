// Package session holds all of the page's state and rules, and knows no DOM.
//
// The session itself keeps what many features share: the problem, the input and the
// user's output with their undo history, the solving, the view and the layout. The
// program, its debugger, sharing, GIFs, the generator, the class and the official tests
// have packages of their own, which features.go, debugging.go and grading.go connect to it.
//
// Each exported method of Session is an event. It changes the state, may ask a worker,
// the store or the host for something, and ends with publish, which renders the
// state. So does each reply. All of it runs on one thread.
package session

import (
	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/clock"
	"ringside/wasm/internal/dbqueue"
	"ringside/wasm/internal/engineclient"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/session/class"
	"ringside/wasm/internal/session/debugger"
	"ringside/wasm/internal/session/generator"
	"ringside/wasm/internal/session/gif"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/session/request"
	"ringside/wasm/internal/session/share"
	"ringside/wasm/internal/session/suite"
	"ringside/wasm/internal/workstore"
)

// A Session holds the state of one browser tab.
type Session struct {
	// The page sends these features' events straight to them.
	Program   *program.Model
	Debugger  *debugger.Model
	Share     *share.Model
	GIF       *gif.Model
	Generator *generator.Model
	Class     *class.Model
	Suite     *suite.Model

	// state lacks the fields that derive fills in.
	state                State
	platform             Platform
	engine, lessonWorker *engineclient.Client
	works                *workstore.Works

	document   document            // the one in front
	large      [2]bool             // for the input and the output; see IsLarge
	stashed    map[string]document // the last seen under each other problem's tab
	undo, redo []document
	typing     typingRun
	attempt    storedAttempt

	forInput                     inputWork
	readingOutput, readingSource request.Latest

	// addressed is set once the address names the problem in front, for as long as it names no link.
	addressed bool

	pictureSize   Point
	drawingWorker *engineclient.Client // whichever draws the view in front
	drawnAt       int64                // when the last frame came

	warmUp                           warmUp
	slowTimer, playTimer, storeTimer clock.Timer

	// showsTask is set if the last rendering had a task, and slow once that task has taken long.
	showsTask, slow        bool
	rendering, renderAgain bool
}

// inputWork is all that is under way for the input in front. Zeroing it cancels all of that.
type inputWork struct {
	// opening is a file, a link or a stored work that is to be the input.
	opening, solving, drawing, checking, locating request.Latest
	editing, predicting, questioning, linking     request.Latest

	edits []func() // made in the picture, with the steps between them; each waits for those before
	// reveal is a cue that waits for the results that it is about.
	reveal Cue
	// viewIsFromLink is set until a link's view has been fitted to this screen.
	viewIsFromLink bool
	// stepIsFromLink is set until the link's output has been checked, at the link's step.
	stepIsFromLink bool
	// outputAwaitsLink is set if the user has given an output since a link began to load.
	outputAwaitsLink bool
	// inputLink is the fragment of an embedded page's input, if no link brought that.
	inputLink string
}

// New returns a session that shows nothing until it is given an address to Open.
func New(platform Platform, locale string) *Session {
	s := &Session{platform: platform, stashed: map[string]document{}}
	s.state = State{Locale: locale, Speed: 1, Layout: Layout{Screen: Overview, Pane: CodePane}, Lesson: Lesson{Hints: map[string]int{}}}
	if platform.Embedded {
		s.state.Layout.Screen = Embed
		platform.Database, platform.Persist = workstore.NopDatabase{}, func() {}
		platform.TabState = workstore.NopTabState
	}
	s.engine = engineclient.New(platform.Engine, platform.Clock, s.engineCrashed)
	s.lessonWorker = engineclient.New(platform.NewToolsWorker(), platform.Clock, s.lessonWorkerCrashed)
	s.drawingWorker = s.engine
	s.works = workstore.New(workstore.Platform{
		Database: platform.Database, Go: platform.Go, Now: platform.Clock.Now, Deflater: platform.Deflater,
		TabState: platform.TabState, NewTabID: platform.NewTabID, Persist: platform.Persist,
	}, s.event(func() { s.Program.StoreChanged() }))
	s.slowTimer = platform.Clock.NewTimer(s.event(s.noticeDelay))
	s.playTimer = platform.Clock.NewTimer(s.event(s.tick))
	s.storeTimer = platform.Clock.NewTimer(s.event(s.stopWaitingForStore))
	s.warmUp.timer = platform.Clock.NewTimer(s.warmUpNext)
	store := dbqueue.New(platform.Database, s.background)
	s.Suite = s.newSuite(store)
	s.Class = s.newClass(store)
	s.Program, s.Share, s.GIF, s.Generator = s.newProgram(), s.newShare(), s.newGIF(), s.newGenerator()
	s.Debugger = s.newDebugger()
	s.document.Problem = solvers.Problems()[0].ID
	s.selectProblem(s.document.Problem)
	s.beginTask()
	s.engine.Warm()
	return s
}

func (s *Session) engineCrashed(error) {
	defer s.publish()
	s.stop(text.New("status.crashed"))
}

// event returns a function that handles something and then renders.
func (s *Session) event(handle func()) func() {
	return func() {
		handle()
		s.publish()
	}
}

// background is a request.Runner that renders after the work is done.
func (s *Session) background(work, done func()) { s.platform.Go(work, s.event(done)) }

// onReply wraps the handler of a worker's reply, which may be the last that a cue waits for.
func onReply[Reply any](s *Session, handle func(Reply)) func(Reply) {
	return func(reply Reply) {
		handle(reply)
		s.revealIfReady()
		s.publish()
	}
}

// ask calls the engine, and handles the reply unless a later request of the same kind has begun.
func ask[Request, Reply any](s *Session, kind *request.Latest, method rpc.Method[Request, Reply], r Request, handle func(Reply)) {
	engineclient.Ask(s.engine, method, r, onReply(s, request.IfLatest(kind, handle)))
}

// Rerender renders the state again, over what the user has left in a field.
func (s *Session) Rerender() { s.publish() }

// publish renders the state. Rendering may move the focus, and so cause another event.
func (s *Session) publish() {
	if s.rendering {
		s.renderAgain = true
		return
	}
	s.rendering, s.warmUp.lastEvent = true, s.platform.Clock.Now()
	for again := true; again; again = s.renderAgain {
		shown := s.derive()
		s.renderAgain, s.state.Cues, s.showsTask = false, nil, shown.Task.Key != ""
		s.platform.Render(shown)
	}
	s.rendering = false
}

// derive returns a copy of the state, with the fields that follow from the rest. It has no effects.
func (s *Session) derive() *State {
	st := s.state
	st.Program, st.Share, st.GIF, st.Generator = s.Program.State(), s.Share.State(), s.GIF.State(), s.Generator.State()
	st.Debugger, st.Class, st.Suite = s.Debugger.State(), s.Class.State(), s.Suite.State()
	st.CanUndo, st.CanUndoEdit = len(s.undo) > 0, len(s.undo) > 0 && s.document.edited
	st.OutputFile, st.ShowsSample = s.document.FileName, s.document.isSample() && !st.Practice.On
	st.Stored = Stored{works: s.works.All(), InputKey: s.document.key, AttemptKey: s.attempt.key, Deleted: s.works.Deleted(), Refused: s.works.Refused()}
	st.Redrawing = s.forInput.drawing.Pending()
	st.CanGoHome = st.Phase == Stopped && (st.Fragment != "" || s.document.Blank()) || st.Fragment != "" && (len(s.works.All()) > 0 || st.Program.FromLink)
	st.Task = s.task()
	st.Slow = s.slow && st.Task.Key != ""
	st.Layout, st.Address, st.FullPage = s.layout(), s.address(), s.fullPage()
	return &st
}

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
	s.Generator.ProblemChanged(s.state.Problem)
	s.Program.ProblemChanged(s.state.Problem)
	s.syncDebuggerSource()
	s.screenChanged()
}
