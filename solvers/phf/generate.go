package phf

import (
	"bytes"
	"math/bits"
	"slices"

	"ringside/solvers/internal/random"
	"ringside/solvers/phf/internal/segtree"
	"ringside/solvers/problem"
)

// On a random row the last few players decide everything, so a wrong program
// passes. Only a row that runs P, F, H, P, F, H, with any repeats, carries a
// difference in the champion all the way to the end. Most shapes build on it.

var shapes = []problem.Shape{
	{Name: "cycle", Build: cycle(anyPlayer).build},
	{Name: "random", Build: randomChanges(anyPlayer).build},
	{Name: "equal", Build: builder(equal).build},
	{Name: "ends", Build: cycle(firstOrLastPlayer).build},
	{Name: "tail", Build: randomChanges(latePlayer).build},
	{Name: "idle", Build: builder(idle).build},
	{Name: "power-of-two", Build: builder(powerOfTwo).build},
}

var presets = []problem.Preset{
	{Name: "small", Sizes: problem.Sizes{"N": 24, "Q": 12}},
	{Name: "subtask1", Sizes: problem.Sizes{"N": 5000, "Q": 5000}},
	{Name: "subtask2", Sizes: problem.Sizes{"N": 35_000, "Q": 35_000}},
	{Name: "subtask3", Sizes: problem.Sizes{"N": 1e6, "Q": 1e5}},
	{Name: "max", Sizes: problem.Sizes{"N": 1e6, "Q": 1e5}},
}

type (
	builder func(r *random.Stream, n, q int) *input
	picker  func(r *random.Stream, n int) int
)

func (b builder) build(r *random.Stream, sizes problem.Sizes) problem.Case {
	return b(r, sizes["N"], sizes["Q"])
}

func anyPlayer(r *random.Stream, n int) int         { return r.Below(n) }
func firstOrLastPlayer(r *random.Stream, n int) int { return r.Below(2) * (n - 1) }
func latePlayer(r *random.Stream, n int) int        { return n - 1 - r.Below(min(n, 16)) }

func randomChanges(pick picker) builder {
	return func(r *random.Stream, n, q int) *input {
		in := &input{row: r.Letters(n, 3), changes: make([]update, q)}
		for i := range in.changes {
			in.changes[i] = update{Index: int32(pick(r, n)), Letter: move(r.Below(3))}
		}
		return in
	}
}

func cyclingRow(r *random.Stream, n int) []move {
	row := make([]move, n)
	m := move(r.Below(3))
	for i := range row {
		row[i] = m
		if r.Below(8) > 0 {
			m = segtree.Counter(segtree.Counter(m))
		}
	}
	return row
}

// breakAndRestore changes one player and then changes them back, over and over,
// so that each change meets the row as it was built.
func breakAndRestore(r *random.Stream, row []move, q int, pick picker) *input {
	in := &input{row: row, changes: make([]update, 0, q+1)}
	for len(in.changes) < q {
		player := pick(r, len(row))
		other := (row[player] + move(r.Between(1, 2))) % 3
		in.changes = append(in.changes,
			update{Index: int32(player), Letter: other}, update{Index: int32(player), Letter: row[player]})
	}
	in.changes = in.changes[:q]
	return in
}

func cycle(pick picker) builder {
	return func(r *random.Stream, n, q int) *input { return breakAndRestore(r, cyclingRow(r, n), q, pick) }
}

func equal(r *random.Stream, n, q int) *input {
	return breakAndRestore(r, bytes.Repeat([]move{move(r.Below(3))}, n), q, anyPlayer)
}

// idle makes two changes in three give a player the move that they have.
func idle(r *random.Stream, n, q int) *input {
	in := cycle(anyPlayer)(r, n, q)
	row, real := slices.Clone(in.row), slices.Clone(in.changes)
	for i := range in.changes {
		c := real[i/3]
		if i%3 == 2 {
			c.Index = int32(r.Below(n))
		}
		if i%3 != 1 {
			c.Letter = row[c.Index]
		}
		in.changes[i], row[c.Index] = c, c.Letter
	}
	return in
}

// powerOfTwo rounds N down to one beside a power of two, and changes the
// players beside the borders of a segment tree's nodes.
func powerOfTwo(r *random.Stream, n, q int) *input {
	power := 1 << (bits.Len(uint(n)) - 1)
	n = min(n, max(2, power+r.Between(-1, 1)))
	return cycle(func(r *random.Stream, n int) int {
		return min(n-1, max(0, power>>r.Below(bits.Len(uint(n)))+r.Between(-2, 0)))
	})(r, n, q)
}
