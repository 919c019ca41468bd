package trial_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"ringside/solvers/problem"
	"ringside/solvers/trial"
)

func TestFailuresAreShrunk(t *testing.T) {
	for _, verdict := range []trial.Verdict{trial.Time, trial.Memory, trial.Output, trial.Crash} {
		report := stressed(t, trialOf(from(33, ends(verdict))))
		if want := "33\n" + strings.Repeat("j", 33) + "\n"; string(report.Smallest.Input) != want || !report.Minimal || report.Verdict != verdict {
			t.Errorf("%s: got %s on %q, minimal %v", verdict, report.Verdict, report.Smallest.Input, report.Minimal)
		}
		explanation(t, report.Smallest)
	}
}

func TestASearchThatFindsNothing(t *testing.T) {
	inputs := map[string]bool{}
	report := stressed(t, trialOf(func(keys string, _ trial.Job, run *trial.Run) {
		inputs[keys], run.Output = true, append(run.Output, ' ')
	}))
	if report.Verdict != trial.Accepted || !report.Covered || report.Searched != len(inputs) || len(inputs) < 250 || report.Warning != nil {
		t.Errorf("%d inputs, and %+v", len(inputs), report)
	}
	together := trialOf(right)
	together.Jobs = 7
	if count := stressed(t, together).Searched; count != report.Searched {
		t.Errorf("seven jobs count %d tests, and one %d", count, report.Searched)
	}
}

func TestASearchRepeatsNeitherItselfNorTheSuite(t *testing.T) {
	seen := map[string]bool{}
	report, err := trialOf(func(keys string, job trial.Job, _ *trial.Run) {
		if seen[keys] && !job.Checked {
			t.Errorf("%s is run again", keys)
		}
		seen[keys] = true
	}).JudgeAndStress(t.Context(), trial.SuiteOf(staged), nil)
	if err != nil || !report.Covered || len(report.Tests)+report.Searched != len(seen) {
		t.Errorf("got %v after %d inputs, with %+v", err, len(seen), report)
	}
}

func TestTheResultDoesNotDependOnTheJobs(t *testing.T) {
	catch := func(seed uint64, jobs int) string {
		tr := trialOf(from(30, wrong))
		tr.Seed, tr.Jobs = seed, jobs
		report := stressed(t, tr)
		return report.Found.Name + ": " + string(report.Found.Input) + string(report.Smallest.Input)
	}
	if one, seven, other := catch(7, 1), catch(7, 7), catch(8, 1); one != seven || one == other {
		t.Errorf("one job gives %q, seven %q, and another seed %q", one, seven, other)
	}
}

func TestShrinkingKeepsToOneBugAndRunsACandidateOnce(t *testing.T) {
	runs := map[string]int{}
	report := stressed(t, trialOf(func(keys string, job trial.Job, run *trial.Run) {
		if !job.Checked {
			runs[keys]++
		}
		*run = trial.Run{Ending: trial.Crash, Status: "exit status 3"}
		if len(keys) < 4 {
			run.Status = "exit status 4"
		}
	}))
	if string(report.Smallest.Input) != "4\njjjj\n" || runs["j"] != 1 {
		t.Errorf("got %q, after %v", report.Smallest.Input, runs)
	}
}

func TestASlowProgramIsShrunkUnderItsWholeLimit(t *testing.T) {
	report := stressed(t, trialOf(func(keys string, job trial.Job, run *trial.Run) {
		if 50*run.CPU > job.Limits.CPU {
			ends(trial.Time)(job, run)
		}
	}))
	if !strings.HasPrefix(string(report.Smallest.Input), "41\n") {
		t.Errorf("got %q, but 41 keys are the fewest that take over 2 s", report.Smallest.Input)
	}
}

func TestShrinkingKeepsTheBestWhenStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	failures := 0
	report, err := trialOf(from(3, func(job trial.Job, run *trial.Run) {
		wrong(job, run)
		failures++
		if failures == 3 {
			stop()
		}
	})).Stress(ctx)
	if !errors.Is(err, context.Canceled) || report.Minimal || report.Smallest == report.Found || failures != 3 {
		t.Errorf("got %v and %+v after %d failures", err, report, failures)
	}
}

func TestJudgeAndStress(t *testing.T) {
	examine := func(p program, earlier problem.Case) *trial.Report {
		report, err := trialOf(p).JudgeAndStress(t.Context(), trial.SuiteOf(staged), earlier)
		if err != nil {
			t.Fatal(err)
		}
		return report
	}
	var order []string
	only := func(failing func(keys string) bool) program {
		order = nil
		return func(keys string, job trial.Job, run *trial.Run) {
			order = append(order, keys)
			if failing(keys) {
				wrong(job, run)
			}
		}
	}

	report := examine(only(func(keys string) bool { return len(keys) == 3 }), nil)
	if want := "Score: 100 of 100 on the suite, but the program fails on another legal input."; said(t, report.Summary) != want ||
		report.Verdict != trial.Wrong || string(report.Smallest.Input) != "3\njjj\n" {
		t.Errorf("the search goes on after the suite: %s %s", said(t, report.Summary), report.Verdict)
	}

	const rare = "ojiojiojiojiojiojiojij"
	earlier := caseOf(t, "22\n"+rare+"\n")
	report = examine(only(func(keys string) bool { return keys == rare }), earlier)
	if order[0] != rare || report.Verdict != trial.Wrong || report.Score != 100 || string(report.Smallest.Input) != string(earlier.Text()) {
		t.Errorf("the earlier case still fails: %s first, then %s", order[0], report.Verdict)
	}
	report = examine(only(func(string) bool { return false }), earlier)
	if order[0] != rare || report.Verdict != trial.Accepted || report.Found != nil || !report.Covered {
		t.Errorf("the earlier case is mended: %s first, then %s", order[0], report.Verdict)
	}

	large := caseOf(t, "500\n"+strings.Repeat("joi", 166)+"jo\n")
	for name, size := range map[string]int{"the suite": 6, "the search": 3} {
		report = examine(only(func(keys string) bool { return len(keys) == 500 || len(keys) == size }), large)
		if len(report.Smallest.Input) > 10 {
			t.Errorf("the earlier case hides the smaller one of %s: %q", name, report.Smallest.Input)
		}
	}

	report = examine(from(0, ends(trial.Compile)), earlier)
	if report.Verdict != trial.Compile || report.Tests[0].Verdict != trial.Skipped {
		t.Errorf("it no longer compiles: %s, %s", report.Verdict, verdicts(report))
	}
}
