// Package checker compares a program's output with the right one, step by step,
// and exports a problem's tests for another judge.
package checker

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"ringside/solvers/internal/foreign"
	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// Outcome is how a comparison ended.
type Outcome string

// The outcomes. Only Accepted passes on a judge. Whitespace is a wrong answer whose
// letters are all right, so it has no wrong steps.
const (
	Accepted   Outcome = "accepted"
	Whitespace Outcome = "whitespace"
	Wrong      Outcome = "wrong"
)

// A Comparison is the result of checking an output against the answer.
type Comparison struct {
	Outcome Outcome
	Summary text.Message
	// The rest is empty for an accepted output, except for a detail on its encoding.
	Reason  []text.Message // why the first wrong step is wrong, if the problem can explain it
	Details []text.Message
	Step    int    // the first wrong step, or the last step if the only fault is extra text
	Found   string // the output's piece for that step; a long run of junk is cut
}

// Solved is an input with its right answer.
type Solved struct {
	Problem *problem.Problem
	Case    problem.Case
	Answer  []byte
	Scene   problem.Scene
}

// Solve prepares a case for checking.
func Solve(p *problem.Problem, c problem.Case) Solved {
	answer := c.Solve()
	return Solved{Problem: p, Case: c, Answer: answer, Scene: c.Scene(answer)}
}

// Check judges an output, which may be in any encoding that solvers.Decode
// reads. It takes time linear in the input and the output.
func (s Solved) Check(output []byte) Comparison { return s.Review(output).Comparison }

// Review checks an output as Check does, and also keeps every wrong step.
func (s Solved) Review(raw []byte) *Review {
	r, output := &Review{}, scan.Decode(raw)
	switch {
	case bytes.Equal(output, s.Answer):
		r.Comparison = accepted()
	case sameLetters(output, s.Answer):
		r.Comparison = s.checkSpacing(output)
	default:
		r = s.compare(piecesOf(output, s.Case.Layout()))
		if r.pieces.mode == byLine && r.found < r.total() { // empty lines may stand for the missing pieces
			if other := s.compare(pieces{text: output, mode: byEveryLine}); other.Count <= r.Count {
				r = other
			}
		}
		r.Comparison = r.summarize()
		// A few control bytes are reported by their position below, not as a binary file.
		if kind := foreign.Of(raw); kind != "" && kind != foreign.Binary {
			r.Comparison.Details = append(r.Comparison.Details, kind.Fault().Cause)
		}
		r.Comparison.Details = append(r.Comparison.Details, strayLetter(output, s.Problem.OutputLetters)...)
	}
	if scan.IsMarkedUTF16(raw) {
		r.Comparison.Details = append(r.Comparison.Details, text.New("check.utf16"))
	}
	return r
}

// ComparisonAt is the comparison of the whole output, with another of its wrong steps in place of the first.
func (r *Review) ComparisonAt(step int) Comparison {
	first, _ := r.At(r.Comparison.Step)
	verdict, _ := r.At(step)
	if verdict.Outcome == Wrong {
		verdict.Details = append(verdict.Details, r.Comparison.Details[len(first.Details):]...)
	}
	return verdict
}

func (r *Review) total() int { return r.last + 1 - r.first }

// summarize returns the result for an output that is known to be wrong.
func (r *Review) summarize() (comparison Comparison) {
	if r.Count > 0 {
		comparison, _ = r.At(r.Next(-1))
		comparison.Details = append(comparison.Details, text.New("check.count", "count", r.Count, "total", r.total()))
	} else {
		line, _, _ := pieces{text: r.pieces.text, mode: byLine}.next(r.surplus.From)
		comparison = Comparison{Outcome: Wrong, Step: r.last, Summary: text.New("check.surplus", "found", scan.Quote(r.pieces.text[line.From:line.To]))}
	}
	if r.found != r.total() {
		key, unit := "check.long", text.Phrase("check.letters")
		if r.found < r.total() {
			key = "check.short"
		}
		if r.solved.Case.Layout().Lines {
			unit = "check.lines"
		}
		comparison.Details = append(comparison.Details, text.New(key, "found", r.found, "total", r.total(), "unit", unit))
	}
	return comparison
}

// withoutBlanks returns a piece without its white space. It stops soon after the first invalid
// letter, because the rest would not change the message.
func withoutBlanks(piece []byte, width int, letters string) string {
	const quoted = 128 // bytes, enough for scan.Quote
	end := min(len(piece), firstStray(piece, letters)+utf8.UTFMax*width+quoted)
	var kept strings.Builder
	kept.Grow(end)
	for at := 0; at < end; {
		size, blank := characterAt(piece[at:])
		if size == 1 && piece[at] >= utf8.RuneSelf {
			kept.WriteRune(utf8.RuneError)
		} else if !blank {
			kept.Write(piece[at : at+size])
		}
		at += size
	}
	return kept.String()
}

func (s Solved) wrongAt(step int, piece []byte, isThere bool) Comparison {
	from, to := s.Case.Layout().Piece(step)
	expected := string(s.Answer[from:to])
	found := withoutBlanks(piece, len(expected), s.Problem.OutputLetters)
	comparison := Comparison{Outcome: Wrong, Step: step, Found: found}
	if found == "" {
		key := "check.missing"
		if isThere {
			key = "check.emptyLine"
		}
		comparison.Summary = text.New(key, "step", step, "expected", scan.Quote(expected))
		return comparison
	}
	// In a long piece, quote from just before the difference.
	same, skipped := 0, ""
	for same < min(len(expected), len(found)) && expected[same] == found[same] {
		same++
	}
	if same >= 20 {
		expected, found, skipped = expected[same-8:], found[same-8:], "…"
		comparison.Details = []text.Message{text.New("check.position", "position", same+1)}
	}
	comparison.Summary = text.New("check.wrong", "step", step,
		"expected", skipped+scan.Quote(expected), "found", skipped+scan.Quote(found))
	comparison.Reason = s.Scene.Explain(step, comparison.Found)
	return comparison
}

// firstStray returns the offset of what is neither a letter nor a blank, or the length.
func firstStray(output []byte, letters string) (at int) {
	var known [256]bool
	for _, c := range []byte(letters + " \r\n") {
		known[c] = true
	}
	for at < len(output) {
		if known[output[at]] {
			at++
		} else if size, blank := characterAt(output[at:]); blank {
			at += size
		} else {
			break
		}
	}
	return at
}

func strayLetter(output []byte, letters string) []text.Message {
	at := firstStray(output, letters)
	if at == len(output) {
		return nil
	}
	key := "check.foreign"
	if output[at] == 0 {
		key = "check.nul"
	}
	fault := text.Fault{
		Cause: text.New(key, "found", scan.QuoteLetter(output[at:]), "letters", strings.Join(strings.Split(letters, ""), ", ")),
		Place: scan.Locate(output, at),
	}
	return []text.Message{fault.Message()}
}
