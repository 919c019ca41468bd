package phf

// Whatever happened before, a player only turns the champion's move into the
// next champion's move. So a player is a map from moves to moves, a stretch of
// players is the composition of their maps, and a segment tree keeps the
// composition of the whole row up to date.
//
// Time O(N + Q log N), memory O(N). internal/segtree is the same, tuned.
// The lesson lists this file, without the lines that let it watch.

import "strings"

const moves = "PHF" // 0, 1, 2: each beats the one before

// A champMap takes the champion's move before some players
// to the champion's move after them.
type champMap [3]int

// A player takes over from the one move that they beat.
func mapOf(letter byte, first bool) champMap {
	move := strings.IndexByte(moves, letter)
	if first { // player 1 meets nobody
		return champMap{move, move, move}
	}
	f := champMap{0, 1, 2}
	f[(move+2)%3] = move
	return f
}

// Each champion meets the left players, then the right.
func compose(left, right champMap) champMap {
	var both champMap
	for move := range 3 {
		middle := left[move]
		both[move] = right[middle]
	}
	return both
}

// A change gives a player, counted from 1, a new letter.
type change struct {
	player int
	letter byte
}

// solve returns the winner's letter at the start and after
// each change.
func solve(row string, changes []change, watch watcher) string {
	n, leaves := len(row), 1
	for leaves < n {
		leaves *= 2
	}
	// Node 1 is the root; i has halves 2i, 2i+1.
	tree := make([]champMap, 2*leaves)
	for i := range leaves {
		if i < n {
			tree[leaves+i] = mapOf(row[i], i == 0)
		} else { // padding changes nothing
			tree[leaves+i] = champMap{0, 1, 2}
		}
		watch.Wrote(leaves+i, tree[leaves+i])
	}
	for i := leaves - 1; i >= 1; i-- {
		tree[i] = compose(tree[2*i], tree[2*i+1])
		watch.Wrote(i, tree[i])
	}

	// The root is constant: any entry will do.
	answer := []byte{moves[tree[1][0]]}
	watch.Answered(answer)
	for _, c := range changes {
		v := leaves + c.player - 1
		tree[v] = mapOf(c.letter, c.player == 1)
		watch.Wrote(v, tree[v])
		for v > 1 {
			v /= 2
			tree[v] = compose(tree[2*v], tree[2*v+1])
			watch.Wrote(v, tree[v])
		}
		answer = append(answer, moves[tree[1][0]])
		watch.Answered(answer)
	}
	return string(answer)
}
