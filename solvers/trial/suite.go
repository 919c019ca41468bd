package trial

import (
	"context"
	"slices"
	"strconv"

	"ringside/solvers"
	"ringside/solvers/problem"
)

// Suite is a list of tests in the order in which they run. A test is skipped
// once it can earn no points.
type Suite struct {
	Tests    []Test
	Subtasks []Subtask
}

// Test is a recipe, or else an input that the program gets byte for byte.
type Test struct {
	Name   string
	Recipe *problem.Recipe
	Input  []byte
}

// Subtask gives its points to a program that passes all its tests. One with no tests gives them to all.
type Subtask struct {
	Points float64
	Tests  []int // indexes into the suite's, in rising order
	// Shares, if not nil, has for each of those tests the part of the points that it earns by itself.
	Shares []float64

	// A report fills these in.
	Earned  float64
	Verdict Verdict
}

// SuiteOf returns a problem's own suite, with the names and groups that
// checker.WriteSuite gives it. The samples belong to the first subtask.
func SuiteOf(p *problem.Problem) Suite {
	var suite Suite
	var group []int
	add := func(test Test) {
		test.Name = strconv.Itoa(len(suite.Tests) + 1)
		if len(test.Name) == 1 {
			test.Name = "0" + test.Name
		}
		group = append(group, len(suite.Tests))
		suite.Tests = append(suite.Tests, test)
	}
	for _, sample := range p.Samples {
		add(Test{Input: []byte(sample.Input)})
	}
	for _, subtask := range p.Suite() {
		for _, recipe := range subtask.Tests {
			add(Test{Recipe: &recipe})
		}
		suite.Subtasks = append(suite.Subtasks, Subtask{Points: float64(subtask.Points), Tests: group})
		group = nil
	}
	return suite
}

func (test Test) load(p *problem.Problem) (problem.Case, []byte, error) {
	if test.Recipe != nil {
		c, fault := p.Generate(*test.Recipe)
		if fault != nil {
			return nil, nil, fault
		}
		return c, c.Text(), nil
	}
	in, fault := solvers.Read(test.Input, p)
	if fault != nil {
		return nil, nil, fault
	}
	return in.Case, test.Input, nil
}

// scoring fills in the report's table.
func (tr *trialRun) scoring(suite Suite) stage {
	return func(ctx context.Context) error {
		report := &tr.report
		report.initTable(suite)
		for {
			due := report.pendingTests(tr.runsEveryTest)
			tr.reportScore()
			if len(due) == 0 {
				return nil
			}
			if result, err := tr.runIfHopeless(ctx, suite, due[0]); err != nil {
				return err
			} else if result != nil {
				report.Tests[due[0]] = *result.withoutData()
				continue
			}
			testAt := func(index int) (Test, bool) {
				if index == len(due) || index > 0 && tr.hangs {
					return Test{}, false
				}
				return suite.Tests[due[index]], true
			}
			index, failure, err := tr.runUntilFailure(ctx, testAt, func(index int, result *Result) {
				report.Tests[due[index]] = *result.withoutData()
				tr.reportScore()
			})
			if err != nil {
				return err
			}
			if failure != nil {
				if err := tr.recordFailure(ctx, due[index], failure); err != nil {
					return err
				}
			}
		}
	}
}

func (tr *trialRun) recordFailure(ctx context.Context, test int, failure *Result) error {
	tr.report.addFailure(failure)
	tr.hangs = tr.hangs || tr.runsEveryTest && isHang(failure)
	if failure.Verdict == Compile {
		return nil // it is no test's failure
	}
	// The row is shown at once, since explaining may have to wait for a compiler.
	tr.report.Tests[test] = *failure.withoutData()
	if tr.runsEveryTest && failure != tr.report.Found {
		return nil // explaining each would double the runs
	}
	tr.reportScore()
	err := tr.explain(ctx, failure)
	tr.report.Tests[test] = *failure.withoutData()
	return err
}

func (tr *trialRun) reportScore() {
	tr.report.addUpScore()
	done := 0
	for _, test := range tr.report.Tests {
		if test.Verdict != "" {
			done++
		}
	}
	total := len(tr.report.Tests)
	tr.reportProgress(float64(done)/float64(max(total, 1)), "trial.doing.judging", "count", done, "total", total)
}

func (r *Report) initTable(suite Suite) {
	for _, test := range suite.Tests {
		r.Tests = append(r.Tests, Result{Name: test.Name, Recipe: test.Recipe})
	}
	r.Subtasks = slices.Clone(suite.Subtasks)
}

// pendingTests lists the tests that are still to run, and marks as skipped those
// that no longer need to.
func (r *Report) pendingTests(everyTest bool) (due []int) {
	r.addUpScore()
	compiles := r.Found == nil || r.Found.Verdict != Compile
	for i := range r.Tests {
		switch {
		case r.Tests[i].Verdict != "":
		case compiles && (everyTest || r.canEarnPoints(i)):
			due = append(due, i)
		default:
			r.Tests[i].Verdict = Skipped
		}
	}
	return due
}

func (r *Report) canEarnPoints(test int) bool {
	return slices.ContainsFunc(r.Subtasks, func(s Subtask) bool {
		_, holdsTest := slices.BinarySearch(s.Tests, test)
		return holdsTest && (s.Shares != nil || !s.Verdict.Failed())
	})
}
