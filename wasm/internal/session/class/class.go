// Package class grades a class in the page. It keeps a table for each problem, has one
// program after another judged, and stores each row as it is done.
package class

import (
	"path"
	"reflect"
	"slices"

	"ringside/solvers/class"
	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/dbqueue"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/request"
)

// Env is what the model needs from the session.
type Env struct {
	Go    request.Runner
	Store *dbqueue.Queue
	// NewID returns a word that no other table has, and that sorts after the earlier ones.
	NewID func() string
	Now   func() int64                        // in milliseconds since 1970
	Read  func(archives.Files) archives.Class // blocks
	Judge Judge
	// WithTests calls use with a problem's official tests, or nil, once they have loaded.
	WithTests func(problemID string, use func(*archives.Tests))

	// Link makes the address that opens a state. It blocks.
	Link func(link.State) string
	// BeginCopy is called during a click. The function that it returns puts a text on the clipboard, and blocks.
	BeginCopy func() func(text string) error
	Save      func(name string, content []byte)
	// Changed is called after each of the user's events, and after each report.
	Changed func()
}

// A Judge is the class's own, so that the coach can look into one program while the rest are graded.
type Judge interface {
	protocol.Judge
	// Close is Stop, and also frees the judge's memory until its next job.
	Close()
}

// A Heading is all of a table but its rows.
type Heading struct {
	ID, Problem string
	Name        string // of the zip or the folder
	Time        int64  // when it was made, in milliseconds since 1970
	Size        int    // the count of rows
	Notes       []text.Message
	// TestsID and TestsName are those of the official tests that it is graded on, or "".
	TestsID, TestsName string
}

// A Table never changes: each finished row makes a new one.
type Table struct {
	Heading
	Rows []class.Row
}

// Pending counts the rows that have no verdict yet. A nil table has none.
func (t *Table) Pending() (count int) {
	if t == nil {
		return 0
	}
	for _, row := range t.Rows {
		if row.Verdict == "" {
			count++
		}
	}
	return count
}

// Phase has the values of the page's data-state.
type Phase string

// The phases. A table that was cancelled halfway is idle.
const (
	Idle    Phase = "idle"
	Running Phase = "running"
	Done    Phase = "done"
)

// State is what the page shows of the class for the problem in front.
type State struct {
	Phase Phase
	Table *Table // nil if there is none
	// Stored lists the problem's tables, the latest first.
	Stored []Heading
	// Removed is the table that Restore brings back, or nil.
	Removed *Table
	// Fault says why the last files were refused, or why some programs were not judged.
	Fault   text.Message
	Unsaved bool // the store has refused a write
	Link    RowLink

	// While the phase is Running, Judging is the row under way or -1, and Activity what is being done.
	Judging  int
	Activity text.Message
}

// A problemState has the tables of one problem.
type problemState struct {
	State
	problem string
	listed  bool
	linking request.Latest
	// readings take effect in the order in which they began, so late submissions
	// join the table that the user has just asked for, and not the one before.
	readings []*reading
}

// A reading is of files or of a stored table.
type reading struct {
	take func() // nil until it has ended
}

// Model is the feature's state.
type Model struct {
	env      Env
	problems map[string]*problemState // by problem
	front    *problemState
	run      *run // nil unless programs are being judged
}

// New returns a model that must be told its problem before any other use.
func New(env Env) *Model { return &Model{env: env, problems: map[string]*problemState{}} }

// ScreenChanged takes the problem in front, and whether the screen shows its class.
func (m *Model) ScreenChanged(problemID string, inSight bool) {
	if m.problems[problemID] == nil {
		m.problems[problemID] = &problemState{problem: problemID}
	}
	if m.front = m.problems[problemID]; inSight {
		m.list(m.front)
	}
}

// State has no effects.
func (m *Model) State() State {
	s := m.front
	st := s.State
	st.Phase, st.Judging = Idle, -1
	switch {
	case m.isGrading(s):
		st.Phase, st.Judging, st.Activity = Running, m.run.row, m.run.activity
	case len(s.readings) > 0:
		st.Phase, st.Activity = Running, text.New("class.reading")
	case s.Table != nil && s.Table.Pending() == 0:
		st.Phase = Done
	}
	return st
}

// Open makes a new table of some files, and grades it. The table before stays in the store. list may block.
func (m *Model) Open(list func() []archives.File) {
	defer m.env.Changed()
	s := m.front
	m.stopGrading(s)
	s.Fault, s.readings = text.Message{}, nil
	m.read(s, list, func(found Table) { m.grade(s, &found, nil) })
}

// Add puts late submissions at the end of the table, but for those that it has already.
func (m *Model) Add(list func() []archives.File) {
	defer m.env.Changed()
	s := m.front
	s.Fault = text.Message{}
	m.read(s, list, func(found Table) {
		old := s.Table
		if old == nil {
			m.grade(s, &found, nil)
			return
		}
		late := slices.DeleteFunc(found.Rows, func(row class.Row) bool {
			return slices.ContainsFunc(old.Rows, func(known class.Row) bool { return isSameWork(row, known) })
		})
		if len(late) == 0 {
			s.Fault = text.New("class.nothingNew")
			return
		}
		joined := &Table{old.Heading, slices.Concat(old.Rows, late)}
		joined.ID, joined.Notes = "", slices.Concat(old.Notes, found.Notes)
		m.grade(s, joined, old)
	})
}

func (m *Model) read(s *problemState, list func() []archives.File, then func(Table)) {
	files := archives.Files{Problem: s.problem}
	var found archives.Class
	m.env.Go(func() {
		files.List = list()
		found = m.env.Read(files)
	}, m.startReading(s, func() {
		if found.Fault != nil {
			s.Fault = found.Fault.Message()
		} else {
			then(Table{Heading{Problem: s.problem, Name: files.Name(), Notes: found.Notes}, found.Rows})
		}
	}))
}

// startReading returns the function to call when the reading has ended. take also waits
// for the official tests, so that each reading finds the table that the one before made.
func (m *Model) startReading(s *problemState, take func()) (ended func()) {
	r := new(reading)
	s.readings = append(s.readings, r)
	return func() {
		r.take = take
		m.env.WithTests(s.problem, func(*archives.Tests) {
			for len(s.readings) > 0 && s.readings[0].take != nil {
				next := s.readings[0]
				s.readings = s.readings[1:]
				next.take()
			}
		})
	}
}

func isSameWork(a, b class.Row) bool {
	if a.Student != b.Student || path.Base(a.Path) != path.Base(b.Path) || a.Program.Code != b.Program.Code {
		return false
	}
	return a.Program.Language != "" || reflect.DeepEqual(a.Result, b.Result)
}

// show brings a table to the front, or none.
func (s *problemState) show(table *Table) {
	s.linking.Cancel()
	s.Table, s.Link, s.Fault = table, RowLink{}, text.Message{}
}
