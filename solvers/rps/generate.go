package rps

import (
	"ringside/solvers/internal/random"
	"ringside/solvers/problem"
)

var shapes = []problem.Shape{
	shape("random", positivePoints, randomLists),
	shape("duplicates", anyPoints, duplicates),
	shape("prefixes", anyPoints, sharedPrefixes),
	shape("ties", tyingPoints, balanced),
	shape("signs", anyPoints, randomLists),
	shape("one-round", anyPoints, func(r *random.Source, in *input) { in.k = 1; randomLists(r, in) }),
	shape("one-opponent", anyPoints, func(r *random.Source, in *input) { in.n = 1; randomLists(r, in) }),
}

var presets = []problem.Preset{
	{Name: "small", Sizes: problem.Sizes{"N": 10, "K": 5}},
	{Name: "max", Sizes: problem.Sizes{"N": 1000, "K": 1000}},
	{Name: "max-n", Sizes: problem.Sizes{"N": 1e6, "K": 1}},
	{Name: "max-k", Sizes: problem.Sizes{"N": 1, "K": 1e6}},
	{Name: "max-forks", Sizes: problem.Sizes{"N": 1e5, "K": 10}},
}

// shape draws W and D even when they are given, so that giving them leaves the
// lists as they were.
func shape(name string, points func(*random.Source) (win, draw int), fill func(*random.Source, *input)) problem.Shape {
	return problem.Shape{Name: name, Build: func(r *random.Source, sizes problem.Sizes) problem.Case {
		win, draw := points(r)
		if given, ok := sizes["W"]; ok {
			win = given
		}
		if given, ok := sizes["D"]; ok {
			draw = given
		}
		in := &input{n: sizes["N"], k: sizes["K"], win: int64(win), draw: int64(draw)}
		fill(r, in)
		return in
	}}
}

func positivePoints(r *random.Source) (win, draw int) {
	return r.Between(1, judgePoints.Max), r.Between(1, judgePoints.Max)
}

// anyPoints makes each of the nine pairs of signs equally likely.
func anyPoints(r *random.Source) (win, draw int) {
	win, draw = positivePoints(r)
	return win * r.Between(-1, 1), draw * r.Between(-1, 1)
}

// tyingPoints makes a draw worth a win or a loss, so that many lists score the same.
func tyingPoints(r *random.Source) (win, draw int) {
	win = r.Between(-1, 2)
	return win, win * r.Below(2)
}

func randomLists(r *random.Source, in *input) { in.moves = r.Letters(in.n*in.k, 3) }

func duplicates(r *random.Source, in *input) {
	randomLists(r, in)
	for i, originals := 0, r.Between(1, 4); i < in.n; i++ {
		if i >= originals {
			copy(in.list(i), in.list(r.Below(originals)))
		}
	}
}

// sharedPrefixes starts each list with at least half of an earlier one.
func sharedPrefixes(r *random.Source, in *input) {
	randomLists(r, in)
	for i := 1; i < in.n; i++ {
		shared := r.Between(in.k/2, in.k)
		copy(in.list(i)[:shared], in.list(r.Below(i)))
	}
}

// balanced counts in base three with the first round as the lowest digit, which
// keeps the three branches of every fork within one opponent of each other.
func balanced(r *random.Source, in *input) {
	in.moves = make([]move, in.n*in.k)
	offsets := r.Letters(in.k, 3)
	for i := range in.n {
		digits := i
		for round, offset := range offsets {
			in.list(i)[round] = (offset + move(digits%3)) % 3
			digits /= 3
		}
	}
}
