// Package trial tests a program: it scores it on a suite, searches for an input on
// which it fails, shrinks that input and names the cause. verdict.go decides the verdict
// of one run. All that depends on a platform is behind Runner. Package words has the messages.
package trial

import (
	"context"
	"time"

	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
)

// Trial says what to test, and how. If its context ends or its runner fails, a
// method returns the error along with the report so far.
type Trial struct {
	Problem *problem.Problem
	Runner  Runner
	Limits  Limits
	// Source is the name that compilers and tracebacks give the program's file,
	// and Code its text. All three are empty for a program that comes built.
	Source   string
	Code     []byte
	Language source.Language
	// Warnings are those of the compiler's that could explain a failure, the likeliest first.
	Warnings []Warning

	// Jobs is the count of runs at once, 1 by default. No report depends on it.
	Jobs int
	Seed uint64
	// SearchFor is how long to start new tests. 0 goes once from tiny sizes to the largest.
	SearchFor time.Duration
	// ShrinkFor is the most time to spend on shrinking.
	ShrinkFor time.Duration

	// Progress, if set, sees the report after every run, one call at a time.
	Progress func(*Report)
}

// A Warning is a compiler's message about a line of the source.
type Warning struct {
	Line    int
	Message string
}

// Try runs the program on one input, and explains the result.
func (t Trial) Try(ctx context.Context, c problem.Case) (*Result, error) {
	return t.TryTest(ctx, Test{Input: c.Text()})
}

// TryTest is Try for a test of a suite.
func (t Trial) TryTest(ctx context.Context, test Test) (*Result, error) {
	result, err := t.runTest(ctx, test)
	switch {
	case err != nil:
		return nil, err
	case result.Verdict == Accepted:
		return result, t.audit(ctx, result)
	}
	return result, t.explain(ctx, result)
}

// Judge scores the program on a suite.
func (t Trial) Judge(ctx context.Context, suite Suite) (*Report, error) {
	tr := &trialRun{Trial: t}
	return tr.runStages(ctx, tr.scoring(suite), tr.auditPassed)
}

// Grade is Judge for a class. It skips no test, so that a near miss can be told from
// nothing, and it shrinks the first failure.
func (t Trial) Grade(ctx context.Context, suite Suite) (*Report, error) {
	tr := &trialRun{Trial: t, runsEveryTest: true}
	return tr.runStages(ctx, tr.scoring(suite), tr.shrinkFound, tr.auditPassed)
}

// Stress searches for a failure, shrinks it and explains it. If one of the given tests
// fails, that is the failure, and there is no search.
func (t Trial) Stress(ctx context.Context, given ...Test) (*Report, error) {
	tr := &trialRun{Trial: t}
	return tr.runStages(ctx, tr.trying(given), tr.searching(t.SearchFor > 0), tr.shrinkFound, tr.auditPassed)
}

// JudgeAndStress does all of Judge, and then of Stress, whose
// search goes once through the sizes. It starts with the case that failed earlier, if that
// is not nil, to show at once whether an edit has mended it.
func (t Trial) JudgeAndStress(ctx context.Context, suite Suite, earlier problem.Case) (*Report, error) {
	tr := &trialRun{Trial: t}
	return tr.runStages(ctx, tr.retrying(earlier), tr.scoring(suite), tr.searching(false), tr.shrinkFound, tr.auditPassed)
}

// A trialRun holds the state of one call of Judge or Stress.
type trialRun struct {
	Trial
	runsEveryTest bool
	skipsRepeats  bool // in a search; each test of a suite needs its own row
	hangs         bool // a tiny test has timed out
	report        Report
	passed        passedTests
	tried         inputSet // of the tests that did not fail
}

// A stage adds to the report. It does nothing if the report leaves it nothing to do.
type stage func(context.Context) error

func (tr *trialRun) runStages(ctx context.Context, stages ...stage) (*Report, error) {
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return &tr.report, err
		}
	}
	tr.report.setVerdict()
	return &tr.report, nil
}

func (tr *trialRun) reportProgress(share float64, key string, pairs ...any) {
	if tr.Progress != nil {
		tr.report.Doing, tr.report.Share = text.New(key, pairs...), min(share, 1)
		tr.Progress(&tr.report)
	}
}

// trying runs tests until one fails.
func (tr *trialRun) trying(tests []Test) stage {
	return func(ctx context.Context) error {
		for _, test := range tests {
			tr.reportProgress(0, "trial.doing.earlier")
			result, err := tr.runTest(ctx, test)
			if err != nil {
				return err
			}
			if result.Verdict.Failed() {
				tr.report.addFailure(result)
				return tr.explain(ctx, result)
			}
		}
		return nil
	}
}

// retrying shows an earlier failure in the report's Smallest, but does not count it as
// found. The later stages run as usual, so it cannot hide a smaller one.
func (tr *trialRun) retrying(earlier problem.Case) stage {
	return func(ctx context.Context) error {
		if earlier == nil {
			return nil
		}
		err := tr.trying([]Test{{Input: earlier.Text()}})(ctx)
		tr.report.Found = nil
		return err
	}
}
