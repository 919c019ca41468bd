package trial

import (
	"math"
	"slices"
	"strconv"

	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial/internal/diagnose"
)

// Report is all that a trial has learnt.
type Report struct {
	Doing text.Message // the stage under way
	Share float64      // how much of that is done, from 0 to 1

	// Verdict is set at the end. It is that of the first failure, in the suite if
	// there is one; else Unknown if any test's is.
	Verdict Verdict

	Tests       []Result // the suite's, without their inputs and outputs
	Subtasks    []Subtask
	Score, Open float64      // the points earned, and those that hang on Unknown tests
	Summary     text.Message // on the score

	Searched int  // the new inputs that the search passed
	Covered  bool // they reached every preset in every shape

	// Found is the first failure, and Smallest the simplest input that fails
	// in the same way. Both are nil if there is none.
	Found, Smallest *Result
	Minimal         bool // shrinking ran out of moves, not of time

	Warning          *Result // a right answer in spite of undefined behaviour
	Slowest, Largest *Result // the passed tests that took the most CPU time and memory

	Undecided *Result // the first test whose verdict is Unknown
}

// Result is the program's result on one input.
type Result struct {
	Name    string
	Recipe  *problem.Recipe // unless the input is a sample, shrunk or someone else's
	Verdict Verdict
	Run     Run // in the plain build

	Input, Answer []byte
	// Output is what a judge would read, from ID.out if FromFile is set. Bytes
	// that would go unseen have a visible character in their place.
	Output   []byte
	FromFile bool
	View     problem.View // the first wrong step, with what decides it in sight
	// Difference is where Output first differs from Answer, or nil.
	Difference *Difference
	// Prints is standard output. After a time-out or a crash it includes what the program
	// had not flushed, if the checked build could show that.
	Prints []byte

	Summary text.Message // starts with the verdict
	Details []text.Message
	// File and Line say where in the source it went wrong. Line is 0 if that is unknown.
	File string
	Line int

	parsed        problem.Case
	symptom       symptom
	explained     bool
	finding       diagnose.Finding
	checkMessages []text.Message // the check's summary, then its reasons
}

// A Difference has the bytes of the first wrong step. A span is empty where something is missing.
type Difference struct{ Output, Answer checker.Span }

// A symptom is how the plain build failed. Shrinking keeps to one, so as not to
// drift to another bug.
type symptom struct {
	verdict Verdict
	status  string
	line    int
}

// withoutData leaves out all that is large.
func (r Result) withoutData() *Result {
	r.parsed, r.Input, r.Answer, r.Output, r.Prints = nil, nil, nil, nil, nil
	r.Run.Output, r.Run.Errors, r.Run.Files = nil, nil, nil
	r.View = problem.View{}
	return &r
}

// addFailure keeps the first failure. Only a retried input can be in Smallest before it.
func (r *Report) addFailure(result *Result) {
	if r.Found != nil {
		return
	}
	r.Found = result
	if r.Smallest == nil || len(result.Input) < len(r.Smallest.Input) {
		r.Smallest = result
	}
}

func (r *Report) addPass(result *Result) {
	if r.Slowest == nil || result.Run.CPU > r.Slowest.Run.CPU {
		r.Slowest = result.withoutData()
	}
	if r.Largest == nil || result.Run.Memory > r.Largest.Run.Memory {
		r.Largest = result.withoutData()
	}
	if r.Warning == nil && result.finding.Kind == diagnose.Undefined {
		r.Warning = result
	}
}

func (r *Report) setVerdict() {
	r.Doing, r.Share = text.Message{}, 1
	failed := slices.IndexFunc(r.Tests, func(test Result) bool { return test.Verdict.Failed() })
	switch {
	case failed >= 0:
		r.Verdict = r.Tests[failed].Verdict
	case r.Smallest != nil:
		r.Verdict = r.Smallest.Verdict
		if r.Tests != nil && r.Verdict != Compile {
			r.Summary.Key += ".butFails"
		}
	case r.Undecided != nil:
		r.Verdict = Unknown
	default:
		r.Verdict = Accepted
	}
}

// addUpScore scores the subtasks as far as their tests have run.
func (r *Report) addUpScore() {
	total := 0.0
	r.Score, r.Open = 0, 0
	for i := range r.Subtasks {
		subtask := &r.Subtasks[i]
		subtask.Verdict, subtask.Earned = r.verdictOf(subtask.Tests), 0
		switch {
		case subtask.Verdict == Accepted:
			subtask.Earned = subtask.Points
		case subtask.Shares != nil:
			subtask.Earned = r.sharesWith(Accepted, subtask)
			r.Open += r.sharesWith(Unknown, subtask)
		case subtask.Verdict == Unknown:
			r.Open += subtask.Points
		}
		r.Score, total = r.Score+subtask.Earned, total+subtask.Points
	}
	r.Score, r.Open = rounded(r.Score), rounded(r.Open)
	r.Summary = text.New("trial.score", "score", points(r.Score), "total", points(total))
	if r.Open > 0 {
		count := map[Verdict]int{}
		failed := 0
		for _, test := range r.Tests {
			count[test.Verdict]++
			if test.Verdict.Failed() {
				failed++
			}
		}
		key := "trial.score.open"
		if failed > 0 {
			key = "trial.score.openAndFailed"
		}
		r.Summary = text.New(key, "passed", count[Accepted], "failed", failed, "open", count[Unknown])
	}
}

// sharesWith adds up the shares of the tests that have a verdict, to a hundredth of a point.
func (r *Report) sharesWith(verdict Verdict, subtask *Subtask) float64 {
	sum := 0.0
	for i, test := range subtask.Tests {
		if r.Tests[test].Verdict == verdict {
			sum += subtask.Shares[i]
		}
	}
	return math.Round(sum*100) / 100
}

func (r *Report) verdictOf(tests []int) Verdict {
	seen := map[Verdict]bool{}
	for _, test := range tests {
		if verdict := r.Tests[test].Verdict; verdict.Failed() {
			return verdict
		}
		seen[r.Tests[test].Verdict] = true
	}
	for _, verdict := range []Verdict{Skipped, "", Unknown} {
		if seen[verdict] {
			return verdict
		}
	}
	return Accepted
}

// rounded keeps a sum of weights such as 33.3 from ending in …99999.
func rounded(sum float64) float64 { return math.Round(sum*1e6) / 1e6 }

func points(sum float64) string { return strconv.FormatFloat(rounded(sum), 'f', -1, 64) }
