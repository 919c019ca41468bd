package sandbox_test

import (
	"testing"
	"time"

	"ringside/solvers/trial"
	. "ringside/wasm/internal/judge/sandbox"
)

func TestEndingsBecomeVerdicts(t *testing.T) {
	request := NewRequest(Artifact{}, trial.Job{Limits: trial.DefaultLimits()}, "rps", 1.5)
	if request.Time != 3*time.Second || request.InputName != "rps.in" || request.Memory != 256<<20 || request.Stack != 256<<20 {
		t.Fatalf("the request is %+v", request)
	}
	for name, c := range map[string]struct {
		outcome Outcome
		want    trial.Verdict
		doubt   string
	}{
		"a clean exit":                {Outcome{Ending: Exited, Memory: 256 << 20, WideMemory: 256 << 20}, "", ""},
		"slow on a busy machine":      {Outcome{Ending: Exited, Time: time.Minute}, "", ""},
		"an exit status":              {Outcome{Ending: Exited, Status: 3}, trial.Crash, ""},
		"a trap":                      {Outcome{Ending: Trapped, Trap: "RuntimeError: memory access out of bounds"}, trial.Crash, ""},
		"Chromium's stack":            {Outcome{Ending: Trapped, Trap: "RangeError: Maximum call stack size exceeded"}, trial.Unknown, "differs.browserStack"},
		"Firefox's stack":             {Outcome{Ending: Trapped, Trap: "InternalError: too much recursion"}, trial.Unknown, "differs.browserStack"},
		"the limit on the stack":      {Outcome{Ending: StackFull, Memory: 257 << 20}, trial.Crash, ""},
		"a full stack, however late":  {Outcome{Ending: StackFull, Restarted: true, Time: time.Minute}, trial.Crash, ""},
		"very deep, and in time":      {Outcome{Ending: Exited, Restarted: true, Time: time.Second}, "", ""},
		"very deep, and late":         {Outcome{Ending: Exited, Restarted: true, Time: time.Minute}, trial.Unknown, "differs.slowStack"},
		"a time-out":                  {Outcome{Ending: TimedOut}, trial.Time, ""},
		"a flood":                     {Outcome{Ending: Flooded}, trial.Output, ""},
		"a refused heap":              {Outcome{Ending: OutOfMemory}, trial.Memory, ""},
		"too much memory by its end":  {Outcome{Ending: Exited, Memory: 256<<20 + 1}, trial.Memory, ""},
		"too much with wide pointers": {Outcome{Ending: Exited, Memory: 150 << 20, WideMemory: 300 << 20}, trial.Unknown, "differs.pointerSize"},
		"a difference that ends it":   {Outcome{Ending: Unsupported, Difference: "threads"}, trial.Unknown, "differs.threads"},
		"a difference on the way":     {Outcome{Ending: Exited, Difference: "threads"}, "", "differs.threads"},
		"a name that is in no row":    {Outcome{Ending: Unsupported, Difference: "x"}, trial.Crash, ""},
	} {
		run, doubt := Classify(request, c.outcome), ""
		if run.Doubt != nil {
			doubt = run.Doubt.Reason.Key
		}
		if run.Ending != c.want || doubt != c.doubt || run.Allowed != request.Time || c.want == trial.Time && run.CPU != request.Time {
			t.Errorf("%s: got %q and %q after %v", name, run.Ending, doubt, run.CPU)
		}
	}
}
