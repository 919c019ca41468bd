package trial_test

import (
	"strings"
	"testing"
	"time"

	"ringside/solvers/trial"
)

func TestAHangCostsTheWholeLimitOnlyWhereItCouldMatter(t *testing.T) {
	suite := trial.Suite{Subtasks: []trial.Subtask{{Points: 50, Tests: []int{0, 1, 2, 3, 4}}, {Points: 50, Tests: []int{5}}}}
	large := "600\n" + strings.Repeat("o", 600) + "\n"
	for _, input := range []string{"1\no\n", large, "1\nj\n", "2\noo\n", large, "3\nooo\n"} {
		suite.Tests = append(suite.Tests, trial.Test{Input: []byte(input)})
	}
	tr := trialOf(func(keys string, job trial.Job, run *trial.Run) {
		if strings.Contains(keys, "o") {
			ends(trial.Time)(job, run)
		}
	})
	report, err := tr.Grade(t.Context(), suite)
	var times []string
	for _, test := range report.Tests {
		times = append(times, string(test.Verdict)+":"+test.Run.CPU.String())
	}
	if got := strings.Join(times, " "); err != nil || got != "time:2s time:250ms accepted:1ms time:250ms time:2s time:2s" {
		t.Errorf("%s, %v", got, err)
	}
}

func TestASlowStartIsNotTakenForAHang(t *testing.T) {
	const start = 400 * time.Millisecond
	suite := trial.Suite{Subtasks: []trial.Subtask{{Points: 100, Tests: []int{0, 1, 2, 3}}}}
	for _, input := range []string{"1\nj\n", "1\no\n", "1\ni\n", "2\noo\n"} {
		suite.Tests = append(suite.Tests, trial.Test{Input: []byte(input)})
	}
	report, err := trialOf(func(keys string, job trial.Job, run *trial.Run) {
		if run.CPU = start; strings.Contains(keys, "o") || job.Limits.CPU < start {
			ends(trial.Time)(job, run)
		}
	}).Grade(t.Context(), suite)
	if got := verdicts(report); err != nil || got != "accepted time accepted time" {
		t.Errorf("%s, %v", got, err)
	}
}
