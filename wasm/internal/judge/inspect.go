package judge

import (
	"context"
	"time"

	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/sandbox"
	"ringside/wasm/internal/judge/trace"
)

// inspecting has the limits of a recording that is only searched for a fault.
var inspecting = sandbox.Recording{Statements: trace.MaxStatements / 5, Bytes: trace.MaxLogBytes / 8, Time: 2 * time.Second}

// mostInspectedInput is in bytes.
const mostInspectedInput = 1 << 10

// An inspector adds to a compiled program's checked runs what only a recording
// shows: a bad index through a pointer, a use after delete, a read of an unset value.
type inspector struct {
	trial.Runner
	recorder recorder
	// tooLarge is the size of the smallest input that did not fit in a recording.
	tooLarge int
}

func newInspector(runner trial.Runner, r recorder) *inspector {
	return &inspector{runner, r, mostInspectedInput + 1}
}

func (in *inspector) Run(ctx context.Context, job trial.Job) (trial.Run, error) {
	run, err := in.Runner.Run(ctx, job)
	if err != nil || !job.Checked || len(job.Input) >= in.tooLarge || run.Ending == trial.Skipped || run.Ending == trial.Compile || run.Ending == trial.Unknown {
		return run, err
	}
	recorded, log, err := in.recorder.Record(ctx, job, inspecting)
	replayed := in.recorder.Replay(recorded, log)
	if fault := replayed.Fault; fault != nil {
		run.Fault = &trial.Fault{Cause: fault.Cause, Line: int(replayed.Moments[fault.Moment].Line), KeepsVerdict: fault.IsUnsetRead}
	} else if replayed.Cut && run.Ending == "" {
		in.tooLarge = len(job.Input)
	}
	return run, err
}
