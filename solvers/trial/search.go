package trial

import (
	"context"
	"strconv"
	"time"

	"ringside/solvers/trial/internal/searchorder"
)

// searching runs ever larger tests until one fails or the time is up. After the
// largest it stops, unless it is told to start again. No input is run or counted twice.
func (tr *trialRun) searching(again bool) stage {
	return func(ctx context.Context) error {
		report := &tr.report
		// If no test of the suite could be judged, neither can these.
		if report.Found != nil || report.Undecided != nil && report.Slowest == nil {
			return nil
		}
		tr.skipsRepeats = true
		tests, began := searchorder.New(tr.Problem, tr.Seed), time.Now()
		share := func(number int) (done float64) {
			if tr.SearchFor > 0 {
				done = float64(time.Since(began)) / float64(tr.SearchFor)
			}
			if !again {
				done = max(done, float64(number)/float64(tests.Length()))
			}
			return done
		}
		testAt := func(number int) (Test, bool) {
			test := Test{Name: strconv.Itoa(number + 1), Recipe: tests.Recipe(number)}
			if test.Recipe == nil {
				test.Input = []byte(tr.Problem.Samples[number].Input)
			}
			return test, number == 0 || share(number) < 1
		}

		tr.reportProgress(0, "trial.doing.searching", "count", 0)
		_, failure, err := tr.runUntilFailure(ctx, testAt, func(number int, result *Result) {
			if result.Verdict == Accepted {
				report.Searched++
			}
			report.Covered = number+1 >= tests.Length()
			tr.reportProgress(share(number+1), "trial.doing.searching", "count", report.Searched)
		})
		if failure != nil {
			report.addFailure(failure)
		}
		return err
	}
}
