// Package shrink has the reductions that every problem's Shrink is built from.
package shrink

import (
	"slices"

	"ringside/solvers/problem"
)

// Search holds the smallest failing case found so far.
type Search[C problem.Case] struct {
	Best     C
	fails    func(problem.Case) bool
	improved bool
}

// Run repeats a pass of reductions until it changes nothing. Every candidate must be simpler than
// Best by some measure, or Run will not end.
func Run[C problem.Case](start C, fails func(problem.Case) bool, pass func(*Search[C])) C {
	s := &Search[C]{Best: start, fails: fails, improved: true}
	for s.improved {
		s.improved = false
		pass(s)
	}
	return s.Best
}

// Try keeps the candidate if it fails too.
func (s *Search[C]) Try(candidate C) bool {
	if !s.fails(candidate) {
		return false
	}
	s.Best, s.improved = candidate, true
	return true
}

// maxRanges bounds the tries at one length, so that a case that has to stay large does not spend
// all its time on one reduction.
const maxRanges = 24

// eachRange calls visit on ever shorter ranges of a sequence, from its end to its start. The
// lengths include multiples of three and of two, which preserve a cycle of moves or a pairing.
// visit reports whether it changed the range.
func eachRange(count func() int, visit func(from, to int) bool) {
	for length := count(); length > 0; length = shorter(length) {
		stride := max(length, count()/maxRanges)
		for to := count(); to >= length; to = min(to, count()) {
			switch {
			case visit(to-length, to), to == length:
				to -= length
			default:
				to = max(to-stride, length)
			}
		}
	}
}

func shorter(length int) int {
	switch {
	case length >= 12:
		return length / 12 * 6
	case length > 3:
		return 3
	}
	return length - 1
}

// Drop tries to remove stretches of a sequence, leaving at least keep items.
// It first tries all at once, which saves many runs when size does not matter.
func (s *Search[C]) Drop(count func(C) int, keep int, without func(c C, from, to int) C) {
	if n := count(s.Best); n <= keep || s.Try(without(s.Best, keep, n)) {
		return
	}
	eachRange(func() int { return count(s.Best) }, func(from, to int) bool {
		return count(s.Best)-(to-from) >= keep && s.Try(without(s.Best, from, to))
	})
}

// Flatten tries to turn every letter into the first. If only size matters, that
// makes all drops of one length the same input, which needs to be run only once.
func (s *Search[C]) Flatten(letters func(C) []byte, with func(c C, letters []byte) C) {
	if old := letters(s.Best); slices.ContainsFunc(old, func(letter byte) bool { return letter > 0 }) {
		s.Try(with(s.Best, make([]byte, len(old))))
	}
}

// Simplify tries to turn stretches of letters into the first letter, and single
// ones into the second.
func (s *Search[C]) Simplify(letters func(C) []byte, with func(c C, letters []byte) C) {
	eachRange(func() int { return len(letters(s.Best)) }, func(from, to int) bool {
		old := letters(s.Best)
		for letter := range min(slices.Max(old[from:to]), 2) {
			if letter > 0 && to-from > 1 {
				break
			}
			if s.Try(with(s.Best, slices.Concat(old[:from], slices.Repeat([]byte{letter}, to-from), old[to:]))) {
				return true
			}
		}
		return false
	})
}

// Toward0 tries to bring a number closer to zero.
func (s *Search[C]) Toward0(number func(C) int, with func(c C, n int) C) {
	for gap := number(s.Best); gap != 0; {
		n := number(s.Best)
		if gap*gap > n*n || !s.Try(with(s.Best, n-gap)) {
			gap /= 2
		}
	}
}

// Without returns a copy of items that lacks the stretch.
func Without[T any](items []T, from, to int) []T { return slices.Concat(items[:from], items[to:]) }
