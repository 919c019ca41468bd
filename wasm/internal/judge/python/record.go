package python

import (
	"context"

	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/sandbox"
	"ringside/wasm/internal/judge/trace"
	"ringside/wasm/internal/judge/trace/cpython"
)

// Record runs the source once, with the recorder.
func (r Runner) Record(ctx context.Context, job trial.Job, recording sandbox.Recording) (trial.Run, []byte, error) {
	request := sandbox.NewRequest(sandbox.Artifact{Python: r.Code}, job, r.ProblemID, Slowdown).Recorded(recording, r.ProblemID)
	outcome, err := r.Sandbox.Run(ctx, request)
	return classify(request, outcome), outcome.Log, err
}

// Replay reads the log of a recorded run.
func (Runner) Replay(run trial.Run, log []byte) trace.Run {
	return cpython.Replay(log, run.Ending == trial.Crash)
}
