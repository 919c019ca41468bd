package trial

import (
	"context"
	"hash/maphash"
	"runtime"
	"time"

	"ringside/solvers/problem"
)

// shrinkFound makes the report's failure small, and explains it.
func (h *hearing) shrinkFound(ctx context.Context) error {
	report := &h.report
	if report.Found == nil || report.Found.Verdict == Compile {
		return nil
	}
	if err := h.shrink(ctx); err != nil {
		return err
	}
	h.tell(0, "trial.doing.explaining")
	return h.explain(ctx, report.Smallest)
}

// shrink runs one candidate at a time, so its result does not depend on Jobs.
// However it ends, Smallest is a case that fails under the whole limits.
func (h *hearing) shrink(ctx context.Context) error {
	report, start, began := &h.report, h.report.Found, time.Now()
	within, cancel := context.WithTimeout(ctx, h.ShrinkFor)
	defer cancel()
	tell := func(best *Result) {
		h.tell(float64(time.Since(began))/float64(h.ShrinkFor), "trial.doing.shrinking", "size", len(best.Input))
	}

	if start.symptom.verdict == Time {
		// Every step forward costs a whole time limit. A program that hangs
		// does so under a shorter one too, so only the end result gets it all.
		quick, minimal, err := h.descend(within, start, h.Limits.withTimeCut(10), tell)
		if err != nil {
			return err
		}
		if quick == start {
			report.Minimal = minimal
			return ctx.Err()
		}
		confirmed, err := h.run(ctx, quick.parsed, quick.Input, h.Limits)
		if err != nil {
			return err
		}
		if confirmed.symptom == start.symptom {
			report.Smallest, report.Minimal = confirmed, minimal
			return nil
		}
	}
	var err error
	report.Smallest, report.Minimal, err = h.descend(within, start, h.Limits, tell)
	if err != nil {
		return err
	}
	return ctx.Err()
}

// descend lets the problem's own moves propose the candidates, until they run out,
// which makes the best one minimal, or ctx ends, which is no error.
func (t Trial) descend(ctx context.Context, start *Result, limits Limits, tell func(best *Result)) (best *Result, minimal bool, err error) {
	best = start
	// Different moves often propose the same input. Only one that was no good
	// can come up again, because the others are left behind.
	tried, seed := map[uint64]bool{}, maphash.MakeSeed()

	fails := func(candidate problem.Case) bool {
		// The moves know of no budget, and on a large case just building
		// the rest of their candidates would take long.
		if ctx.Err() != nil {
			runtime.Goexit()
		}
		input := candidate.Text()
		hash := maphash.Bytes(seed, input)
		if tried[hash] {
			return false
		}
		tried[hash] = true
		tell(best)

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
