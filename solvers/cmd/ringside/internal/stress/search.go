package stress

import (
	"context"
	"sync"
	"time"

	"ringside/solvers/cmd/ringside/internal/runner"
	"ringside/solvers/problem"
)

// Search is the result of a search.
type Search struct {
	Passed        int  // tests before the failure, or in all
	Whitespace    int  // those of them that were right but for whitespace
	ReachedLimits bool // a whole lap passed
	Failure       *Failure
	Recipe        *problem.Recipe // of the failing test, unless it is a sample
}

// Search runs tests until one fails, the search is over or ctx ends. It reports
// the failure with the lowest number, however many tests ran at once. progress
// is told the share of the search that is done.
func (s *Session) Search(ctx context.Context, progress func(passed int, share float64)) (Search, error) {
	tests, began := newLadder(s.options.Problem, s.options.Seed), time.Now()
	share := func(number int) float64 {
		if s.options.For > 0 {
			return float64(time.Since(began)) / float64(s.options.For)
		}
		return float64(number) / float64(tests.length())
	}
	var search Search
	record := func(result outcome) {
		if search.Failure = result.failure; result.failure != nil {
			search.Recipe = tests.recipe(search.Passed)
			return
		}
		if result.whitespace {
			search.Whitespace++
		}
		search.Passed++
		search.ReachedLimits = search.Passed >= tests.length()
		progress(search.Passed, share(search.Passed))
	}
	wanted := func(number int) bool { return number == 0 || share(number) < 1 }

	progress(0, 0)
	for {
		err := s.climb(ctx, tests, search.Passed, wanted, record)
		if err == nil && search.Failure != nil && search.Failure.Run.Ending == runner.TimedOut && s.options.Jobs > 1 {
			// The tests beside it may have slowed it down.
			var again outcome
			if again, err = s.tryAlone(ctx, search.Failure.Case, s.options.Timeout); err == nil {
				if record(again); again.failure == nil {
					continue
				}
			}
		}
		if ctx.Err() != nil {
			return search, nil
		}
		return search, err
	}
}

// climb runs the wanted tests from first on, on all runners, and hands their
// outcomes to record in order, up to the first failure. A test that has begun
// is judged even if the time runs out, or a hang would go unseen.
func (s *Session) climb(ctx context.Context, tests *ladder, first int, wanted func(int) bool, record func(outcome)) error {
	type report struct {
		number int
		from   *runner.Runner
		result outcome
		err    error
	}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	defer running.Wait()
	defer cancel()

	reports, next, failed := make(chan report, len(s.scratch.Runners)), first, false
	assign := func(to *runner.Runner) {
		if failed || !wanted(next) {
			return
		}
		r := report{number: next, from: to}
		next++
		running.Go(func() {
			var c problem.Case
			if c, r.err = tests.test(r.number); r.err == nil {
				r.result, r.err = s.try(ctx, to, c, s.options.Timeout)
			}
			reports <- r
		})
	}
	for _, idle := range s.scratch.Runners {
		assign(idle)
	}

	early := map[int]outcome{} // finished before a test with a lower number
	for due := first; due < next; {
		r := <-reports
		if r.err != nil {
			return r.err
		}
		early[r.number], failed = r.result, failed || r.result.failure != nil
		assign(r.from)
		for result, ready := early[due]; ready; result, ready = early[due] {
			if record(result); result.failure != nil {
				return nil
			}
			delete(early, due)
			due++
		}
	}
	return nil
}
