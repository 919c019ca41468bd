// Package program holds the user's program for each problem: its source, its saved
// versions, its list of cases, and what the judge made of it.
package program

import (
	"bytes"

	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/request"
	"ringside/wasm/internal/workstore"
)

// Env is what the model needs from the session.
type Env struct {
	Judge protocol.Judge
	Works *workstore.Works
	Save  func(name string, content []byte)

	// SourceChanged is called after any program has got another version.
	SourceChanged func()
	// LeaveLink is called when a link's program has become the user's own.
	LeaveLink  func()
	JobStarted func()
	// ShowCase puts an input in front, with what the program made of it unless run is nil.
	ShowCase func(input []byte, run *Run)
	// Changed is called after each of the user's events, and after each report.
	Changed func()
}

// Draft is the source in the editor.
type Draft struct {
	Language source.Language
	Source   string
	FileName string // that it was opened from, or ""
	// Key is its record in the store. It is "" for a link's source, and for a starter that nobody chose.
	Key      string
	FromLink bool
	// Student is set if the source is a submission from the class's table.
	Student string
	// Version changes with the source or its language. No two programs have the same one.
	Version int
	// History changes when the editor's Undo must not lead back to the source before.
	History int
	// Notices say what the page did to the source, and Error why it refused the last one.
	Notices []text.Message
	Error   text.Message
}

// State is what the page shows of the program for the problem in front.
type State struct {
	Draft
	IsStarter    bool
	DownloadName string
	Availability protocol.Availability

	// Job is the last job, and LastTest the last that was a Test. Either may be nil.
	Job, LastTest *Job
	// Run is the one whose streams are shown, or nil.
	Run *Run
	// RunIsOnInput is set if that run was on the input in front, whichever version made it.
	RunIsOnInput bool
	// These say whether Job, LastTest and Run still describe what the user sees.
	JobAge, LastTestAge, RunAge Age

	Cases []CaseState
	// CanAddCase is set if the input in front could join the list.
	CanAddCase bool
	// HasSmallerCase is set if the list has a smaller input than the one in front.
	HasSmallerCase bool
}

// Age says whether a result is about the source and the input in front.
type Age int

// The ages.
const (
	Current Age = iota
	EarlierInput
	EarlierVersion
)

// A program is all that is known of the user's solution to one problem.
type program struct {
	Draft
	problem *problem.Problem
	own     *program // the user's, if this is a student's
	// chosen is set once the user or the store has decided the source.
	chosen  bool
	tested  bool // Key is a tested version, which an edit must not replace
	loading request.Latest

	job, lastTest *Job
	run           *Run
	lastFailing   []byte // the last input that it failed on
	failureUnseen bool   // the last Test found a failing case, and the user had chosen another input meanwhile
	cases         []*listedCase
	seenCases     map[string]bool // the keys of the stored cases that were fetched
}

// Model is the feature's state.
type Model struct {
	env      Env
	programs map[string]*program // by problem
	front    *program
	input    []byte // the one in front
	versions int    // counts all that were made

	running *program // whose job is under way, or nil
	reports request.Latest
}

// New returns a model that must be told its problem before any other use.
func New(env Env) *Model { return &Model{env: env, programs: map[string]*program{}} }

func (m *Model) programFor(p *problem.Problem) *program {
	if m.programs[p.ID] == nil {
		m.programs[p.ID] = &program{problem: p}
		m.reset(m.programs[p.ID])
	}
	return m.programs[p.ID]
}

// reset gives a program the starter, until the store supplies another source.
func (m *Model) reset(p *program) {
	m.forgetResults(p)
	m.versions++
	p.Draft = Draft{Language: source.CPP, Source: p.problem.Starter(string(source.CPP)), Version: m.versions, History: m.versions}
	p.chosen, p.tested = false, false
	if p.cases == nil {
		p.cases, p.seenCases = sampleCases(p.problem), map[string]bool{}
	}
}

func (p *program) starter() string { return p.problem.Starter(string(p.Language)) }
func (p *program) isStarter() bool { return p.Source == p.starter() }

// State has no effects.
func (m *Model) State() State {
	p := m.front
	st := State{
		Draft: p.Draft, IsStarter: p.isStarter(), DownloadName: DownloadName(p.problem.ID, p.FileName, p.Language),
		Job: p.job, LastTest: p.lastTest, Run: p.run, Cases: m.caseStates(), CanAddCase: m.canList(m.input),
		Availability: m.env.Judge.Availability(p.Language), HasSmallerCase: len(m.smallerCases()) > 0,
	}
	switch j := p.job; {
	case j == nil:
	case j.Task == protocol.Run:
		st.JobAge = m.ageOf(j.Version, j.Input)
	case j.Task == protocol.RunSuiteTest && j.Report.Case != nil:
		st.JobAge = m.ageOf(j.Version, j.Report.Case.Input)
	default: // it is about no single input
		st.JobAge = m.ageOf(j.Version, m.input)
	}
	if p.lastTest != nil {
		st.LastTestAge = m.ageOf(p.lastTest.Version, m.input)
	}
	if p.run != nil {
		st.RunAge, st.RunIsOnInput = m.ageOf(p.run.Version, p.run.Input), bytes.Equal(p.run.Input, m.input)
	}
	return st
}

// Draft returns the source of the problem in front.
func (m *Model) Draft() Draft { return m.front.Draft }

// IsStarter reports whether that source is only the starter.
func (m *Model) IsStarter() bool { return m.front.isStarter() }

// IsCurrent reports whether a version is what some program's editor holds now.
func (m *Model) IsCurrent(version int) bool {
	for _, p := range m.programs {
		if p.Version == version {
			return true
		}
	}
	return false
}

// ProblemChanged brings up the problem's own program.
func (m *Model) ProblemChanged(p *problem.Problem) {
	if m.front == nil || m.front.problem != p {
		m.CloseSubmission()
		m.front = m.programFor(p)
		m.StoreChanged()
	}
}

// InputChanged ends a run on the old input.
func (m *Model) InputChanged(input []byte) {
	m.input, m.front.failureUnseen = input, false
	if m.running != nil && m.running.job.Task == protocol.Run {
		m.stopJob()
	}
}
