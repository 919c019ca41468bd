// Package judge carries out the page's jobs: it builds the program, hands it to package
// trial, which decides the verdicts, and turns the findings into reports.
//
//	source → clang or python → sandbox.Artifact → sandbox.Outcome → trial.Run → trial.Report → protocol.Report
package judge

import (
	"context"
	"errors"
	"time"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/clang"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/sandbox"
	"ringside/wasm/internal/judge/trace"
)

const (
	searchFor = 6 * time.Second
	shrinkFor = 5 * time.Second
	// A trial reports every run, and there can be a thousand in a second.
	reportEvery = 100 * time.Millisecond
)

// A Judge keeps the last program that it built, so that the next job on the same source starts at once.
type Judge struct {
	compiler clang.Compiler
	sandbox  sandbox.Sandbox
	last     *program

	recording  *trace.Recording
	recordings int // the ID of that one
}

// New returns a judge that works with these two.
func New(compiler clang.Compiler, s sandbox.Sandbox) *Judge {
	return &Judge{compiler: compiler, sandbox: s}
}

// Do delivers reports until one that is done, or until the context ends.
func (j *Judge) Do(ctx context.Context, job protocol.Job, deliver func(protocol.Report)) {
	report, err := j.do(ctx, job, deliver)
	if ctx.Err() != nil {
		return
	}
	if err != nil {
		report = reportOfError(err)
	}
	report.State, report.Progress = protocol.Done, protocol.Progress{}
	deliver(report)
}

func reportOfError(err error) protocol.Report {
	if fault, isFault := errors.AsType[*text.Fault](err); isFault {
		return protocol.Report{Headline: text.New("judge.badInput"), Notes: []text.Message{fault.Message()}}
	}
	return protocol.Breakdown(err.Error())
}

func (j *Judge) do(ctx context.Context, job protocol.Job, deliver func(protocol.Report)) (protocol.Report, error) {
	p, fault := solvers.Find(job.Problem)
	if fault != nil {
		return protocol.Report{}, fault
	}
	tests, err := testsOf(job, p)
	if err != nil {
		return protocol.Report{}, err
	}
	program, err := j.build(ctx, job, p, deliver)
	if err != nil {
		return protocol.Report{}, err
	}
	program.trial.Limits = limitsOf(job)
	deliver(program.runningReport())

	t := program.trial
	var report protocol.Report
	switch job.Task {
	case protocol.Test:
		report, err = program.test(ctx, t, suiteOf(job, p), job.Input, deliver)
	case protocol.Grade:
		report, err = program.grade(ctx, t, suiteOf(job, p), deliver)
	case protocol.RunAll:
		report, err = program.runAll(ctx, t, tests, deliver)
	default:
		report, err = program.runOne(ctx, t, tests[0])
	}
	return report, err
}

// testsOf returns what a job runs on. A Test finds its own.
func testsOf(job protocol.Job, p *problem.Problem) (tests []trial.Test, err error) {
	inputs := job.Inputs
	switch job.Task {
	case protocol.Run:
		inputs = [][]byte{job.Input}
	case protocol.RunSuiteTest:
		suite := suiteOf(job, p).Tests
		if job.TestIndex < 0 || job.TestIndex >= len(suite) {
			return nil, errors.New("the suite has no such test")
		}
		return suite[job.TestIndex : job.TestIndex+1], nil
	}
	for _, input := range inputs {
		in, fault := solvers.Read(input, p)
		if fault != nil {
			return nil, fault
		}
		tests = append(tests, trial.Test{Input: in.Case.Text()})
	}
	return tests, nil
}

func (p *program) test(ctx context.Context, t trial.Trial, suite trial.Suite, lastFailure []byte, deliver func(protocol.Report)) (protocol.Report, error) {
	var earlier problem.Case
	if in, fault := solvers.Read(lastFailure, t.Problem); fault == nil {
		earlier = in.Case
	}
	t.Progress = throttled(func(found *trial.Report) { deliver(p.testReport(found)) })
	found, err := t.JudgeAndStress(ctx, suite, earlier)
	report := p.testReport(found)
	if err == nil {
		err = p.explainTimeOut(ctx, &report, found)
	}
	return report, err
}

func (p *program) runOne(ctx context.Context, t trial.Trial, test trial.Test) (protocol.Report, error) {
	result, err := t.TryTest(ctx, test)
	if err != nil {
		return protocol.Report{}, err
	}
	return p.runReport(result), nil
}

func (p *program) runAll(ctx context.Context, t trial.Trial, tests []trial.Test, deliver func(protocol.Report)) (protocol.Report, error) {
	var results []*trial.Result
	for _, test := range tests {
		result, err := t.TryTest(ctx, test)
		if err != nil {
			return protocol.Report{}, err
		}
		if result.Verdict == trial.Compile {
			return p.runReport(result), nil
		}
		results = append(results, result)
		if len(results) < len(tests) {
			deliver(p.casesReport(results, len(tests)))
		}
	}
	return p.casesReport(results, len(tests)), nil
}

// throttled lets through a new stage or failure at once, since the next call may be long in coming.
func throttled(deliver func(*trial.Report)) func(*trial.Report) {
	var last time.Time
	var doing string
	var smallest *trial.Result
	return func(r *trial.Report) {
		if time.Since(last) < reportEvery && r.Doing.Key == doing && r.Smallest == smallest {
			return
		}
		last, doing, smallest = time.Now(), r.Doing.Key, r.Smallest
		deliver(r)
	}
}
