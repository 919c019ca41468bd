package trial

import (
	"cmp"
	"context"
	"runtime"
	"time"

	"ringside/solvers/problem"
)

// shrinkFound makes the report's failure small, and explains it.
func (tr *trialRun) shrinkFound(ctx context.Context) error {
	report := &tr.report
	retried := report.Smallest
	report.Found = cmp.Or(report.Found, retried)
	if report.Found == nil || report.Found.Verdict == Compile {
		return nil
	}
	if err := tr.shrink(ctx); err != nil {
		return err
	}
	if len(retried.Input) < len(report.Smallest.Input) {
		report.Smallest, report.Minimal = retried, false
	}
	tr.reportProgress(0, "trial.doing.explaining")
	return tr.explain(ctx, report.Smallest)
}

// shrink runs one candidate at a time, so its result does not depend on Jobs.
// However it ends, Smallest is a case that fails under the whole limits.
func (tr *trialRun) shrink(ctx context.Context) error {
	report, start, began := &tr.report, tr.report.Found, time.Now()
	within, cancel := context.WithTimeout(ctx, tr.ShrinkFor)
	defer cancel()
	reportProgress := func(best *Result) {
		tr.reportProgress(float64(time.Since(began))/float64(tr.ShrinkFor), "trial.doing.shrinking", "size", len(best.Input))
	}

	if start.symptom.verdict == Time {
		// Every step forward costs a whole time limit. A program that hangs
		// does so under a shorter one too, so only the end result gets it all.
		quick, minimal, err := tr.minimize(within, start, tr.Limits.withTimeCut(10), reportProgress)
		if err != nil {
			return err
		}
		if quick == start {
			report.Minimal = minimal
			return ctx.Err()
		}
		confirmed, err := tr.run(ctx, quick.parsed, quick.Input, tr.Limits)
		if err != nil {
			return err
		}
		if confirmed.symptom == start.symptom {
			report.Smallest, report.Minimal = confirmed, minimal
			return nil
		}
	}
	var err error
	report.Smallest, report.Minimal, err = tr.minimize(within, start, tr.Limits, reportProgress)
	if err != nil {
		return err
	}
	return ctx.Err()
}

// minimize lets the problem's own moves propose the candidates, until they run out,
// which makes the best one minimal, or ctx ends, which is no error.
func (t Trial) minimize(ctx context.Context, start *Result, limits Limits, reportProgress func(best *Result)) (best *Result, minimal bool, err error) {
	best = start
	// Different moves often propose the same input. Only one that was no good
	// can come up again, because the others are left behind.
	var tried inputSet

	fails := func(candidate problem.Case) bool {
		// The moves know of no budget, and on a large case just building
		// the rest of their candidates would take long.
		if ctx.Err() != nil {
			runtime.Goexit()
		}
		input := candidate.Text()
		if !tried.add(input) {
			return false
		}
		reportProgress(best)

		var result *Result
		result, err = t.run(ctx, candidate, input, limits)
		if err != nil {
			runtime.Goexit()
		}
		if result.symptom != start.symptom {
			return false
		}
		best = result
		return true
	}

	done := make(chan struct{})
	go func() {
		defer close(done)
		start.parsed.Shrink(fails)
		minimal = true
	}()
	<-done
	if ctx.Err() != nil {
		err = nil
	}
	return best, minimal, err
}
