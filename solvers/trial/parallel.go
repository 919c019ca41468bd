package trial

import (
	"cmp"
	"context"
	"sync"

	"ringside/solvers/problem"
)

// runUntilFailure runs the tests that testAt gives for indexes 0, 1, 2 and so on, up to the
// first failure, which it returns with its index. It hands the results before that
// to record in order, so nothing depends on how many tests ran at once.
func (tr *trialRun) runUntilFailure(ctx context.Context, testAt func(index int) (Test, bool), record func(index int, result *Result)) (int, *Result, error) {
	index := 0
	keep := func(test Test, result *Result) {
		switch isNew := tr.tried.add(result.Input); {
		case tr.skipsRepeats && !isNew:
			result.Verdict = Skipped // also if it ran beside the first of its kind
		case result.Verdict == Unknown:
			tr.report.Undecided = cmp.Or(tr.report.Undecided, result)
		default:
			tr.report.addPass(result)
			tr.passed.add(test, result)
		}
		record(index, result)
		index++
	}
	for {
		test, failure, err := tr.runInParallel(ctx, index, testAt, keep)
		if failure == nil || failure.Verdict != Time || tr.Jobs <= 1 {
			return index, failure, err
		}
		// The tests beside it may have slowed it down.
		alone, err := tr.runTest(ctx, test)
		if err != nil || alone.Verdict.Failed() {
			return index, alone, err
		}
		keep(test, alone)
	}
}

// runInParallel keeps Jobs runs going from the index first on. A test that has begun
// is judged even if testAt has no more, or a hang would go unseen.
func (tr *trialRun) runInParallel(ctx context.Context, first int, testAt func(int) (Test, bool), keep func(Test, *Result)) (Test, *Result, error) {
	type outcome struct {
		index  int
		test   Test
		result *Result
		err    error
	}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()

	jobs := max(tr.Jobs, 1)
	outcomes, next, more := make(chan outcome, jobs), first, true
	startNext := func() {
		o := outcome{index: next}
		if more {
			o.test, more = testAt(next)
		}
		if !more {
			return
		}
		next++
		running.Go(func() {
			o.result, o.err = tr.runUnlessTried(ctx, o.test)
			outcomes <- o
		})
	}
	for range jobs {
		startNext()
	}

	early := map[int]outcome{} // finished before their turn
	for due := first; due < next; {
		o := <-outcomes
		if o.err != nil {
			return Test{}, nil, o.err
		}
		early[o.index], more = o, more && !o.result.Verdict.Failed()
		startNext()
		for ; early[due].result != nil; due++ {
			o := early[due]
			if o.result.Verdict.Failed() {
				return o.test, o.result, nil
			}
			keep(o.test, o.result)
			delete(early, due)
		}
	}
	return Test{}, nil, nil
}

func (tr *trialRun) runUnlessTried(ctx context.Context, test Test) (*Result, error) {
	c, input, err := test.load(tr.Problem)
	switch {
	case err != nil:
		return nil, err
	case tr.skipsRepeats && tr.tried.has(input):
		return &Result{Verdict: Skipped, Input: input}, ctx.Err()
	}
	return tr.runLoaded(ctx, test, c, input)
}

func (t Trial) runTest(ctx context.Context, test Test) (*Result, error) {
	c, input, err := test.load(t.Problem)
	if err != nil {
		return nil, err
	}
	return t.runLoaded(ctx, test, c, input)
}

func (t Trial) runLoaded(ctx context.Context, test Test, c problem.Case, input []byte) (*Result, error) {
	result, err := t.run(ctx, c, input, t.Limits)
	if err != nil {
		return nil, err
	}
	result.Name, result.Recipe = test.Name, test.Recipe
	return result, nil
}
