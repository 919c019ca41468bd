package joi

import (
	"ringside/solvers/internal/shrink"
	"ringside/solvers/problem"
)

func (in *input) Shrink(fails func(problem.Case) bool) problem.Case {
	keys := func(in *input) []key { return in.keys }
	withKeys := func(_ *input, keys []key) *input { return &input{keys} }
	return shrink.Run(in, fails, func(s *shrink.Search[*input]) {
		s.Flatten(keys, withKeys)
		s.Drop(func(in *input) int { return len(in.keys) }, 1, func(in *input, from, to int) *input {
			return &input{shrink.Without(in.keys, from, to)}
		})
		s.Simplify(keys, withKeys)
	})
}
