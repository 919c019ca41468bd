// Package judge carries out the lab's jobs: it has the toolchain prepare the
// program, puts that on trial, and turns what it learns into reports for the page.
package judge

import (
	"context"
	"errors"
	"time"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/toolchain"
)

const (
	searchFor = 6 * time.Second
	shrinkFor = 5 * time.Second
	// A trial tells of every run, and there can be a thousand in a second.
	reportEvery = 100 * time.Millisecond
)

// Examine delivers reports until one that is done, or until the context ends.
func Examine(ctx context.Context, host toolchain.Host, job protocol.Job, deliver func(protocol.Report)) {
	working, finish := context.WithCancel(ctx)
	defer finish()
	report := examine(working, host, job, deliver)
	if ctx.Err() == nil {
		report.State, report.Progress = protocol.Done, protocol.Progress{}
		deliver(report)
	}
}

func examine(ctx context.Context, host toolchain.Host, job protocol.Job, deliver func(protocol.Report)) protocol.Report {
	p, fault := solvers.Find(job.Problem)
	if fault != nil {
		return protocol.Report{Headline: fault.Message()}
	}
	var given problem.Case
	if in, fault := solvers.Read(job.Input, p); fault == nil {
		given = in.Case
	} else if job.Task == protocol.Run {
		return protocol.Report{Headline: text.New("lab.badInput"), Notes: []text.Message{fault.Message()}}
	}

	preparing := "lab.compiling"
	if job.Language == source.Python {
		preparing = "lab.starting"
	}
	deliver(protocol.Report{State: protocol.Compiling, Headline: text.New(preparing)})
	program, err := toolchain.Prepare(ctx, host, job)
	w := writer{job, program}
	if err != nil {
		return w.interrupted(w.blank(), err)
	}
	deliver(w.blank())

	t := trial.Trial{
		Problem: p, Runner: program, Limits: trial.DefaultLimits(), Source: program.Name, Code: []byte(job.Source),
		Seed: 1, SearchFor: searchFor, ShrinkFor: shrinkFor, Progress: throttled(w, deliver),
	}
	if job.Task == protocol.Run {
		result, err := t.Try(ctx, given)
		if err != nil {
			return w.interrupted(w.blank(), err)
		}
		return w.ofRun(result)
	}
	found, err := t.JudgeAndStress(ctx, given)
	if err != nil {
		return w.interrupted(w.ofTest(found), err)
	}
	return w.ofTest(found)
}

// throttled lets through a new stage or failure at once, since the next call may be long in coming.
func throttled(w writer, deliver func(protocol.Report)) func(*trial.Report) {
	var last time.Time
	var doing string
	var smallest *trial.Result
	return func(r *trial.Report) {
		if time.Since(last) < reportEvery && r.Doing.Key == doing && r.Smallest == smallest {
			return
		}
		last, doing, smallest = time.Now(), r.Doing.Key, r.Smallest
		deliver(w.ofTest(r))
	}
}

// interrupted ends a report whose job could not go on.
func (w writer) interrupted(report protocol.Report, err error) protocol.Report {
	unsupported, ok := errors.AsType[*toolchain.Unsupported](err)
	if !ok {
		return protocol.Breakdown(err.Error())
	}
	report.Headline, report.Verdict = unsupported.Why, protocol.Unknown
	if report.Case != nil {
		report.Headline, report.Verdict = report.Case.Explanation[0], report.Case.Verdict
		report.Notes = append(report.Notes, unsupported.Why)
	}
	report.Notes = append(report.Notes, w.terminalCommand())
	if unsupported.Line > 0 {
		report.Marks = append(report.Marks, protocol.Mark{Line: unsupported.Line, Message: unsupported.Why})
	}
	return report
}
