package clang

import (
	"context"
	"regexp"
	"strings"

	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/assembly"
	"ringside/wasm/internal/judge/differences"
	"ringside/wasm/internal/judge/sandbox"
)

// Slowdown is that of WebAssembly against native code.
const Slowdown sandbox.Slowdown = 1.5

// unbufferedInput is the size in bytes up to which a checked run writes each print at once, so that none is lost at a crash.
const unbufferedInput = 4 << 10

// A Runner is the trial.Runner for a compiled program. It takes one job at a time.
type Runner struct {
	program   *Program
	sandbox   sandbox.Sandbox
	problemID string
	plain     sandbox.Artifact

	checked    *checkedBuild
	recording  *recordingBuild
	doubtLines map[string]int // by the name of a difference
}

// A checkedBuild is made in the background. It has no module if it could not be made.
type checkedBuild struct {
	done     chan struct{}
	artifact sandbox.Artifact
	symbols  symbolizer
	assembly string // for the recording build
}

// NewRunner loads the program. It also starts on the checked build, since nearly every
// trial asks for that in the end, and the compiler is idle while the tests run.
func NewRunner(ctx context.Context, p *Program, s sandbox.Sandbox, problemID string) (*Runner, error) {
	r := &Runner{program: p, sandbox: s, problemID: problemID, doubtLines: map[string]int{}}
	if p.Wasm == nil {
		return r, nil
	}
	module, err := s.Load(p.Wasm)
	if err != nil {
		return nil, err
	}
	r.plain.Module, r.checked = module, &checkedBuild{done: make(chan struct{})}
	go r.buildChecked(context.WithoutCancel(ctx)) // a later job may use it
	return r, nil
}

// buildChecked drops its errors, since the verdicts stand without it. A browser may refuse an unoptimised function for its size.
func (r *Runner) buildChecked(ctx context.Context) {
	defer close(r.checked.done)
	variant := checkedVariant(r.program.source)
	tighten := variant.Transform
	variant.Transform = func(file *assembly.File) {
		tighten(file)
		r.checked.assembly = file.String()
	}
	if wasm, _ := r.program.Build(ctx, variant); wasm != nil {
		r.checked.artifact.Module, _ = r.sandbox.Load(wasm)
		r.checked.symbols = newSymbolizer(r.program, wasm)
	}
}

// Run runs the plain or the checked build once.
func (r *Runner) Run(ctx context.Context, job trial.Job) (trial.Run, error) {
	switch p := r.program; {
	case p.Wasm == nil && p.Doubt != nil:
		return trial.Run{Ending: trial.Unknown, Doubt: p.Doubt}, nil
	case p.Wasm == nil:
		return trial.Run{Ending: trial.Compile, Errors: []byte(p.Text())}, nil
	case job.Checked:
		return r.runChecked(ctx, job)
	}
	run, outcome, err := r.runArtifact(ctx, r.plain, job)
	if err == nil && run.Ending == "" && outcome.Difference == differences.HashOrder.Name {
		run.Ending, err = r.tryOtherHashOrders(ctx, job, run)
	}
	if err == nil && run.Doubt != nil && run.Doubt.Line == 0 {
		run.Doubt.Line, err = r.lineOfDoubt(ctx, run.Doubt, job)
	}
	if r.program.Doubt != nil {
		run.Ending, run.Doubt = trial.Unknown, r.program.Doubt
	}
	return run, err
}

// tryOtherHashOrders returns Unknown if the order of an unordered container changes a run's result.
func (r *Runner) tryOtherHashOrders(ctx context.Context, job trial.Job, first trial.Run) (trial.Verdict, error) {
	request := sandbox.NewRequest(r.plain, job, r.problemID, Slowdown)
	depends, err := sandbox.DependsOnOrder(ctx, r.sandbox, request, r.problemID, first, sandbox.Forward, sandbox.Backward)
	if depends {
		return trial.Unknown, nil
	}
	return "", err
}

func (r *Runner) runArtifact(ctx context.Context, artifact sandbox.Artifact, job trial.Job) (trial.Run, sandbox.Outcome, error) {
	request := sandbox.NewRequest(artifact, job, r.problemID, Slowdown)
	request.Unbuffered = job.Checked && len(job.Input) <= unbufferedInput
	return r.runRequest(ctx, request)
}

func (r *Runner) runRequest(ctx context.Context, request sandbox.Request) (trial.Run, sandbox.Outcome, error) {
	outcome, err := r.sandbox.Run(ctx, request)
	if err != nil {
		return trial.Run{}, outcome, err
	}
	outcome.Errors = libraryThrow.ReplaceAll(outcome.Errors, []byte(uncaught+"std::$1'\n"))
	run := sandbox.Classify(request, outcome)
	if run.Ending == trial.Crash && strings.Contains(run.Status, "unreachable") {
		run.Status = "abort"
	}
	if doubt := r.doubtFailure(run); doubt != nil {
		run.Ending, run.Doubt = trial.Unknown, doubt
	}
	return run, outcome, nil
}

// uncaught starts what sysroot/src/runtime.c prints for a throw. The compiled
// part of libc++ has words of its own for one.
const uncaught = "terminate called after throwing an instance of '"

var (
	libraryThrow = regexp.MustCompile(`(\w+) was thrown in -fno-exceptions mode.*`)
	// The source's own longs are widened, so this one is the library's.
	narrowOverflow = regexp.MustCompile(`runtime error: .*type (?:'[^']+' \(aka )?'(?:unsigned )?long'`)
)

// doubtFailure finds the failures that would not happen on a judge.
func (r *Runner) doubtFailure(run trial.Run) *trial.Doubt {
	s := r.program.source
	switch errors := string(run.Errors); {
	case run.Ending == trial.Time && s.Find("long double") >= 0 && r.program.usesLongDouble:
		return differences.LongDouble.Doubt(s.At(s.Find("long double")).Line, "")
	case run.Ending != trial.Crash:
	case strings.Contains(errors, uncaught+"std::system_error"):
		return differences.Threads.Doubt(0, "")
	case strings.Contains(errors, uncaught) && s.Has("catch"):
		return differences.Exceptions.Doubt(0, "")
	case run.Status == "abort" && r.program.hasMismatchedCall:
		return differences.Signature.Doubt(0, "")
	case narrowOverflow.MatchString(errors):
		return differences.Addresses.Doubt(0, "")
	}
	return nil
}

func (r *Runner) runChecked(ctx context.Context, job trial.Job) (trial.Run, error) {
	select {
	case <-r.checked.done:
	case <-ctx.Done():
		return trial.Run{}, ctx.Err()
	}
	if r.checked.artifact.Module.IsZero() {
		return trial.Run{Ending: trial.Skipped}, nil
	}
	run, outcome, err := r.runArtifact(ctx, r.checked.artifact, job)
	if err != nil {
		return run, err
	}
	line, err := r.checked.symbols.lineOf(ctx, outcome.Stack)
	if run.Doubt != nil && run.Doubt.Line == 0 {
		run.Doubt.Line = line
	}
	if run.Ending == trial.Crash {
		run.Line = line
	}
	return run, err
}

// lineOfDoubt asks the checked build, once for each kind of doubt.
func (r *Runner) lineOfDoubt(ctx context.Context, doubt *trial.Doubt, job trial.Job) (int, error) {
	key := doubt.Reason.Key
	if _, isKnown := r.doubtLines[key]; !isKnown && len(job.Input) <= unbufferedInput {
		job.Checked = true
		run, err := r.runChecked(ctx, job)
		if err != nil {
			return 0, err
		}
		r.doubtLines[key] = 0
		if run.Doubt != nil && run.Doubt.Reason.Key == key {
			r.doubtLines[key] = run.Doubt.Line
		}
	}
	return r.doubtLines[key], nil
}
