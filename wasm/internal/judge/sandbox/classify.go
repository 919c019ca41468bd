package sandbox

import (
	"strconv"
	"strings"

	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/differences"
)

// Classify turns an outcome into a trial's run, by the rules that hold for every language.
func Classify(request Request, o Outcome) trial.Run {
	run := trial.Run{Output: o.Output, Errors: o.Errors, Files: o.Files, CPU: o.Time, Memory: o.Memory, Allowed: request.Time}
	if row := differences.Named(o.Difference); row != nil {
		run.Doubt = row.Doubt(0, o.Detail)
	}
	switch {
	case o.Ending == TimedOut:
		run.Ending, run.CPU = trial.Time, request.Time
	case o.Ending == StackFull:
		run.Ending, run.Status = trial.Crash, "stack overflow"
	case o.Ending == OutOfMemory || o.Memory > request.Memory:
		run.Ending, run.Memory = trial.Memory, max(o.Memory, request.Memory)
	case o.Restarted && o.Time > request.Time:
		run.Ending, run.Doubt = trial.Unknown, differences.SlowStack.Doubt(0, "")
	case o.Ending == Flooded:
		run.Ending = trial.Output
	case o.Ending == Unsupported && run.Doubt != nil:
		run.Ending = trial.Unknown
	case o.Ending == Trapped && isBrowsersStack(o.Trap):
		run.Ending, run.Doubt = trial.Unknown, differences.BrowserStack.Doubt(0, "")
	case o.Ending != Exited:
		run.Ending, run.Status = trial.Crash, o.Trap
	case o.Status != 0:
		run.Ending, run.Status = trial.Crash, "exit status "+strconv.Itoa(o.Status)
	case o.WideMemory > request.Memory:
		run.Ending, run.Doubt = trial.Unknown, differences.PointerSize.Doubt(0, strconv.FormatInt(o.Memory>>20, 10))
	}
	return run
}

// isBrowsersStack knows the words of Chromium and WebKit, and those of Firefox.
func isBrowsersStack(trap string) bool {
	return strings.Contains(trap, "Maximum call stack size") || strings.Contains(trap, "too much recursion")
}
