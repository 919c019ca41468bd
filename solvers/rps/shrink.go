package rps

import (
	"ringside/solvers/internal/shrink"
	"ringside/solvers/problem"
)

func (in *input) Shrink(fails func(problem.Case) bool) problem.Case {
	return shrink.Run(in, fails, func(s *shrink.Search[*input]) {
		s.Drop(func(in *input) int { return in.n }, 1, (*input).withoutOpponents)
		s.Drop(func(in *input) int { return in.k }, 1, (*input).withoutRounds)
		s.Toward0(func(in *input) int { return int(in.win) }, func(in *input, win int) *input {
			return &input{in.n, in.k, int64(win), in.draw, in.moves}
		})
		s.Toward0(func(in *input) int { return int(in.draw) }, func(in *input, draw int) *input {
			return &input{in.n, in.k, in.win, int64(draw), in.moves}
		})
		s.Simplify(func(in *input) []byte { return in.moves }, func(in *input, moves []byte) *input {
			return &input{in.n, in.k, in.win, in.draw, moves}
		})
	})
}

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
