package segtree

import (
	"math/rand/v2"
	"testing"
)

// The rows repeat or fall, so that every step counts. The sizes and the changes are at the
// borders of words, on every level.
func TestAnswerEqualsTheTreeOfMaps(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, border := range []int{2, fanOut, 2 * fanOut, fanOut * fanOut, fanOut * fanOut * fanOut} {
		for n := border - 1; n <= border+1; n++ {
			row := []Move{Move(r.IntN(3))}
			for len(row) < n {
				row = append(row, (row[len(row)-1]+2*Move(r.IntN(2)))%3)
			}
			var changes []Change
			for range 400 {
				width := 1 << (6 * r.IntN(4))
				player := int32(min(n-1, max(0, r.IntN(n/width+2)*width+r.IntN(4)-2)))
				changes = append(changes, Change{player, Move(r.IntN(3))})
				if len(changes) > 700 || r.IntN(50) == 0 { // one that stays
					continue
				}
				changes = append(changes, Change{player, row[player]})
			}

			tree, answer := New(row), Answer(row, changes)
			for step := range len(changes) + 1 {
				if step > 0 {
					tree.Set(int(changes[step-1].Index), changes[step-1].Letter)
				}
				if want := Letters[tree.Winner()]; answer[step] != want {
					t.Fatalf("N = %d, step %d: got %c, want %c", n, step, answer[step], want)
				}
			}
		}
	}
}
