package joi

import (
	"ringside/solvers/internal/random"
	"ringside/solvers/problem"
)

var shapes = []problem.Shape{
	{Name: "random", Build: func(r *random.Stream, sizes problem.Sizes) problem.Case {
		return &input{r.Letters(sizes["N"], len(smalls))}
	}},
	{Name: "odd-runs", Build: runs(func(r *random.Stream) int { return 2*r.Below(4) + 1 }).build},
	{Name: "even-runs", Build: runs(func(r *random.Stream) int { return 2*r.Below(4) + 2 }).build},
	{Name: "alternating", Build: runs(func(*random.Stream) int { return 1 }).build},
	{Name: "one-key", Build: runs(func(*random.Stream) int { return maxKeys }).build},
}

var presets = []problem.Preset{
	{Name: "small", Sizes: problem.Sizes{"N": 16}},
	{Name: "max", Sizes: problem.Sizes{"N": 100}},
}

// A runs function returns how often to press a key before changing to another. N may cut the last
// run short.
type runs func(*random.Stream) int

func (length runs) build(r *random.Stream, sizes problem.Sizes) problem.Case {
	n := sizes["N"]
	keys := make([]key, 0, n)
	for k := key(r.Below(3)); len(keys) < n; k = (k + key(r.Between(1, 2))) % 3 {
		for range min(length(r), n-len(keys)) {
			keys = append(keys, k)
		}
	}
	return &input{keys}
}
