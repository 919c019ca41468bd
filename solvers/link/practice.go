package link

import (
	"strings"

	"ringside/solvers/problem"
)

// Practice is an exercise or, with answers, what a student hands in. It holds no score, so none can be claimed.
type Practice struct {
	Student string
	Answers Answers
}

// MaxStudent is the size in bytes of the longest name that a link holds.
const MaxStudent = 256

// Answers has a line for each question that is done, from the first on. That of a skipped one is empty.
type Answers string

// A Tally counts the questions of a practice.
type Tally struct {
	Right, Wrong, Skipped, Total int
	// FirstWrong is the step of the first wrong answer, and Guess that answer. Guess is "" if there is none.
	FirstWrong int
	Guess      string
}

// Done counts the questions that are no longer open.
func (t Tally) Done() int { return t.Right + t.Wrong + t.Skipped }

// Tally compares the answers with the right output. It ignores any beyond the last question.
func (a Answers) Tally(layout problem.Layout, output []byte) Tally {
	t := Tally{Total: layout.Steps - layout.FirstAnswer + 1}
	for line := range strings.Lines(string(a)) {
		if t.Done() == t.Total {
			break
		}
		step, guess := layout.FirstAnswer+t.Done(), strings.TrimSuffix(line, "\n")
		switch from, to := layout.Piece(step); guess {
		case "":
			t.Skipped++
		case string(output[from:to]):
			t.Right++
		default:
			if t.Wrong++; t.Wrong == 1 {
				t.FirstWrong, t.Guess = step, guess
			}
		}
	}
	return t
}

func (s *State) practice() *Practice {
	if s.Practice == nil {
		s.Practice = new(Practice)
	}
	return s.Practice
}
