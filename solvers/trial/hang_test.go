package trial_test

import (
	"strings"
	"testing"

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
