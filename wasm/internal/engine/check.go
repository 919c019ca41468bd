package engine

import (
	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/rpc"
)

// CheckResult is the verdict on the whole output, with the details of one wrong step: at first the first.
type CheckResult struct {
	checker.Comparison
	WrongStep
	// Runs are the wrong steps, joined to as few as a slider can show, and Wrong the
	// output's wrong bytes.
	Runs  []checker.Span
	Wrong largetext.Flags
}

// WrongStep says where a wrong step is.
type WrongStep struct {
	View                 problem.View
	Piece                largetext.Range // of the output
	HasPrevious, HasNext bool
}

func (e *Engine) check(rpc.None) (v CheckResult) {
	if e.input == nil {
		return v
	}
	e.review = e.solved.Review(e.docs[Output])
	v.Comparison = e.review.Comparison
	if v.Outcome != checker.Wrong {
		return v
	}
	const mostRuns, rangesAtOnce = 400, 1 << 19
	v.WrongStep, v.Runs = e.locate(v.Comparison), e.review.Runs(mostRuns)
	// Windows bound the memory, but each may read one long piece again, so they are few.
	limit := 3*len(e.docs[Output]) + 1 // of the decoded text
	window := limit/(1+e.review.Count/rangesAtOnce*3) + 1
	for from := 0; from < limit; from += window {
		for _, r := range e.review.Ranges(checker.Span{From: from, To: from + window}) {
			v.Wrong = v.Wrong.With(largetext.Range(r))
		}
	}
	return v
}

func (e *Engine) locate(verdict checker.Comparison) WrongStep {
	_, piece := e.review.At(verdict.Step)
	return WrongStep{e.solved.View(verdict), largetext.Range(piece), e.review.Previous(verdict.Step) >= 0, e.review.Next(verdict.Step) >= 0}
}

// WrongStepQuery asks for the wrong step after a step, or before it.
type WrongStepQuery struct {
	From int
	Back bool
}

// nextWrong leaves out what is the same for every step.
func (e *Engine) nextWrong(query WrongStepQuery) (v CheckResult) {
	if e.review == nil {
		return v
	}
	step := e.review.Next(query.From)
	if query.Back {
		step = e.review.Previous(query.From)
	}
	if step >= 0 {
		v.Comparison = e.review.ComparisonAt(step)
		v.WrongStep = e.locate(v.Comparison)
	}
	return v
}

// wrongInView is nextWrong for the wrong step that a view shows, if there is one. That may be
// the step before the view's, if its cause lies in the next.
func (e *Engine) wrongInView(view problem.View) (v CheckResult) {
	for _, step := range []int{view.Step - 1, view.Step} {
		next := e.nextWrong(WrongStepQuery{From: step - 1})
		if next.Outcome == checker.Wrong && next.View.Step == view.Step && (v.Outcome == "" || v.Found != view.Attempt) {
			v = next
		}
	}
	return v
}
