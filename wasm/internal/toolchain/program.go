package toolchain

import (
	"context"

	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
)

// Program is a source that is ready to be tried. One that does not compile says so when it is run.
type Program struct {
	trial.Runner
	Name string // of its file, as messages give it

	CompilerText string
	Marks        []protocol.Mark
	Warnings     []text.Message // on what differs from a judge
}

// Unsupported is the error for a program that a judge may accept but that cannot run here.
type Unsupported struct {
	Why  text.Message
	Line int // 0 if unknown
}

func (u *Unsupported) Error() string { return u.Why.Key }

// Prepare compiles a job's source. The context bounds the checked build too, which is
// made in the background. With an Unsupported, the program still has the compiler's words.
func Prepare(ctx context.Context, host Host, job protocol.Job) (Program, error) {
	return prepareNative(ctx, host, job, job.Problem)
}
