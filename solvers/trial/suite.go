package trial

import (
	"context"
	"slices"
	"strconv"

	"ringside/solvers"
	"ringside/solvers/problem"
)

// Suite is a list of tests in the order in which they run. A test is skipped
// once all its subtasks are lost. Without subtasks every test runs, and together
// they are worth 100 points.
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

// Subtask gives its points to a program that passes all its tests.
type Subtask struct {
	Points float64
	Tests  []int // indexes into the suite's, in rising order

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
			due := report.pendingTests(len(suite.Subtasks) > 0)
			tr.reportScore()
			if len(due) == 0 {
				return nil
			}
			testAt := func(index int) (Test, bool) {
				if index == len(due) {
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
	if failure.Verdict == Compile {
		return nil // it is no test's failure
	}
	// The row is shown at once, since explaining may have to wait for a compiler.
	tr.report.Tests[test] = *failure.withoutData()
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
	whole := Subtask{Points: 100}
	for i, test := range suite.Tests {
		r.Tests = append(r.Tests, Result{Name: test.Name, Recipe: test.Recipe})
		whole.Tests = append(whole.Tests, i)
	}
	r.Subtasks = slices.Clone(suite.Subtasks)
	if len(r.Subtasks) == 0 {
		r.Subtasks = []Subtask{whole}
	}
}

// pendingTests lists the tests that are still to run, and marks as skipped those
// that no longer need to.
func (r *Report) pendingTests(skipLost bool) (due []int) {
	r.addUpScore()
	matters := make([]bool, len(r.Tests))
	for _, subtask := range r.Subtasks {
		for _, test := range subtask.Tests {
			matters[test] = matters[test] || !skipLost || !subtask.Verdict.Failed()
		}
	}
	compiles := r.Found == nil || r.Found.Verdict != Compile
	for i := range r.Tests {
		switch {
		case r.Tests[i].Verdict != "":
		case matters[i] && compiles:
			due = append(due, i)
		default:
			r.Tests[i].Verdict = Skipped
		}
	}
	return due
}
