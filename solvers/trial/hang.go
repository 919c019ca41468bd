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
	hurried.Limits.CPU, hurried.Limits.Wall = min(tr.Limits.CPU, shortCPU), min(tr.Limits.Wall, shortWall)
	return hurried.runTest(ctx, test)
}
