package judge

import (
	"bytes"
	"context"
	"errors"
	"time"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/sandbox"
	"ringside/wasm/internal/judge/trace"
)

// debugging has the limits of a recording that the debugger opens.
var debugging = sandbox.Recording{Statements: trace.MaxStatements, Bytes: trace.MaxLogBytes, Time: time.Minute}

// A recorder runs a program with the recorder of its language.
type recorder interface {
	// Record returns a run whose ending is Skipped if the program cannot be recorded.
	Record(context.Context, trial.Job, sandbox.Recording) (run trial.Run, log []byte, err error)
	Replay(run trial.Run, log []byte) trace.Run
}

// Record replaces the judge's recording.
func (j *Judge) Record(ctx context.Context, job protocol.Job, progress func(protocol.Report)) protocol.Recording {
	j.recording = nil
	failure, err := j.record(ctx, job, progress)
	if err != nil {
		failure = new(reportOfError(err))
	}
	if failure != nil {
		failure.State = protocol.Done
		return protocol.Recording{Failure: failure}
	}
	j.recordings++
	described := j.recording.Describe()
	described.ID = j.recordings
	return described
}

// Ask answers a query on the latest recording.
func (j *Judge) Ask(query protocol.Query) (protocol.Moment, error) {
	if j.recording == nil || query.Recording != j.recordings {
		return protocol.Moment{}, errors.New("the recording is gone")
	}
	return j.recording.Ask(query), nil
}

// record leaves a recording, or returns why there is none.
func (j *Judge) record(ctx context.Context, job protocol.Job, progress func(protocol.Report)) (*protocol.Report, error) {
	p, fault := solvers.Find(job.Problem)
	if fault != nil {
		return nil, fault
	}
	in, fault := solvers.Read(job.Input, p)
	if fault != nil {
		return nil, fault
	}
	program, err := j.build(ctx, job, p, progress)
	if err != nil {
		return nil, err
	}
	progress(protocol.Report{State: protocol.Running, Headline: text.New("trace.recording")})
	run, log, err := program.recorder.Record(ctx, trial.Job{Input: in.Case.Text(), Limits: program.trial.Limits}, debugging)
	if err != nil {
		return nil, err
	}
	replayed := program.recorder.Replay(run, log)
	if len(replayed.Moments) == 0 {
		return program.whyUnrecorded(ctx, in.Case)
	}
	var whole protocol.Case
	if bytes.Equal(program.lastCase.Input, in.Case.Text()) {
		whole = program.lastCase
	}
	if replayed.Cut {
		run.Ending = trial.Time // it was stopped, so its files may be unfinished
	}
	c, err := program.recordedCase(ctx, in.Case, run, replayed.Cut)
	if err == nil {
		j.recording = trace.NewRecording(replayed, *c, whole, in.Case.Layout())
	}
	return nil, err
}

// whyUnrecorded gives the report of a plain run, which explains a source that does not compile.
func (p *program) whyUnrecorded(ctx context.Context, c problem.Case) (*protocol.Report, error) {
	report, err := p.runOne(ctx, p.trial, trial.Test{Input: c.Text()})
	if report.Verdict != trial.Compile && report.Verdict != trial.Unknown {
		report = protocol.Report{Headline: text.New("trace.unrecorded")}
	}
	return &report, err
}

// recordedCase judges the recorded run itself, since a program with undefined behaviour may print something else in a test.
func (p *program) recordedCase(ctx context.Context, input problem.Case, run trial.Run, isCut bool) (*protocol.Case, error) {
	t := p.trial
	t.Runner = finishedRun(run)
	result, err := t.Try(ctx, input)
	if err != nil {
		return nil, err
	}
	c := p.caseOf(result)
	if isCut {
		c.Verdict, c.Explanation, c.Line = trial.Unknown, nil, 0
	}
	return c, nil
}

// A finishedRun is a trial.Runner that has only one run to give.
type finishedRun trial.Run

func (run finishedRun) Run(_ context.Context, job trial.Job) (trial.Run, error) {
	if job.Checked {
		return trial.Run{Ending: trial.Skipped}, nil
	}
	return trial.Run(run), nil
}
