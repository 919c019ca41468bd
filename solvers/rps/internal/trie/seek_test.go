package trie

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// randomField has lists that copy any part of an earlier one, and every sign of points.
func randomField(r *rand.Rand, n, k int) *Input {
	f := &Input{N: n, K: k, PerWin: r.Int64N(7) - 3, PerDraw: r.Int64N(11) - 5}
	for range f.N * f.K {
		f.Moves = append(f.Moves, Move(r.IntN(3)))
	}
	leastShared := r.IntN(f.K)
	for i := 1; i < f.N; i++ {
		copy(f.List(i)[:leastShared+r.IntN(f.K-leastShared+1)], f.List(r.IntN(i)))
	}
	return f
}

func TestSeekEqualsAFreshBuild(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		field := randomField(r, 80+r.IntN(200), 1+r.IntN(9))
		sought, step := New(field), field.N
		for range 60 {
			// Short hops back take opponents out; long ones start afresh.
			step = max(0, min(field.N, step+r.IntN(16)-9))
			if r.IntN(10) == 0 {
				step = r.IntN(field.N + 1)
			}
			sought.Seek(step)
			fresh := New(field)
			fresh.insert(step) // one by one, where Seek may use a batch
			if sought.Arrived != step || !slices.Equal(sought.Forks, fresh.Forks) {
				t.Fatalf("%+v at step %d:\n got %v\nwant %v", field, step, sought.Forks, fresh.Forks)
			}
		}
	}
}
