package judge

import (
	"context"

	"ringside/solvers/class"
	"ringside/solvers/problem"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
)

// Judging for a coach: on someone else's tests, and for a class's table.

func suiteOf(job protocol.Job, p *problem.Problem) trial.Suite {
	if job.Tests != nil {
		return job.Tests.Suite
	}
	return trial.SuiteOf(p)
}

func limitsOf(job protocol.Job) trial.Limits {
	if job.Tests != nil {
		return job.Tests.Limits
	}
	return trial.DefaultLimits()
}

func (p *program) grade(ctx context.Context, t trial.Trial, suite trial.Suite, deliver func(protocol.Report)) (protocol.Report, error) {
	t.Progress = throttled(func(found *trial.Report) { deliver(protocol.Report{State: protocol.Running, Headline: found.Doing}) })
	found, err := class.Grade(ctx, t, suite)
	if err != nil {
		return protocol.Report{}, err
	}
	result := class.ResultOf(t.Problem, string(t.Code), found)
	return protocol.Report{Verdict: found.Verdict, Graded: &result}, nil
}
