package rps

import (
	"ringside/solvers/internal/shrink"
	"ringside/solvers/problem"
)

func (in *input) Shrink(fails func(problem.Case) bool) problem.Case {
	moves := func(in *input) []move { return in.moves }
	return shrink.Run(in, fails, func(s *shrink.Search[*input]) {
		s.Flatten(moves, (*input).withMoves)
		s.Drop(func(in *input) int { return in.n }, 1, (*input).withoutOpponents)
		s.Drop(func(in *input) int { return in.k }, 1, (*input).withoutRounds)
		shrinkPoints(s)
		s.Simplify(moves, (*input).withMoves)
	})
}

// shrinkPoints first tries the smallest pairs outright: a failure often rests
// on the ratio of W to D, which lowering either alone would upset.
func shrinkPoints(s *shrink.Search[*input]) {
	const mostTried = 3 // of |W| + |D|
	size := func(in *input) int64 { return max(in.win, -in.win) + max(in.draw, -in.draw) }
	for total := int64(0); total <= mostTried; total++ {
		for win := total; win >= -total; win-- {
			rest := total - max(win, -win)
			for _, draw := range []int64{rest, -rest} {
				if total < size(s.Best) {
					s.Try(s.Best.withPoints(win, draw))
				}
			}
		}
	}
	s.Toward0(func(in *input) int { return int(in.win) }, func(in *input, win int) *input {
		return in.withPoints(int64(win), in.draw)
	})
	s.Toward0(func(in *input) int { return int(in.draw) }, func(in *input, draw int) *input {
		return in.withPoints(in.win, int64(draw))
	})
}

func (in *input) withPoints(win, draw int64) *input { return &input{in.n, in.k, win, draw, in.moves} }

func (in *input) withMoves(moves []move) *input { return &input{in.n, in.k, in.win, in.draw, moves} }

func (in *input) withoutOpponents(from, to int) *input {
	return &input{in.n - (to - from), in.k, in.win, in.draw, shrink.Without(in.moves, from*in.k, to*in.k)}
}

func (in *input) withoutRounds(from, to int) *input {
	out := &input{n: in.n, k: in.k - (to - from), win: in.win, draw: in.draw}
	for i := range in.n {
		out.moves = append(append(out.moves, in.list(i)[:from]...), in.list(i)[to:]...)
	}
	return out
}
