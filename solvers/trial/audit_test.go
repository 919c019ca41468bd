package trial_test

import (
	"testing"
	"testing/synctest"
	"time"

	"ringside/solvers/trial"
)

func TestSlowCheckedRunsCutTheAuditShortButReachTheLargestTest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const compiling, eachRun = time.Minute, 2 * time.Second
		var audited []int
		report := judged(t, trialOf(func(keys string, job trial.Job, run *trial.Run) {
			if !job.Checked {
				return
			}
			if audited = append(audited, len(keys)); len(audited) == 1 {
				time.Sleep(compiling)
			}
			time.Sleep(eachRun)
			from(300, caught(nil))(keys, job, run)
		}))
		if len(audited) != 4 || report.Warning == nil || report.Warning.Name != "07" {
			t.Errorf("audited inputs of %v keys, with the warning %+v; want three small ones, and a warning on the largest", audited, report.Warning)
		}
	})
}
