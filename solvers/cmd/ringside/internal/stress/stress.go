// Package stress searches for an input on which a program fails, and shrinks it.
package stress

import (
	"context"
	"runtime"
	"time"

	"ringside/solvers/cmd/ringside/internal/runner"
	"ringside/solvers/judge"
	"ringside/solvers/problem"
)

// Options says what to test, and how.
type Options struct {
	Problem *problem.Problem
	Command []string
	Seed    uint64
	Timeout time.Duration // of one run
	For     time.Duration // how long to search; 0 climbs the ladder once
	Jobs    int
}

// The limits unless the user sets others.
const (
	DefaultTimeout      = 2 * time.Second
	DefaultShrinkBudget = 5 * time.Second
)

// DefaultJobs is the count of cores that this process may use.
func DefaultJobs() int { return runtime.GOMAXPROCS(0) }

// Session tests one program.
type Session struct {
	options Options
	scratch *runner.Scratch
}

// Open prepares the scratch folder, which Close removes.
func Open(options Options) (*Session, error) {
	id := options.Problem.ID
	scratch, err := runner.NewScratch(options.Command, runner.JudgeFiles{Input: id + ".in", Output: id + ".out"}, options.Jobs)
	if err != nil {
		return nil, err
	}
	return &Session{options, scratch}, nil
}

// Close removes the scratch folder.
func (s *Session) Close() error { return s.scratch.Close() }

// Failure is an input with what the program made of it.
type Failure struct {
	Case          problem.Case
	Input, Answer []byte
	Run           runner.Result
	Verdict       judge.Verdict // on the output, however the run ended; unset for a flood
}

// sameWay keeps shrinking from drifting to another bug.
func (f *Failure) sameWay(other *Failure) bool {
	return f.Run.Ending == other.Run.Ending && f.Run.Status == other.Run.Status
}

// outcome is the result of one test. Its failure is nil if the program passed.
type outcome struct {
	failure    *Failure
	whitespace bool
}

func (s *Session) try(ctx context.Context, on *runner.Runner, c problem.Case, timeout time.Duration) (outcome, error) {
	input := c.Text()
	run, err := on.Run(ctx, input, timeout)
	if err != nil {
		return outcome{}, err
	}
	solved := judge.Solve(s.options.Problem, c)
	var verdict judge.Verdict
	if run.Ending != runner.Flooded {
		verdict = solved.Check(run.Output)
	}
	if run.Ending == runner.Exited && verdict.Outcome != judge.Wrong {
		return outcome{whitespace: verdict.Outcome == judge.Whitespace}, nil
	}
	return outcome{failure: &Failure{c, input, solved.Answer, run, verdict}}, nil
}

// tryAlone is for when no other test runs.
func (s *Session) tryAlone(ctx context.Context, c problem.Case, timeout time.Duration) (outcome, error) {
	return s.try(ctx, s.scratch.Runners[0], c, timeout)
}
