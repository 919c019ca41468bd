package toolchain

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/text"
	"ringside/solvers/trial"
)

const pythonName = "main.py" // as web/bundles/driver.py has it

// absentModules are those that some judges have and Pyodide's standard library lacks.
var absentModules = strings.Fields(`numpy scipy numba pandas sympy networkx sortedcontainers atcoder
	more_itertools bitarray gmpy2 mpmath __pypy__ pypyjit cffi`)

type python struct {
	host              Host
	source, inputName string
}

func (p python) Run(ctx context.Context, job trial.Job) (trial.Run, error) {
	if job.Checked {
		return trial.Run{Ending: trial.Skipped}, nil
	}
	request := pythonPace.request(job, p.inputName)
	request.Python = p.source
	outcome, err := p.host.RunProgram(ctx, request)
	if err != nil {
		return trial.Run{}, err
	}
	run := judge(request, outcome)
	if run.Ending != trial.Crash {
		return run, nil
	}
	traceback := strings.TrimSpace(string(run.Errors))
	exception := traceback[strings.LastIndexByte(traceback, '\n')+1:]
	missing, _, _ := strings.Cut(strings.TrimPrefix(exception, "ModuleNotFoundError: No module named '"), "'")
	switch {
	case slices.Contains(absentModules, missing):
		return run, &Unsupported{text.New("lab.no.module", "name", missing), lastLineIn(traceback)}
	case missing == "_multiprocessing", strings.Contains(exception, "does not support processes"):
		return run, &Unsupported{text.New("lab.no.threads"), lastLineIn(traceback)}
	case strings.HasPrefix(exception, "RecursionError: Stack overflow"):
		// That is the stack of the interpreter's C code, which a judge sets far larger.
		run.Ending, run.Status = trial.Unknown, ""
	}
	return run, nil
}

// lastLineIn returns the user's innermost line, or 0.
func lastLineIn(traceback string) int {
	const marker = `File "` + pythonName + `", line `
	at := strings.LastIndex(traceback, marker)
	if at < 0 {
		return 0
	}
	digits, _, _ := strings.Cut(traceback[at+len(marker):], ",")
	line, _ := strconv.Atoi(digits)
	return line
}
