// Package python runs a Python source in the sandbox, as CPython on a judge would.
package python

import (
	"context"
	"slices"

	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/differences"
	"ringside/wasm/internal/judge/sandbox"
)

// FileName is the name that web/bundles/judge/python/driver.py gives the source.
const FileName = "main.py"

// Slowdown is that of Pyodide against CPython.
const Slowdown sandbox.Slowdown = 3

// Runner is the trial.Runner for one source.
type Runner struct {
	Sandbox         sandbox.Sandbox
	ProblemID, Code string
}

// Start waits for the interpreter to start, so that the first test does not seem to.
func Start(ctx context.Context, s sandbox.Sandbox) error {
	_, err := Runner{Sandbox: s}.Run(ctx, trial.Job{Limits: trial.DefaultLimits()})
	return err
}

// Run runs the source once. There is no checked build.
func (r Runner) Run(ctx context.Context, job trial.Job) (trial.Run, error) {
	if job.Checked {
		return trial.Run{Ending: trial.Skipped}, nil
	}
	request := sandbox.NewRequest(sandbox.Artifact{Python: r.Code}, job, r.ProblemID, Slowdown)
	outcome, err := r.Sandbox.Run(ctx, request)
	if err != nil {
		return trial.Run{}, err
	}
	run := classify(request, outcome)
	if run.Ending == "" {
		err = r.tryReversedSets(ctx, request, outcome, &run)
	}
	return run, err
}

// tryReversedSets takes the verdict from a run that went through a set, if the opposite order gives another output.
func (r Runner) tryReversedSets(ctx context.Context, request sandbox.Request, first sandbox.Outcome, run *trial.Run) error {
	i := slices.IndexFunc(first.Events, func(e sandbox.Event) bool { return e.Kind == sandbox.Call && (e.Name == "set" || e.Name == "strings") })
	if i < 0 {
		return nil
	}
	depends, err := sandbox.DependsOnOrder(ctx, r.Sandbox, request, r.ProblemID, *run, sandbox.Backward)
	if depends {
		run.Ending, run.Doubt = trial.Unknown, differences.PythonSetOrder.Doubt(first.Events[i].Line, "")
	}
	return err
}

func classify(request sandbox.Request, outcome sandbox.Outcome) trial.Run {
	run := sandbox.Classify(request, outcome)
	switch {
	case outcome.Ending == sandbox.Trapped && run.Ending == trial.Crash: // CPython itself hardly ever crashes
		run.Doubt = differences.PythonFailure.Doubt(outcome.Line, outcome.Trap)
	case outcome.Difference == differences.PythonStack.Name: // a newer browser would not help
		run.Doubt = differences.PythonStack.Doubt(outcome.Line, "")
	case run.Doubt != nil:
		run.Doubt.Line = outcome.Line
	default:
		run.Doubt = doubtOf(outcome)
	}
	if outcome.Ending == sandbox.OutOfMemory || outcome.Ending == sandbox.StackFull {
		run.Line = outcome.Line
	}
	return run
}
