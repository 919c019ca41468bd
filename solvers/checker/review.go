package checker

import (
	"bytes"
	"sort"
)

// A Span is a range of bytes or steps, from From up to but not including To.
type Span struct{ From, To int }

// Review is a comparison together with all the wrong steps. Beside the decoded output
// it keeps a byte for each step, however many are wrong. Its ranges of bytes refer
// to solvers.Decode's text.
type Review struct {
	Comparison Comparison
	Count      int // the number of wrong steps

	solved      Solved
	pieces      pieces
	first, last int    // the steps that have pieces
	wrong       []byte // 1 or 0 for each step
	starts      []int  // where to look for every stepsPerStart-th piece
	found       int    // the count of pieces
	surplus     Span   // what follows the last step's piece
}

const stepsPerStart = 256

func (s Solved) compare(p pieces) *Review {
	layout := s.Case.Layout()
	r := &Review{solved: s, pieces: p, first: layout.FirstAnswer, last: layout.Steps, wrong: make([]byte, layout.Steps+1)}
	at := 0
	for step := r.first; step <= r.last; step++ {
		if (step-r.first)%stepsPerStart == 0 {
			r.starts = append(r.starts, at)
		}
		piece, after, found := p.next(at)
		if found {
			r.found++
		}
		if from, to := layout.Piece(step); !sameLetters(p.text[piece.From:piece.To], s.Answer[from:to]) {
			r.wrong[step] = 1
			r.Count++
		}
		at = after
	}
	if p.mode == byEveryLine {
		p.mode = byLine
	}
	r.surplus.From = skipBlanks(p.text, at)
	for piece, at, found := p.next(at); found; piece, at, found = p.next(at) {
		r.surplus.To = piece.To
		r.found++
	}
	return r
}

// Next returns the first wrong step after a step, or -1.
func (r *Review) Next(step int) int {
	from := r.clamp(step + 1)
	if distance := bytes.IndexByte(r.wrong[from:], 1); distance >= 0 {
		return from + distance
	}
	return -1
}

// Previous returns the last wrong step before a step, or -1.
func (r *Review) Previous(step int) int { return bytes.LastIndexByte(r.wrong[:r.clamp(step)], 1) }

func (r *Review) clamp(step int) int { return max(0, min(step, len(r.wrong))) }

// Runs returns the wrong steps as at most `most` ranges. It merges ranges whose gap would be
// invisible on a slider with that many parts.
func (r *Review) Runs(most int) (runs []Span) {
	unseen := len(r.wrong) / max(1, most)
	for step, wrong := range r.wrong {
		if wrong == 1 {
			runs = extend(runs, Span{step, step + 1}, max(0, unseen-1))
		}
	}
	return runs
}

// Ranges returns the wrong bytes in a window of the output: the pieces of wrong
// steps, joined where they touch, and what follows the last step. A piece that is
// an empty line or is missing has an empty range.
func (r *Review) Ranges(window Span) (ranges []Span) {
	add := func(s Span) {
		if s.From <= window.To && (s.To > window.From || s.From == window.From) && (s.From < window.To || s.From == s.To) {
			ranges = extend(ranges, Span{max(s.From, window.From), min(s.To, window.To)}, 0)
		}
	}
	if r.Count > 0 {
		block := max(0, sort.SearchInts(r.starts, window.From)-1)
		for step, at, found := r.first+block*stepsPerStart, r.starts[block], true; found && step <= r.last && at <= window.To; step++ {
			var piece Span
			piece, at, found = r.pieces.next(at)
			if r.wrong[step] == 1 {
				add(piece)
			}
		}
	}
	if r.surplus.To > r.surplus.From {
		add(r.surplus)
	}
	return ranges
}

func extend(spans []Span, next Span, gap int) []Span {
	if last := len(spans) - 1; last >= 0 && next.From-spans[last].To <= gap {
		spans[last].To = next.To
		return spans
	}
	return append(spans, next)
}

// At returns the result for one wrong step and the bytes of its piece. Solved.View
// gives its view. For any other step it returns zeros.
func (r *Review) At(step int) (Comparison, Span) {
	if step < 0 || step >= len(r.wrong) || r.wrong[step] == 0 {
		return Comparison{}, Span{}
	}
	index := step - r.first
	piece, at, found := Span{}, r.starts[index/stepsPerStart], false
	for range index%stepsPerStart + 1 {
		piece, at, found = r.pieces.next(at)
	}
	return r.solved.wrongAt(step, r.pieces.text[piece.From:piece.To], found), piece
}
