package trial

import (
	"context"
	"time"

	"ringside/solvers/text"
)

// Verdict says how a test, a subtask or a program fared. It is empty until that is known.
type Verdict string

// The verdicts.
const (
	Accepted Verdict = "accepted"
	Wrong    Verdict = "wrong"
	Time     Verdict = "time"
	Memory   Verdict = "memory"
	Output   Verdict = "output"
	Crash    Verdict = "crash" // also undefined behaviour behind another failure
	Compile  Verdict = "compile"
	Skipped  Verdict = "skipped"
	Unknown  Verdict = "unknown" // the runner could not tell
)

// Name is the verdict in a word or two.
func (v Verdict) Name() text.Message { return text.New("trial.verdict." + string(v)) }

// Failed reports whether the verdict counts against the program.
func (v Verdict) Failed() bool { return v != "" && v != Accepted && v != Skipped && v != Unknown }

// Runner runs one program, and enforces the limits of each job.
type Runner interface {
	// Run returns an error only if there is no result: ctx has ended, or the
	// runner itself has failed.
	Run(ctx context.Context, job Job) (Run, error)
}

// Job asks for one run, with the input both on standard input and in ID.in.
type Job struct {
	Input   []byte
	Checked bool // use the build that stops at undefined behaviour
	Limits  Limits
}

// Limits bound one run. Sizes are in bytes, and 0 sets no limit.
type Limits struct {
	CPU, Wall             time.Duration
	Memory, Stack, Output int64
}

// DefaultLimits are Ringside's own: the statements give none. The limit on
// output is several times the longest right answer.
func DefaultLimits() Limits {
	return Limits{CPU: 2 * time.Second, Wall: 10 * time.Second, Memory: 256 << 20, Stack: 256 << 20, Output: 16 << 20}
}

// Run is what the program did with a job.
type Run struct {
	// Ending is empty after exit status 0, and else Time, Memory, Output or Crash; or
	//   - Compile, with the compiler's messages in Errors;
	//   - Skipped, if the job asks for a checked build and there is none;
	//   - Unknown, if the runner cannot run the program as a judge would. Doubt says why.
	Ending Verdict
	Status string // of a crash: the exit status, the signal or the trap

	Output, Errors []byte            // the standard streams; Errors may lack its middle
	Files          map[string][]byte // those that the program created or changed

	CPU    time.Duration
	Memory int64 // the peak, in bytes
	// Allowed is the time that a runner slower than a judge gave in place of the limit, or 0.
	Allowed time.Duration

	Line int // of a crash, if the runner knows it and Errors does not tell
	// Doubt is set if a failure of this run may be the runner's fault. It then becomes Unknown.
	Doubt *Doubt
	// Fault is undefined behaviour that the runner found in a checked run, and that Errors does not tell.
	Fault *Fault
}

// JudgedOutput is what a judge would read: the problem's output file, or else standard output.
func (r Run) JudgedOutput(problemID string) (output []byte, isFile bool) {
	// An empty file was only opened, as a template's global ofstream does.
	if written := r.Files[problemID+".out"]; len(written) > 0 {
		return written, true
	}
	return r.Output, false
}

// A Fault is something that a program did and may not do.
type Fault struct {
	Cause text.Message // a clause
	Line  int
	// KeepsVerdict is set if no sanitizer would stop the program for it. It then only explains a failure.
	KeepsVerdict bool
}

// A Doubt is a reason why a judge might run a program differently.
type Doubt struct {
	Reason text.Message // a clause
	Line   int          // 0 if unknown
}

// withTimeCut divides the limits on time.
func (l Limits) withTimeCut(divisor time.Duration) Limits {
	l.CPU, l.Wall = (l.CPU+divisor-1)/divisor, (l.Wall+divisor-1)/divisor
	return l
}

// widened multiplies the limits on memory and stack, and gives a tight one at
// least the default.
func (l Limits) widened(factor int64) Limits {
	widen := func(size int64) int64 {
		if size == 0 {
			return 0
		}
		return max(factor*size, DefaultLimits().Memory)
	}
	l.Memory, l.Stack = widen(l.Memory), widen(l.Stack)
	return l
}
