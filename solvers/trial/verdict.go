package trial

import (
	"context"
	"slices"
	"unicode/utf8"

	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial/internal/diagnose"
)

// run runs the plain build once, and decides the verdict from what that run shows.
// explain may later turn a failure into Crash, if undefined behaviour lies behind it.
func (t Trial) run(ctx context.Context, c problem.Case, input []byte, limits Limits) (*Result, error) {
	run, err := t.Runner.Run(ctx, Job{Input: input, Limits: limits})
	if err != nil {
		return nil, err
	}
	r := &Result{Verdict: run.Ending, Run: run, parsed: c, Input: input, Prints: run.Output, finding: t.diagnose(run)}
	right := t.checkOutput(r)

	switch kind := r.finding.Kind; {
	case run.Ending == "" && right:
		r.Verdict = Accepted
	case run.Doubt != nil:
		r.Verdict, r.finding = Unknown, diagnose.Finding{Cause: run.Doubt.Reason, File: t.Source, Line: run.Doubt.Line}
	case run.Ending == "" && (kind == diagnose.Undefined || r.finding.InThread):
		r.Verdict = Crash
	case run.Ending == "":
		r.Verdict = Wrong
	case run.Ending == Compile, run.Ending == Crash && kind == diagnose.Syntax:
		r.Verdict = Compile
	case run.Ending == Crash && kind == diagnose.OutOfMemory:
		r.Verdict = Memory
	}
	if (r.Verdict == Accepted || r.Verdict == Wrong) && r.finding.Kind != diagnose.Undefined {
		r.finding = diagnose.Finding{} // the program printed it, and went on
	}
	r.symptom = symptom{r.Verdict, run.Status, r.finding.Line}
	t.describe(r)
	return r, nil
}

// diagnose adds what the runner knows to what the run's messages tell.
func (t Trial) diagnose(run Run) diagnose.Finding {
	var finding diagnose.Finding
	if run.Ending == Compile {
		finding = diagnose.Build(run.Errors, t.Source, t.Code)
	} else {
		finding = diagnose.Run(run.Errors, run.Status, t.Source)
	}
	if f := run.Fault; f != nil && !finding.NamesCause() {
		finding = diagnose.Finding{Kind: diagnose.Undefined, Cause: f.Cause, File: t.Source, Line: f.Line}
	}
	if finding.Line == 0 && run.Line > 0 {
		finding.File, finding.Line = t.Source, run.Line
	}
	if finding.Line > 0 && finding.Cause.Key == "" {
		finding.Cause = text.New("trial.cause.here")
	}
	return finding
}

// checkOutput fills in the answer and the output, and says whether they agree.
func (t Trial) checkOutput(r *Result) bool {
	var output []byte
	output, r.FromFile = r.Run.JudgedOutput(t.Problem.ID)
	solved := checker.Solve(t.Problem, r.parsed)
	var onBytes []text.Message
	r.Answer = solved.Answer
	r.Output, onBytes = showInvisible(output)
	if r.Run.Ending == Output {
		return false
	}

	review := solved.Review(r.Output)
	verdict := review.Comparison
	r.checkMessages = []text.Message{verdict.Summary}
	if !r.isSilent() { // else the summary says it all
		r.checkMessages = slices.Concat(r.checkMessages, onBytes, verdict.Reason, verdict.Details)
	}
	if verdict.Outcome == checker.Accepted {
		return true
	}
	r.View, r.Difference = solved.View(verdict), firstDifference(review, r)
	return false
}

// firstDifference goes by the first wrong step or, if every step is right, by the first byte that differs.
func firstDifference(review *checker.Review, r *Result) *Difference {
	var d Difference
	if review.Count > 0 {
		_, d.Output = review.At(review.Comparison.Step)
		d.Answer.From, d.Answer.To = r.parsed.Layout().Piece(review.Comparison.Step)
		return &d
	}
	at := 0
	for at < min(len(r.Output), len(r.Answer)) && r.Output[at] == r.Answer[at] {
		at++
	}
	_, size := utf8.DecodeRune(r.Output[at:])
	return &Difference{checker.Span{From: at, To: at + size}, checker.Span{From: at, To: min(at+1, len(r.Answer))}}
}
