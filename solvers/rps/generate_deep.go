package rps

import (
	"ringside/solvers/internal/random"
)

// The shapes in which the last rounds decide the answer. A deep trie is not enough for
// that: wherever all who are tied with Miruna agree, she can end those matches at
// once, and the rest of her list is P.

// highDrawPoints makes a draw with a ninth of the opponents worth more than beating them all.
func highDrawPoints(r *random.Stream) (win, draw int) {
	return r.Between(1, 40) * (2*r.Below(2) - 1), r.Between(500, judgePoints.Max)
}

func highWinPoints(r *random.Stream) (win, draw int) {
	win = r.Between(1, judgePoints.Max)
	return win, r.Below(win)
}

func negativePoints(r *random.Stream) (win, draw int) {
	win, draw = highWinPoints(r)
	return -win, -max(1, draw)
}

// rivals has nine lists, which split three ways in the second half and again in the last round.
// Each group of nine arrives in a new order, so no list keeps the lead.
func rivals(r *random.Stream, in *input) {
	trunk := r.Letters(in.K, 3)
	last := in.K - 1
	fork := r.Between(last/2, max(0, last-1))
	var branches [3][]move
	for m := range branches {
		branches[m] = append(append(trunk[:fork:fork], move(m)), r.Letters(last-fork, 3)...)
	}
	order := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	in.Moves = make([]move, in.N*in.K)
	for i := range in.N {
		turn := i % len(order)
		next := r.Between(turn, len(order)-1)
		order[turn], order[next] = order[next], order[turn]
		copy(in.List(i), branches[order[turn]/3])
		in.List(i)[last] = move(order[turn] % 3)
	}
}

// staircase makes each opponent follow one list for one stair more than the last did, and then
// play another move, which favours Miruna. So that list is her only best one, and each arrival
// makes her follow it further. Between stairs the list plays P, so that leaving it would come
// later in the alphabet. If there are more opponents than rounds the stairs repeat, with a new
// last move each time.
func staircase(r *random.Stream, in *input, aside func(move) move) {
	randomLists(r, in)
	stairs := min(in.N, in.K)
	roundOf := func(stair int) int { return (stair+1)*in.K/stairs - 1 }
	best := make([]move, in.K)
	for stair := range stairs {
		best[roundOf(stair)] = move(r.Below(3))
	}
	for i := range in.N {
		round := roundOf(i % stairs)
		copy(in.List(i), best[:round])
		in.List(i)[round] = aside(best[round])
		if round == in.K-1 {
			best[round] = aside(best[round])
		}
	}
}
