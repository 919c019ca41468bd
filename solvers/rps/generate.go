package rps

import (
	"ringside/solvers/internal/random"
	"ringside/solvers/problem"
	"ringside/solvers/rps/internal/trie"
)

var shapes = []problem.Shape{
	{Name: "random", Build: family{positivePoints, randomLists}.build},
	{Name: "rivals", Build: family{highDrawPoints, rivals}.build},
	{Name: "staircase", Build: family{highWinPoints, func(r *random.Stream, in *input) { staircase(r, in, trie.Beaten) }}.build},
	{Name: "surrender", Build: family{negativePoints, func(r *random.Stream, in *input) { staircase(r, in, trie.Counter) }}.build},
	{Name: "duplicates", Build: family{anyPoints, duplicates}.build},
	{Name: "prefixes", Build: family{anyPoints, sharedPrefixes}.build},
	{Name: "ties", Build: family{tyingPoints, balanced}.build},
	{Name: "signs", Build: family{anyPoints, randomLists}.build},
	{Name: "one-round", Fixed: problem.Sizes{"K": 1}, Build: family{anyPoints, func(r *random.Stream, in *input) { in.K = 1; randomLists(r, in) }}.build},
	{Name: "one-opponent", Fixed: problem.Sizes{"N": 1}, Build: family{anyPoints, func(r *random.Stream, in *input) { in.N = 1; randomLists(r, in) }}.build},
}

var presets = []problem.Preset{
	{Name: "small", Sizes: problem.Sizes{"N": 10, "K": 5}},
	{Name: "max", Sizes: problem.Sizes{"N": 1000, "K": 1000}},
	{Name: "max-n", Sizes: problem.Sizes{"N": 1e6, "K": 1}},
	{Name: "max-k", Sizes: problem.Sizes{"N": 1, "K": 1e6}},
	{Name: "max-forks", Sizes: problem.Sizes{"N": 1e5, "K": 10}},
}

// A family is how a shape draws its points and fills in its lists.
type family struct {
	points func(*random.Stream) (win, draw int)
	fill   func(*random.Stream, *input)
}

// build draws W and D even when they are given, so that giving them leaves the
// lists as they were.
func (f family) build(r *random.Stream, sizes problem.Sizes) problem.Case {
	win, draw := f.points(r)
	if given, ok := sizes["W"]; ok {
		win = given
	}
	if given, ok := sizes["D"]; ok {
		draw = given
	}
	in := &input{trie.Input{N: sizes["N"], K: sizes["K"], PerWin: int64(win), PerDraw: int64(draw)}}
	f.fill(r, in)
	return in
}

func positivePoints(r *random.Stream) (win, draw int) {
	return r.Between(1, judgePoints.Max), r.Between(1, judgePoints.Max)
}

// anyPoints makes each of the nine pairs of signs equally likely.
func anyPoints(r *random.Stream) (win, draw int) {
	win, draw = positivePoints(r)
	return win * r.Between(-1, 1), draw * r.Between(-1, 1)
}

// tyingPoints makes a draw worth a win or a loss, so that many lists score the same.
func tyingPoints(r *random.Stream) (win, draw int) {
	win = r.Between(-1, 2)
	return win, win * r.Below(2)
}

func randomLists(r *random.Stream, in *input) { in.Moves = r.Letters(in.N*in.K, 3) }

func duplicates(r *random.Stream, in *input) {
	randomLists(r, in)
	for i, originals := 0, r.Between(1, 4); i < in.N; i++ {
		if i >= originals {
			copy(in.List(i), in.List(r.Below(originals)))
		}
	}
}

// sharedPrefixes starts each list with at least half of an earlier one.
func sharedPrefixes(r *random.Stream, in *input) {
	randomLists(r, in)
	for i := 1; i < in.N; i++ {
		shared := r.Between(in.K/2, in.K)
		copy(in.List(i)[:shared], in.List(r.Below(i)))
	}
}

// balanced counts in base three with the first round as the lowest digit, which
// keeps the three branches of every fork within one opponent of each other.
func balanced(r *random.Stream, in *input) {
	in.Moves = make([]move, in.N*in.K)
	offsets := r.Letters(in.K, 3)
	for i := range in.N {
		digits := i
		for round, offset := range offsets {
			in.List(i)[round] = (offset + move(digits%3)) % 3
			digits /= 3
		}
	}
}
