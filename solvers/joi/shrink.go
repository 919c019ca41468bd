package joi

import (
	"ringside/solvers/internal/shrink"
	"ringside/solvers/problem"
)

func (in *input) Shrink(fails func(problem.Case) bool) problem.Case {
	return shrink.Run(in, fails, func(s *shrink.Search[*input]) {
		s.Drop(func(in *input) int { return len(in.keys) }, 1, func(in *input, from, to int) *input {
			return &input{shrink.Without(in.keys, from, to)}
		})
		s.Simplify(func(in *input) []byte { return in.keys }, func(_ *input, keys []byte) *input {
			return &input{keys}
		})
	})
}
