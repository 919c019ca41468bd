// Package debugger holds the state of the debugger: a recording of one run of the
// user's program, and the moment of it that is shown. The recording itself stays in a
// worker, which is asked for one moment at a time.
package debugger

import (
	"slices"

	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/request"
)

// Env is what the model needs from the session.
type Env struct {
	Recorder protocol.Debugger
	// Failed is given the reason why a job could not be recorded, such as a compile error.
	Failed func(job protocol.Job, version int, report protocol.Report)
	// Moved is called when another moment of a recording is shown.
	Moved func(*Recording, *protocol.Moment)
	// Changed is called after each of the user's events, and after each reply.
	Changed func()
}

// Phase has the values of the page's data-state.
type Phase string

// The phases.
const (
	Idle     Phase = "idle"
	Recorded Phase = "ready"
	Running  Phase = "recording"
)

// Recording is a recorded run, with the job that made it.
type Recording struct {
	protocol.Recording
	Job     protocol.Job
	Version int // of the source
}

// State is what the page shows.
type State struct {
	Phase    Phase
	Progress protocol.Report // while it is recording
	Error    text.Message    // why the last recording is gone
	// Recording and Moment are nil unless the phase is Recorded. Neither ever changes.
	Recording *Recording
	Moment    *protocol.Moment
	Outdated  bool // the source has changed since it was recorded
	CanGoBack bool
	// Breakpoints are lines of the source in the editor, in order.
	Breakpoints []int
}

// Model is the feature's state.
type Model struct {
	env      Env
	programs map[string]*editedProgram // by problem
	front    *editedProgram
	run      run
}

// A run is all that lasts for one recording. Its zero value stands for none.
type run struct {
	program   *editedProgram
	progress  protocol.Report
	recording *Recording
	moment    *protocol.Moment
	err       text.Message

	open    []string         // the paths of the rows that are open
	jumps   []int            // the moments that the user has jumped from, the latest last
	waiting []protocol.Query // each starts from the moment that the one before leads to

	recordingRequest, momentRequest request.Latest
}

// New returns a model that must be told its source before any other use.
func New(env Env) *Model { return &Model{env: env, programs: map[string]*editedProgram{}} }

// State has no effects.
func (m *Model) State() State {
	st, r := State{Phase: Idle, Breakpoints: m.front.breakpoints}, &m.run
	switch {
	case r.program != m.front:
	case r.recordingRequest.Pending():
		st.Phase, st.Progress = Running, r.progress
	case r.recording != nil:
		st.Phase, st.Recording, st.Moment = Recorded, r.recording, r.moment
		st.Outdated, st.CanGoBack = r.recording.Version != m.front.version, len(r.jumps) > 0
	default:
		st.Error = r.err
	}
	return st
}

// Line is the one to highlight in the editor: that of the selected call. It is 0 if there is none.
func (st *State) Line() int {
	switch {
	case st.Moment == nil || st.Outdated:
		return 0
	case st.Moment.Frame > 0 && st.Moment.Frame < len(st.Moment.Stack):
		return st.Moment.Stack[st.Moment.Frame].Line
	}
	return st.Moment.Line
}

// Record replaces the recording with one of a job, whose source is that in front.
func (m *Model) Record(job protocol.Job) {
	defer m.env.Changed()
	version := m.front.version
	m.run = run{program: m.front}
	token := m.run.recordingRequest.Start()
	m.env.Recorder.Record(job, func(progress protocol.Report) {
		if token.IsLatest() {
			m.run.progress = progress
			m.env.Changed()
		}
	}, func(recording protocol.Recording) {
		if !token.Finish() {
			return
		}
		defer m.env.Changed()
		if recording.Failure != nil {
			m.env.Failed(job, version, *recording.Failure)
			return
		}
		m.run.recording = &Recording{recording, job, version}
		m.show(recording.Opening)
	})
}

// Cancel gives up a recording that is being made.
func (m *Model) Cancel() {
	defer m.env.Changed()
	m.JobStarted()
}

// JobStarted gives up a recording that is being made, since the worker does one job at a time.
func (m *Model) JobStarted() {
	if m.run.recordingRequest.Pending() {
		m.env.Recorder.StopRecording()
		m.run = run{}
	}
}

func (m *Model) show(moment protocol.Moment) {
	m.run.moment = &moment
	m.run.open = slices.Clone(m.run.open)
	for _, row := range slices.Concat(moment.Variables, moment.Reads, moment.Writes) {
		if row.Open && !slices.Contains(m.run.open, row.Path) { // the recorder may open rows by itself
			m.run.open = append(m.run.open, row.Path)
		}
	}
	m.env.Moved(m.run.recording, m.run.moment)
}
