package segtree

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// championsOf plays the row out, and returns the champion after each player.
func championsOf(row []Move) (champions []Player) {
	champion := Player{0, row[0]}
	for i, m := range row {
		if m == Counter(champion.Move) {
			champion = Player{i, m}
		}
		champions = append(champions, champion)
	}
	return champions
}

// The rows cycle, so that a change has a long effect, and they span several blocks.
func TestQueriesFollowSeeksForwardsAndBack(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, n := range []int{1, 2, 13, blockSize, 3*blockSize - 1, 5*blockSize + 1} {
		rows := [][]Move{make([]Move, n)}
		for i := 1; i < n; i++ {
			rows[0][i] = (rows[0][i-1] + 2*Move(r.IntN(2))) % 3
		}
		var changes []Change
		for step := range 60 {
			c := Change{int32(r.IntN(n)), Move(r.IntN(3))}
			if step%2 == 1 && step < 50 {
				c = Change{changes[step-1].Index, rows[0][changes[step-1].Index]}
			}
			changes, rows = append(changes, c), append(rows, slices.Clone(rows[step]))
			rows[step+1][c.Index] = c.Letter
		}

		h := NewHistory(rows[0], changes)
		for range 300 {
			step := 1 + r.IntN(len(changes))
			h.Seek(step)
			now, before, u := championsOf(rows[step]), championsOf(rows[step-1]), h.Effect()
			from, to := r.IntN(2)*r.IntN(n), n-r.IntN(2)*r.IntN(n)
			var want MoveCounts
			for i, m := range rows[step] {
				if i >= from && i < to {
					want.Moves[m]++
					want.AsChampion[now[i].Move]++
				}
				differs := i >= u.Index && i < u.End
				if h.MoveAfter(i+1) != now[i].Move || h.OldMoveAfter(u, i+1) != before[i].Move || differs != (now[i].Move != before[i].Move) {
					t.Fatalf("N = %d, step %d: player %d is wrong under %+v", n, step, i, u)
				}
			}
			if got := h.MoveCounts(from, to); got != want || h.ChampionAfter(to) != now[to-1] {
				t.Fatalf("N = %d, step %d, players %d to %d: got %v and %v, want %v and %v", n, step, from, to, got, h.ChampionAfter(to), want, now[to-1])
			}
		}
	}
}
