package engine

import (
	"bytes"
	"strings"

	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// An exercise is what practice needs of a solved input.
type exercise struct {
	rightGuesses []byte
	header       string // such as "N = 5, Q = 3"
}

func (e *Engine) exercise() *exercise {
	if e.cachedExercise == nil {
		line, _, _ := bytes.Cut(e.solved.Case.Text(), []byte("\n"))
		numbers := strings.Fields(string(line))
		for i, limit := range e.input.Problem.Header {
			numbers[i] = limit.Name + "\u00a0=\u00a0" + numbers[i]
		}
		e.cachedExercise = &exercise{problem.RightGuesses(e.solved.Case, e.solved.Answer), strings.Join(numbers, ", ")}
	}
	return e.cachedExercise
}

// Question is the next one after some answers, with what those answers came to.
type Question struct {
	// Header names the input's first numbers, and Quote is what the step reads. In the end there is no Quote.
	Header, Quote string
	Tally         link.Tally
	// Expected is the right answer at the tally's first wrong step.
	Expected string
	// Output is as it stands after the last step that is done.
	Output []byte
}

func (e *Engine) nextQuestion(answers link.Answers) (q Question) {
	if e.input == nil {
		return q
	}
	layout, right := e.solved.Case.Layout(), e.exercise().rightGuesses
	q.Header, q.Tally = e.exercise().header, answers.Tally(layout, right)
	if q.Tally.Wrong > 0 {
		from, to := layout.Piece(q.Tally.FirstWrong)
		q.Tally.Guess, q.Expected = shortened(q.Tally.Guess, longestPiece), shortened(string(right[from:to]), longestPiece)
	}
	step := layout.FirstAnswer + q.Tally.Done()
	if step > layout.Steps {
		q.Output = e.solved.Answer
		return q
	}
	from, to := layout.Piece(step - 1)
	q.Output = append(bytes.Clone(e.solved.Answer[:from]), right[from:to]...)
	from, to = e.input.StepRange(step)
	q.Quote = shortened(strings.Join(strings.Fields(string(e.input.Text[from:min(to, from+4*longestQuote)])), " "), longestQuote)
	return q
}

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
	Piece           string // the guess, tidied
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
	expected := string(e.exercise().rightGuesses[from:to])
	f = Feedback{Step: p.Step, Right: guess == expected, Piece: guess, Guess: shortened(guess, longestPiece), Expected: shortened(expected, longestPiece)}
	f.View.Step = p.Step
	if reviser, revises := e.solved.Case.(problem.Reviser); revises {
		f.Why = []text.Message{reviser.ExplainFirstPiece(p.Step)}
		return f
	}
	f.Why = e.solved.Scene.Explain(p.Step, guess)
	if !f.Right {
		f.View = e.solved.View(checker.Comparison{Outcome: checker.Wrong, Step: p.Step, Found: guess})
	}
	return f
}

// The longest texts that are shown whole. Nobody works through a longer row by hand.
const longestPiece, longestQuote = 100, 2000

func shortened(whole string, longest int) string {
	if len(whole) <= longest {
		return whole
	}
	return strings.ToValidUTF8(whole[:longest], "") + "…"
}
