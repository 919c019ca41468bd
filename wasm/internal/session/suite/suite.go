// Package suite holds the official tests that the user has picked for each problem. Programs
// and classes are judged on those, and on Ringside's own suite where there are none.
package suite

import (
	"ringside/solvers/text"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/dbqueue"
	"ringside/wasm/internal/session/request"
	"ringside/wasm/internal/workstore"
)

// Env is what the model needs from the session.
type Env struct {
	Go    request.Runner
	Store *dbqueue.Queue
	Read  func(archives.Files) archives.Tests // blocks
	// Replacing is called when the user has asked for other tests for the problem in front.
	Replacing func()
	// Changed is called after each of the user's events.
	Changed func()
}

// State is what the page shows of the tests for the problem in front.
type State struct {
	Tests   *archives.Tests // nil for Ringside's own
	Loading bool
	// Fault says why the last files were refused. The tests before them stay.
	Fault text.Message
	// Unsaved is set if the store has refused the tests.
	Unsaved bool
}

// A problemState has the tests of one problem.
type problemState struct {
	State
	known   bool // the store has been read, or the user has chosen
	loading request.Latest
	waiting []func(*archives.Tests)
}

// Model is the feature's state.
type Model struct {
	env      Env
	problems map[string]*problemState // by problem
	front    string
}

// New returns a model that must be told its problem before any other use.
func New(env Env) *Model { return &Model{env: env, problems: map[string]*problemState{}} }

func keyOf(problemID string) string { return "tests." + problemID }

// State has no effects.
func (m *Model) State() State {
	c := m.problems[m.front]
	st := c.State
	st.Loading = c.loading.Pending()
	return st
}

// ScreenChanged takes the problem in front, and whether the screen shows its tests. Stored
// tests can be large, so they are read only once they are shown or needed.
func (m *Model) ScreenChanged(problemID string, inSight bool) {
	if m.problems[problemID] == nil {
		m.problems[problemID] = new(problemState)
	}
	if m.front = problemID; inSight {
		m.WhenReady(problemID, func(*archives.Tests) {})
	}
}

// WhenReady calls use with a problem's official tests, or nil: at once, unless some are on their way.
func (m *Model) WhenReady(problemID string, use func(*archives.Tests)) {
	c := m.problems[problemID]
	switch {
	case c.loading.Pending():
		c.waiting = append(c.waiting, use)
	case !c.known:
		c.waiting = append(c.waiting, use)
		m.restore(problemID)
	default:
		use(c.Tests)
	}
}

func (m *Model) resume(problemID string) {
	c := m.problems[problemID]
	waiting := c.waiting
	c.waiting = nil
	for _, use := range waiting {
		m.WhenReady(problemID, use)
	}
}

func (m *Model) restore(problemID string) {
	c, tests := m.problems[problemID], new(archives.Tests)
	m.env.Store.Do(func(db workstore.Database) error {
		values, err := db.Get([]string{keyOf(problemID)})
		if err != nil {
			return err
		}
		return codec.Unmarshal(values[0], tests)
	}, request.IfLatest(&c.loading, func(err error) {
		if c.known = true; err == nil {
			c.Tests = tests
		}
		m.resume(problemID)
	}))
}

// Open takes a zip, a folder or several files of tests. list may block.
func (m *Model) Open(list func() []archives.File) {
	defer m.env.Changed()
	id, c := m.front, m.problems[m.front]
	var tests archives.Tests
	c.Fault = text.Message{}
	c.loading.Run(m.env.Go, func() { tests = m.env.Read(archives.Files{Problem: id, List: list()}) }, func() {
		if tests.Fault != nil {
			c.Fault = tests.Fault.Message()
			m.resume(id)
		} else {
			m.choose(id, &tests)
		}
	})
	m.env.Replacing()
}

// UseOwn goes back to Ringside's own suite.
func (m *Model) UseOwn() {
	defer m.env.Changed()
	m.problems[m.front].loading.Cancel()
	m.choose(m.front, nil)
	m.env.Replacing()
}

func (m *Model) choose(problemID string, tests *archives.Tests) {
	c, key := m.problems[problemID], keyOf(problemID)
	c.State, c.known = State{Tests: tests}, true
	m.env.Store.Do(func(db workstore.Database) error {
		// The old tests go first, so that a reload cannot bring them back if the new ones do not fit.
		if err := db.Write(nil, []string{key}); err != nil || tests == nil {
			return err
		}
		return db.Write(map[string][]byte{key: codec.Marshal(tests)}, nil)
	}, func(err error) { c.Unsaved = err != nil && c.Tests != nil })
	m.resume(problemID)
}
