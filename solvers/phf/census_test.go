package phf

import (
	"math/rand/v2"
	"testing"

	"ringside/solvers/internal/random"
)

// The kept counts must follow the changes, forwards and back.
func TestCensusOfLongRows(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, n := range []int{crowdSize, 3*crowdSize - 1, 5*crowdSize + 1} {
		in := cycle(anyPlayer)(random.New(uint64(n)), n, 60)
		h := newHistory(in)
		for range 300 {
			h.seek(r.IntN(len(in.changes) + 1))
			from, to := r.IntN(2)*r.IntN(n), n-r.IntN(2)*r.IntN(n)
			var want census
			champion := h.row[0]
			for i, m := range h.row {
				if m == counter(champion) {
					champion = m
				}
				if i >= from && i < to {
					want.moves[m]++
					want.reigns[champion]++
				}
			}
			if got := h.census(from, to); got != want {
				t.Fatalf("N = %d, step %d, players %d to %d: got %v, want %v", n, h.step, from, to, got, want)
			}
		}
	}
}
