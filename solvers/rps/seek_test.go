package rps

import (
	"slices"
	"testing"

	"ringside/solvers/internal/random"
	"ringside/solvers/problem"
)

func TestSeekEqualsAFreshBuild(t *testing.T) {
	const n = 80
	for _, shape := range shapes {
		for seed := range uint64(30) {
			r := random.New(seed)
			in := shape.Build(r, problem.Sizes{"N": n, "K": r.Between(1, 9)}).(*input)
			sought, step := newTrie(in), in.n
			for range 60 {
				// Short hops back take opponents out; long ones start afresh.
				if step = max(0, min(in.n, step+r.Between(-9, 6))); r.Below(10) == 0 {
					step = r.Below(in.n + 1)
				}
				sought.seek(step)
				fresh := newTrie(in)
				fresh.seek(step)
				if sought.arrived != step || !slices.Equal(sought.forks, fresh.forks) {
					t.Fatalf("%q at step %d:\n got %v\nwant %v", in.Text(), step, sought.forks, fresh.forks)
				}
			}
		}
	}
}
