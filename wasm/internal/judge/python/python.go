// Package python runs a Python source in the sandbox, as CPython on a judge would.
package python

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/differences"
	"ringside/wasm/internal/judge/sandbox"
)

// FileName is the name that web/bundles/judge/driver.py gives the source.
const FileName = "main.py"

// Slowdown is that of Pyodide against CPython.
const Slowdown sandbox.Slowdown = 3

// absentModules are those that some judges have and Pyodide's standard library lacks.
var absentModules = strings.Fields(`numpy scipy numba pandas sympy networkx sortedcontainers atcoder
	more_itertools bitarray gmpy2 mpmath __pypy__ pypyjit cffi`)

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
	run := sandbox.Classify(request, outcome)
	if run.Ending != trial.Crash {
		return run, nil
	}
	traceback := strings.TrimSpace(string(run.Errors))
	exception := traceback[strings.LastIndexByte(traceback, '\n')+1:]
	missing, _, _ := strings.Cut(strings.TrimPrefix(exception, "ModuleNotFoundError: No module named '"), "'")
	switch line := lastLineIn(traceback); {
	case slices.Contains(absentModules, missing):
		run.Doubt = differences.PythonModule.Doubt(line, missing)
	case missing == "_multiprocessing", strings.Contains(exception, "does not support processes"):
		run.Doubt = differences.Threads.Doubt(line, "")
	case strings.HasPrefix(exception, "RecursionError: Stack overflow"):
		// That is the stack of the interpreter's C code, which a judge sets far larger.
		run.Doubt = differences.BrowserStack.Doubt(line, "")
	}
	return run, nil
}

// lastLineIn returns the user's innermost line, or 0.
func lastLineIn(traceback string) int {
	const marker = `File "` + FileName + `", line `
	at := strings.LastIndex(traceback, marker)
	if at < 0 {
		return 0
	}
	digits, _, _ := strings.Cut(traceback[at+len(marker):], ",")
	line, _ := strconv.Atoi(digits)
	return line
}
