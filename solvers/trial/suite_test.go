package trial_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/trial"
)

func TestScores(t *testing.T) {
	const ok = "accepted "
	for name, c := range map[string]struct {
		program        program
		tests, summary string
		verdict        trial.Verdict
	}{
		"right": {right, strings.Repeat(ok, 7), "Score: 100 of 100.", trial.Accepted},
		"slow":  {from(50, ends(trial.Time)), ok + ok + ok + ok + "time " + ok + "time", "Score: 31 of 100.", trial.Time},
		"wrong": {from(4, wrong), "wrong skipped skipped wrong skipped wrong skipped", "Score: 0 of 100.", trial.Wrong},
		"the first failure names the verdict": {
			func(keys string, job trial.Job, run *trial.Run) {
				from(50, wrong)(keys, job, run)
				from(300, ends(trial.Memory))(keys, job, run)
			},
			ok + ok + ok + ok + "wrong " + ok + "memory", "Score: 31 of 100.", trial.Wrong,
		},
		"beyond the runner": {from(50, doubted(ends(trial.Unknown))), ok + ok + ok + ok + "unknown " + ok + "unknown", "5 passed, 2 not judged.", trial.Unknown},
		"a doubt spares a failure, and lets a pass stand": {
			func(keys string, job trial.Job, run *trial.Run) {
				from(0, doubted(func(trial.Job, *trial.Run) {}))(keys, job, run)
				from(300, wrong)(keys, job, run)
			},
			strings.Repeat(ok, 6) + "unknown", "6 passed, 1 not judged.", trial.Unknown,
		},
		"a sure failure beside an open test": {
			func(keys string, job trial.Job, run *trial.Run) {
				from(50, wrong)(keys, job, run)
				from(300, doubted(ends(trial.Unknown)))(keys, job, run)
			},
			ok + ok + ok + ok + "wrong " + ok + "unknown", "5 passed, 1 failed, 1 not judged.", trial.Wrong,
		},
		"does not compile":   {from(0, ends(trial.Compile)), strings.Repeat("skipped ", 7), "Score: 0 of 100.", trial.Compile},
		"wrong by bad index": {from(300, caught(wrong)), strings.Repeat(ok, 6) + "crash", "Score: 64 of 100.", trial.Crash},
		"right by luck":      {from(10, caught(nil)), strings.Repeat(ok, 7), "Score: 100 of 100.", trial.Accepted},
	} {
		for _, jobs := range []int{0, 5} {
			tr := trialOf(c.program)
			tr.Jobs = jobs
			report := judged(t, tr)
			if got := verdicts(report); got != strings.TrimSpace(c.tests) || said(t, report.Summary) != c.summary || report.Verdict != c.verdict {
				t.Errorf("%s, %d jobs: %s; %s %s", name, jobs, got, said(t, report.Summary), report.Verdict)
			}
		}
	}
}

func TestOtherPeoplesSuites(t *testing.T) {
	suite := trial.Suite{Tests: []trial.Test{{Input: []byte("1\r\nj")}, {Input: []byte("3\njjj\n")}, {Input: []byte("2\njo\n")}}}
	tr := trialOf(func(keys string, job trial.Job, run *trial.Run) {
		if keys == "jjj" || keys == "j" && string(job.Input) != "1\r\nj" {
			wrong(job, run)
		}
	})
	suite.Subtasks = []trial.Subtask{{Points: 100, Tests: []int{0, 1, 2}, Shares: []float64{10, 20, 70}}}
	report, err := tr.Judge(t.Context(), suite)
	if err != nil || verdicts(report) != "accepted wrong accepted" || report.Score != 80 {
		t.Errorf("with points for each test: %s, %v, %v", verdicts(report), report.Score, err)
	}

	// The last test is in a lost subtask, but also in one that is not.
	suite.Subtasks = []trial.Subtask{{Points: 0.1, Tests: []int{0}}, {Points: 9, Tests: []int{1, 2}}, {Points: 0.2, Tests: []int{0, 2}}}
	report, err = tr.Judge(t.Context(), suite)
	if err != nil || verdicts(report) != "accepted wrong accepted" || said(t, report.Summary) != "Score: 0.3 of 9.3." || suite.Subtasks[0].Earned != 0 {
		t.Errorf("with shared tests: %s, %s %v", verdicts(report), said(t, report.Summary), err)
	}
}

func TestTheTableFillsInAsItGoes(t *testing.T) {
	tr := trialOf(right)
	var scores []float64
	var rows []string
	tr.Progress = func(report *trial.Report) {
		said(t, report.Doing)
		scores, rows = append(scores, report.Score), append(rows, verdicts(report))
	}
	report := judged(t, tr)
	rows = slices.Compact(rows)
	if len(rows) != 8 || strings.TrimSpace(rows[0]) != "" || !slices.Equal(slices.Compact(scores), []float64{0, 31, 64, 100}) {
		t.Errorf("saw %q and %v", rows, scores)
	}
	if report.Slowest.Name != "07" || report.Largest.Name != "02" {
		t.Errorf("the slowest is %s and the largest %s", report.Slowest.Name, report.Largest.Name)
	}
}

func TestCancellingKeepsWhatWasJudged(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	report, err := trialOf(from(50, func(trial.Job, *trial.Run) { cancel() })).JudgeAndStress(ctx, trial.SuiteOf(staged), nil)
	if !errors.Is(err, context.Canceled) || report.Score != 31 || report.Verdict != "" || report.Tests[4].Verdict != "" {
		t.Errorf("got %v with %s, %v points, verdict %q", err, verdicts(report), report.Score, report.Verdict)
	}
}

func TestATimeOutBesideOthersIsTriedAlone(t *testing.T) {
	var runs atomic.Int32
	tr := trialOf(from(300, func(job trial.Job, run *trial.Run) {
		if runs.Add(1) == 1 {
			ends(trial.Time)(job, run)
		}
	}))
	tr.Jobs = 2
	if report := judged(t, tr); report.Verdict != trial.Accepted || report.Score != 100 {
		t.Error(verdicts(report))
	}
}

func TestTheExportedSuiteIsTheOneThatIsJudged(t *testing.T) {
	files := map[string]string{}
	err := checker.WriteSuite(staged, func(name string, content []byte) error {
		files[name] = string(content)
		return nil
	})
	suite, limits := trial.SuiteOf(staged), trial.DefaultLimits()
	if err != nil || len(files) != 2*len(suite.Tests)+1 {
		t.Fatalf("%d files, %v", len(files), err)
	}
	for _, test := range suite.Tests {
		if test.Recipe != nil {
			c, _ := solvers.Generate(*test.Recipe)
			test.Input = c.Text()
		}
		if files[test.Name+".in"] != string(test.Input) || files[test.Name+".out"] != string(caseOf(t, string(test.Input)).Solve()) {
			t.Errorf("test %s differs", test.Name)
		}
	}
	want := fmt.Sprintf("groups = 1-3,4-5,6-7\nweights = 31,33,36\ntime = %v\nmemory = %d\n", limits.CPU.Seconds(), limits.Memory>>20)
	if files["joi.properties"] != want {
		t.Error(files["joi.properties"])
	}
}
