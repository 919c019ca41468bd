package engine

import (
	"strings"

	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// Prediction is the user's guess at one step's piece of the answer.
type Prediction struct {
	Step  int
	Piece string
}

// Feedback says whether a Prediction was right, and why.
type Feedback struct {
	// Invalid says why the guess could be no step's piece. The other fields are then empty.
	Invalid text.Message

	Step            int
	Right           bool
	Guess, Expected string // cut short if they are long
	Why             []text.Message
	View            problem.View // shows what decides the step
}

func (e *Engine) predict(p Prediction) (f Feedback) {
	if e.input == nil {
		return f
	}
	layout, letters := e.solved.Case.Layout(), e.input.Problem.OutputLetters
	guess := strings.Join(strings.Fields(p.Piece), "")
	if letters == strings.ToUpper(letters) {
		guess = strings.ToUpper(guess)
	}
	if len(guess) != layout.OutputWidth || strings.Trim(guess, letters) != "" {
		return Feedback{Invalid: text.New("practice.flaw", "count", layout.OutputWidth, "letters", strings.Join(strings.Split(letters, ""), ", "))}
	}
	from, to := layout.Piece(p.Step)
	expected := string(e.solved.Answer[from:to])
	f = Feedback{Step: p.Step, Right: guess == expected, Guess: preview(guess), Expected: preview(expected), Why: e.solved.Scene.Explain(p.Step, guess)}
	f.View.Step = p.Step
	if !f.Right {
		f.View = e.solved.View(checker.Verdict{Outcome: checker.Wrong, Step: p.Step, Found: guess})
	}
	return f
}

// quote returns the start of what a step reads, on one line.
func (e *Engine) quote(step int) string {
	if e.input == nil || step > e.solved.Case.Layout().Steps {
		return ""
	}
	from, to := e.input.StepRange(step)
	return preview(strings.Join(strings.Fields(string(e.input.Text[from:min(to, from+4*longestPreview)])), " "))
}

const longestPreview = 24

func preview(whole string) string {
	if len(whole) <= longestPreview {
		return whole
	}
	return strings.ToValidUTF8(whole[:longestPreview], "") + "…"
}
