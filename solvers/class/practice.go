package class

import (
	"math"
	"strconv"

	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// GradePractice marks the answers that a student handed in. The questions share 100 points evenly.
func GradePractice(handedIn link.State, c problem.Case) Result {
	tally := handedIn.Practice.Answers.Tally(c.Layout(), problem.RightGuesses(c, c.Solve()))
	r := Result{
		Verdict: trial.Wrong, Score: math.Round(1e4*float64(tally.Right)/float64(tally.Total)) / 100, Passed: tally.Right, Tests: tally.Total,
		Remark: text.New("class.practice", "right", tally.Right, "wrong", tally.Wrong, "skipped", tally.Skipped, "open", tally.Total-tally.Done()),
	}
	if tally.Right == tally.Total {
		r.Verdict = trial.Accepted
	}
	if tally.Wrong > 0 {
		r.Cause = Cause{"practice " + hash(c.Text()) + " " + strconv.Itoa(tally.FirstWrong), text.New("class.group.question", "step", tally.FirstWrong)}
	}
	if len(handedIn.Input) <= largestText && len(handedIn.Practice.Answers) <= largestText {
		r.Case = &link.State{Input: handedIn.Input, Recipe: handedIn.Recipe, Practice: handedIn.Practice}
	}
	return r
}
