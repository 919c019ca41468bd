package trial

import (
	"context"
	"slices"
	"sync"
	"time"

	"ringside/solvers/trial/internal/diagnose"
)

// An audit runs tests that a program has passed in the checked build, to find undefined
// behaviour that did no harm this time.

// passedTests are those worth a run in the checked build: small ones, which are
// cheap, and the largest, which reach the ends of the arrays.
type passedTests struct {
	small             []Test
	longest, heaviest Test // by input, and by the memory that the program used
	size, memory      int64
}

// mostAudited bounds the small tests, of which a search passes hundreds.
const mostAudited = 48

// auditFor bounds the time for them. It matters to a program that does much work whatever
// its input, such as filling a table.
const auditFor = 3 * time.Second

func (p *passedTests) add(test Test, result *Result) {
	size := int64(len(result.Input))
	if size <= smallInput && len(p.small) < 100*mostAudited {
		p.small = append(p.small, test)
	}
	if size > p.size {
		p.longest, p.size = test, size
	}
	if size > smallInput && result.Run.Memory > p.memory {
		p.heaviest, p.memory = test, result.Run.Memory
	}
}

// smallChoice spreads evenly over the small tests.
func (p *passedTests) smallChoice() (tests []Test) {
	count := min(len(p.small), mostAudited)
	for i := range count {
		tests = append(tests, p.small[i*len(p.small)/count])
	}
	return tests
}

// largest leaves out the tests that are done.
func (p *passedTests) largest(done []Test) (tests []Test) {
	for _, large := range []Test{p.longest, p.heaviest} {
		isSame := func(test Test) bool { return test.Name == large.Name && test.Recipe == large.Recipe }
		if (large.Recipe != nil || large.Input != nil) && !slices.ContainsFunc(slices.Concat(done, tests), isSame) {
			tests = append(tests, large)
		}
	}
	return tests
}

// auditPassed looks for undefined behaviour in a program that has failed no test.
func (tr *trialRun) auditPassed(ctx context.Context) error {
	if tr.report.Found != nil || tr.report.Warning != nil {
		return nil
	}
	small, done := tr.passed.smallChoice(), 0
	var deadline time.Time
	for done < len(small) && (done == 0 || time.Now().Before(deadline)) {
		tr.reportProgress(float64(done)/float64(len(small)+1), "trial.doing.auditing")
		batch := small[done:min(done+max(tr.Jobs, 1), len(small))]
		if isOver, err := tr.auditTogether(ctx, batch); isOver {
			return err
		}
		if done == 0 { // the first runs may have waited for the compiler
			deadline = time.Now().Add(auditFor)
		}
		done += len(batch)
	}
	for batch := range slices.Chunk(tr.passed.largest(small[:done]), max(tr.Jobs, 1)) {
		tr.reportProgress(float64(len(small))/float64(len(small)+1), "trial.doing.auditing")
		if isOver, err := tr.auditTogether(ctx, batch); isOver {
			return err
		}
	}
	return nil
}

// auditTogether runs some tests at once, and says whether the audit ends with them.
func (tr *trialRun) auditTogether(ctx context.Context, tests []Test) (isOver bool, err error) {
	audits := make([]audited, len(tests))
	var running sync.WaitGroup
	for i, test := range tests {
		running.Go(func() { audits[i] = tr.auditTest(ctx, test) })
	}
	running.Wait()
	for _, a := range audits {
		// A checked build that is missing, or too slow here, will be so on the rest.
		if a.err != nil || a.warning != nil || a.ending == Skipped || a.ending == Time {
			tr.report.Warning = a.warning
			return true, a.err
		}
	}
	return false, nil
}

type audited struct {
	warning *Result
	ending  Verdict
	err     error
}

func (t Trial) auditTest(ctx context.Context, test Test) audited {
	c, input, err := test.load(t.Problem)
	if err != nil {
		return audited{err: err}
	}
	caught, checked, err := t.runChecked(ctx, input, t.Limits.widened(checkedRoom))
	if caught.Kind != diagnose.Undefined {
		return audited{nil, checked.Ending, err}
	}
	answer := c.Solve()
	warning := &Result{
		Name: test.Name, Recipe: test.Recipe, Verdict: Accepted,
		parsed: c, Input: input, Answer: answer, Output: answer, finding: caught,
	}
	t.describe(warning)
	return audited{warning: warning}
}

// audit does the same for one right answer.
func (t Trial) audit(ctx context.Context, r *Result) error {
	caught, _, err := t.runChecked(ctx, r.Input, t.Limits.widened(checkedRoom))
	if caught.Kind == diagnose.Undefined {
		r.finding = caught
		t.describe(r)
	}
	return err
}
