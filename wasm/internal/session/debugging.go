package session

import (
	"bytes"

	"ringside/solvers/problem"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/debugger"
)

// Where the debugger meets the program and the picture.

func (s *Session) newDebugger() *debugger.Model {
	return debugger.New(debugger.Env{
		Recorder: s.platform.Recorder, Moved: s.followMoment, Changed: s.publish,
		Failed: func(job protocol.Job, version int, report protocol.Report) {
			s.Program.ShowReport(job, version, report)
			if s.state.Layout.Pane == DebuggerPane {
				s.state.Layout.Pane = ResultPane
			}
		},
	})
}

func (s *Session) syncDebuggerSource() {
	draft := s.Program.Draft()
	s.Debugger.SourceChanged(s.state.Problem.ID, draft.Source, draft.Version)
}

// Debug records the program on the input in front, which after a failed test is the smallest failing case.
func (s *Session) Debug() {
	defer s.publish()
	if s.Debugger.State().Phase == debugger.Running { // a double click
		return
	}
	if job, canRun := s.Program.JobToRecord(); canRun {
		s.showPane(DebuggerPane)
		s.cue(FocusDebugger)
		s.Debugger.Record(job)
	}
}

// DebugSmallerInput is Debug on the smallest case of the list, for a recording that was cut short.
func (s *Session) DebugSmallerInput() {
	s.Program.OpenSmallestCase()
	s.Debug()
}

// followMoment has the picture show the step that the program is answering.
func (s *Session) followMoment(recording *debugger.Recording, moment *protocol.Moment) {
	if recording.Job.Problem != s.state.Problem.ID || !bytes.Equal(recording.Job.Input, s.document.Input) {
		return
	}
	view := problem.View{Name: s.state.View.Name, Step: moment.Step}
	if wrong := recording.Case.View; recording.Case.Verdict == trial.Wrong && wrong.Step == moment.Step {
		view = wrong // it has the program's answer beside the right one
	}
	if view != s.state.View {
		s.pause()
		s.setView(view)
	}
}
