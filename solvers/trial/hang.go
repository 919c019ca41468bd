package trial

import (
	"context"
	"slices"
	"time"
)

// Grade runs every test, so one endless loop could keep a class waiting for minutes. Once a program
// is known to hang, the tests that would end at once or never get a short limit, if no points are at stake.

const (
	// instantInput is a size in bytes at which even a slow solution takes no time.
	instantInput        = 512
	shortCPU, shortWall = 250 * time.Millisecond, 2 * time.Second
	// startRoom stretches the short limit for a program that is slow to start, as Python is on a slow machine.
	startRoom = 4
)

func isHang(failure *Result) bool {
	return failure.Verdict == Time && len(failure.Input) <= instantInput
}

// runIfHopeless runs a test under the short limit if it is tiny, or if the program has passed none. Otherwise it returns nil.
func (tr *trialRun) runIfHopeless(ctx context.Context, suite Suite, index int) (*Result, error) {
	if !tr.hangs || tr.report.canEarnPoints(index) {
		return nil, nil
	}
	test := suite.Tests[index]
	_, input, err := test.load(tr.Problem)
	hasPassed := slices.ContainsFunc(tr.report.Tests, func(r Result) bool { return r.Verdict == Accepted })
	if err != nil || hasPassed && len(input) > instantInput {
		return nil, err
	}
	hurried := tr.Trial
	cpu := max(shortCPU, startRoom*tr.report.quickestPass())
	hurried.Limits.CPU, hurried.Limits.Wall = min(tr.Limits.CPU, cpu), min(tr.Limits.Wall, max(shortWall, 2*cpu))
	return hurried.runTest(ctx, test)
}

// quickestPass is the least time of the tests that have passed, or 0 if none has.
func (r *Report) quickestPass() (least time.Duration) {
	for _, test := range r.Tests {
		if test.Verdict == Accepted && (least == 0 || test.Run.CPU < least) {
			least = test.Run.CPU
		}
	}
	return least
}
