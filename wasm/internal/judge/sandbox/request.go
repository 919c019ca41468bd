package sandbox

import (
	"time"

	"ringside/solvers/trial"
)

// A Slowdown says how many times slower than on a judge a language may run here. The
// time limit is multiplied by it. docs/performance.md has the measurements.
type Slowdown float64

// Allowed is the time that a program gets in place of a limit.
func (s Slowdown) Allowed(limit time.Duration) time.Duration {
	return time.Duration(float64(s) * float64(limit))
}

// NewRequest turns a trial's job into a request.
func NewRequest(artifact Artifact, job trial.Job, problemID string, slowdown Slowdown) Request {
	return Request{
		Artifact: artifact, Input: job.Input, InputName: problemID + ".in",
		Time: slowdown.Allowed(job.Limits.CPU), Memory: job.Limits.Memory, Stack: job.Limits.Stack, Output: job.Limits.Output,
	}
}

// Recorded asks for a recording too. The recorder ends the program in time to hand over its log.
func (r Request) Recorded(recording Recording, problemID string) Request {
	recording.OutputName = problemID + ".out"
	r.Recording, r.Unbuffered, r.Time = &recording, true, recording.Time+r.Time
	return r
}
