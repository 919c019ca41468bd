//go:build !js

package session

import (
	"testing"

	"ringside/solvers/problem"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/debugger"
)

func TestTheDebuggerRecordsTheFailureOrElseTheInputInFront(t *testing.T) {
	b := newBrowser(t).visit("")
	records := func(input string) {
		t.Helper()
		count := len(b.recorder.Jobs)
		b.Debug()
		b.Debug()
		b.is("it records "+input, len(b.recorder.Jobs) == count+1 && string(b.recorder.Jobs[count].Input) == input && b.shown.Layout.Pane == DebuggerPane)
		b.Debugger.Cancel()
	}
	b.editSource(cpp)
	records(phfSample)
	b.test()
	b.fill(in, w1)
	b.judge.Finish(failure())
	records(failingInput)
	b.fill(in, w1)
	records(w1)
}

func TestARecordingAndAJobEndEachOther(t *testing.T) {
	b := newBrowser(t).visit("")
	b.test()
	b.Debug()
	b.is("the test is stopped", b.judge.Running == 0 && b.shown.Program.Job == nil && b.recorder.Busy)
	b.Program.Run()
	b.is("the recording is stopped", !b.recorder.Busy && b.shown.Debugger.Phase == debugger.Idle)
}

func TestThePictureFollowsTheMomentOfItsOwnInput(t *testing.T) {
	b := newBrowser(t).visit("#rps")
	b.Debug()
	wrong := problem.View{Name: "championship", Step: 2, Attempt: "RRR"}
	b.recorder.Finish(protocol.Recording{Moments: 50, Opening: protocol.Moment{Index: 20, Step: 2}, Case: protocol.Case{Verdict: trial.Wrong, View: wrong}})
	b.is("it opens on the wrong step, with the program's answer", b.shown.View == wrong)
	b.Debugger.Step(protocol.StepInto, true)
	b.recorder.Answer()
	b.is("it goes back a step", b.shown.View == problem.View{Name: "championship", Step: 1})
	b.fill(in, w1)
	b.Debugger.Seek(0)
	b.recorder.Answer()
	b.is("another input's stays", b.shown.View.Step == 2)
}

func TestACompileErrorOfARecordingIsReportedAsARunsIs(t *testing.T) {
	b := newBrowser(t).visit("")
	b.editSource(cpp)
	b.Debug()
	b.recorder.Finish(protocol.Recording{Failure: &protocol.Report{State: protocol.Done, Verdict: trial.Compile, Marks: []protocol.Mark{{Line: 2}}}})
	b.is("its line is shown", b.shown.Layout.Pane == ResultPane && b.shown.Program.ErrorLine() == 2 && b.shown.Debugger.Phase == debugger.Idle)
	b.Debug()
	b.recorder.Finish(protocol.Recording{Moments: 1})
	b.editSource(cpp + "\n")
	b.is("an edit outdates a recording", b.shown.Debugger.Outdated)
}

func TestOnlyASmallerInputIsOfferedForARecordingThatWasCut(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, "2 1\nPH\n1 F\n")
	b.is("no sample is smaller", !b.shown.Program.HasSmallerCase)
	b.Program.AddCase()
	b.fill(in, w1)
	b.is("the added case is", b.shown.Program.HasSmallerCase)
	b.DebugSmallerInput()
	b.is("it is recorded", string(b.recorder.Jobs[0].Input) == "2 1\nPH\n1 F\n")
}
