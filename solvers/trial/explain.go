package trial

import (
	"bytes"
	"context"

	"ringside/solvers/text"
	"ringside/solvers/trial/internal/diagnose"
)

// smallInput is a size in bytes at which a checked build is as quick as a plain one.
const smallInput = 4 << 10

// checkedRoom is how many times more memory and stack a checked build needs.
const checkedRoom = 4

// explain runs a failing input again, in the ways that may show its cause.
func (t Trial) explain(ctx context.Context, r *Result) error {
	limits := t.Limits.widened(checkedRoom)
	switch verdict := r.symptom.verdict; {
	case r.explained || !verdict.Failed() || verdict == Compile:
		return nil
	case r.finding.Line > 0 && r.finding.NamesCause():
		return nil
	case verdict == Wrong || verdict == Crash:
		limits.CPU, limits.Wall = 2*limits.CPU, 2*limits.Wall
	case len(r.Input) > smallInput:
		return nil // it is plainly too slow or too large
	default:
		// An optimiser can turn a missing return into an endless loop. If the
		// loop is the program's own, this run hangs too, so it is kept short.
		limits = limits.withTimeCut(4)
	}
	defer t.describe(r)

	if err := t.probeStack(ctx, r); err != nil {
		return err
	}
	overflowed := r.finding.Kind == diagnose.StackOverflow
	if overflowed {
		limits.Stack = t.Limits.Stack
	}
	caught, checked, err := t.runChecked(ctx, r.Input, limits)
	if err != nil {
		return err
	}
	if r.Run.Ending != "" && bytes.HasPrefix(checked.Output, r.Prints) {
		r.Prints = checked.Output
	}
	switch {
	case checked.Fault != nil && checked.Fault.KeepsVerdict && caught.Cause.Key == checked.Fault.Cause.Key:
		r.finding = caught
	case caught.Kind == diagnose.Undefined:
		r.Verdict, r.finding = Crash, caught
	case caught.Kind == diagnose.BadAddress && r.finding.Kind == diagnose.BadAddress:
		// The sanitizer reports every bad address once it runs, so it never did.
		r.finding.Cause = text.New("trial.cause.unstarted")
	case r.Verdict != Crash || caught.Line == 0:
	case overflowed && caught.Kind == diagnose.StackOverflow:
		r.finding.File, r.finding.Line = caught.File, caught.Line
	case !overflowed && caught.Kind != diagnose.StackOverflow:
		r.finding = caught
	}
	r.explained = true
	return nil
}

// probeStack tells a stack overflow from other bad addresses, for which a process
// gets the same signal. Given a larger stack it either gets by, or fills that too.
func (t Trial) probeStack(ctx context.Context, r *Result) error {
	if r.finding.Kind != diagnose.BadAddress || t.Limits.Stack == 0 {
		return nil
	}
	again, err := t.Runner.Run(ctx, Job{Input: r.Input, Limits: t.Limits.widened(2)})
	if err != nil {
		return err
	}
	if again.Ending == "" || again.Memory > r.Run.Memory+t.Limits.Stack/2 {
		r.finding = diagnose.Finding{Kind: diagnose.StackOverflow, Cause: text.New("trial.cause.stackLimit", "limit", t.Limits.Stack>>20)}
	}
	return nil
}

// runChecked returns what the checked build caught, and its run.
func (t Trial) runChecked(ctx context.Context, input []byte, limits Limits) (diagnose.Finding, Run, error) {
	run, err := t.Runner.Run(ctx, Job{Input: input, Checked: true, Limits: limits})
	if err != nil || run.Ending == Skipped || run.Ending == Compile {
		return diagnose.Finding{}, Run{Ending: Skipped}, err
	}
	if run.Ending == Unknown {
		return diagnose.Finding{}, run, nil
	}
	return t.diagnose(run), run, nil
}
