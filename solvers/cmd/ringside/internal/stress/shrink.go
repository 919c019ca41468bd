package stress

import (
	"context"
	"crypto/sha256"
	"runtime"
	"time"

	"ringside/solvers/cmd/ringside/internal/runner"
	"ringside/solvers/problem"
)

// Shrunk is the result of shrinking.
type Shrunk struct {
	Failure  *Failure // the simplest that was seen
	Finished bool     // the moves ran out before the time did
}

// Shrink looks for a simpler input that fails in the same way, until the budget
// is spent or ctx ends. It runs one candidate at a time, so the result does not
// depend on the cores. The result holds even if there is an error.
func (s *Session) Shrink(ctx context.Context, start *Failure, budget time.Duration, progress func(best *Failure, share float64)) (Shrunk, error) {
	began := time.Now()
	within, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	show := func(best *Failure) { progress(best, float64(time.Since(began))/float64(budget)) }

	if start.Run.Ending == runner.TimedOut {
		// Every step forward costs a whole time limit. A program that hangs
		// does so under a shorter one too, so only the end result gets it all.
		quick, err := s.descend(within, start, s.options.Timeout/10, show)
		if err != nil || quick.Failure == start {
			return Shrunk{start, quick.Finished}, err
		}
		full, err := s.tryAlone(ctx, quick.Failure.Case, s.options.Timeout)
		if err != nil && ctx.Err() == nil {
			return Shrunk{Failure: start}, err
		}
		if full.failure != nil && full.failure.sameWay(start) {
			return Shrunk{full.failure, quick.Finished}, nil
		}
	}
	return s.descend(within, start, s.options.Timeout, show)
}

// descend lets the problem's own moves propose the candidates.
func (s *Session) descend(ctx context.Context, start *Failure, timeout time.Duration, show func(*Failure)) (Shrunk, error) {
	shrunk := Shrunk{Failure: start}
	var err error
	// Different moves often propose the same input. Only one that was no good
	// can come up again, because the others are left behind.
	tried := map[[sha256.Size]byte]bool{}

	fails := func(candidate problem.Case) bool {
		// The moves know of no budget, and on a large case just building
		// the rest of their candidates would take long.
		if ctx.Err() != nil {
			runtime.Goexit()
		}
		hash := sha256.Sum256(candidate.Text())
		if tried[hash] {
			return false
		}
		tried[hash] = true
		show(shrunk.Failure)

		var result outcome
		if result, err = s.tryAlone(ctx, candidate, timeout); err != nil {
			runtime.Goexit()
		}
		if result.failure == nil || !result.failure.sameWay(start) {
			return false
		}
		shrunk.Failure = result.failure
		return true
	}

	done := make(chan struct{})
	go func() {
		defer close(done)
		start.Case.Shrink(fails)
		shrunk.Finished = true
	}()
	<-done
	if ctx.Err() != nil {
		return shrunk, nil
	}
	return shrunk, err
}
