package session

import (
	"runtime"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/wasm/internal/clock"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/engineclient"
	"ringside/wasm/internal/rpc"
)

// warmUp is the state of the warm-up of the engine and of this thread.
type warmUp struct {
	tests     []problem.Recipe // those still to run
	hasBegun  bool
	timer     clock.Timer
	lastEvent int64 // when the state was last rendered
}

// warmUpPause is how long the page must have been idle before each test, in milliseconds.
const warmUpPause = 50

// WarmUp has the engine solve some tests of its own whenever the user pauses, so
// that their first large input meets optimised code.
func (s *Session) WarmUp() {
	s.warmUp.tests = engine.WarmUpTests()
	s.warmUp.timer.Reset(warmUpPause)
}

func (s *Session) warmUpNext() {
	w := &s.warmUp
	if s.large[engine.Input] { // solving that has warmed the engine up
		w.tests = nil
	}
	if len(w.tests) == 0 {
		return
	}
	if s.task().Key != "" || s.forInput.drawing.Pending() || s.platform.Clock.Now()-w.lastEvent < warmUpPause {
		w.timer.Reset(warmUpPause)
		return
	}
	// A change of input may drop the request, so the timer does not wait for the reply for ever.
	const lostAfter = 2000
	w.timer.Reset(lostAfter)
	next := w.tests[0]
	w.tests = w.tests[1:]
	engineclient.Ask(s.engine, engine.WarmUp, next, func(rpc.None) { w.timer.Reset(warmUpPause) })
	if !w.hasBegun {
		w.hasBegun = true
		warmUpPasting()
	}
}

// warmUpPasting runs the costly parts of a large paste on this thread: looking at the start of a
// text, and collecting garbage. A browser compiles each function when it is first called, which
// would make a first paste's task half as long again.
func warmUpPasting() {
	for _, p := range solvers.Problems() {
		sample := p.Samples[0].Input
		engine.Guess([]byte(sample[:len(sample)*2/3]))
	}
	go runtime.GC()
}
