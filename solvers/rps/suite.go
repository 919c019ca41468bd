package rps

import "ringside/solvers/problem"

// The problem has no published subtasks.
func subtasks() []problem.TestGroup {
	return []problem.TestGroup{{Points: 100, Tests: recipes([]test{ // Every sign of W and D, on lists short enough to follow.
		{"random", 1, 1, 1, 2, 1},
		{"random", 2, 1, 6, 0, 0},
		{"random", 3, 1, 6, 1, 2},
		{"random", 4, 8, 1, -2, -1},
		{"random", 5, 4, 4, -1, 0},
		{"ties", 6, 9, 2, 1, 1},
		{"staircase", 7, 5, 5, 1, 0},
		{"surrender", 8, 5, 5, -1, -1},
		{"duplicates", 9, 12, 3, 3, 2},
		{"rivals", 10, 12, 4, 0, 1},
		{"random", 11, 20, 3, 0, -1},
		{"random", 12, 20, 3, 2, -3},
		{"prefixes", 13, 20, 8, -3, 2},
		{"rivals", 14, 30, 8, 1, 9},
		{"ties", 15, 90, 4, -1, -1},
		{"random", 16, 100, 4, -5, -7},
		// Past 64 rounds and 256 opponents.
		{"rivals", 17, 300, 6, -3, 70},
		{"staircase", 18, 500, 6, 7, 3},
		{"staircase", 19, 70, 70, 1, 1},
		{"duplicates", 20, 2000, 3, 7, 8},
		{"surrender", 21, 500, 20, -9, -4},
		{"rivals", 22, 40, 300, -2, 500},
		// Scores below minus a million.
		{"ties", 23, 6000, 2, -1000, -999},
		{"surrender", 24, 200, 200, -1000, -1},
		{"rivals", 25, 20, 3000, 3, 1000},
		// Counts past 16 bits, and scores that a float cannot tell apart.
		{"ties", 26, 200_000, 1, 1000, 999},
		{"staircase", 27, 6, 50_000, 1000, -1000},
		// The judge's limit: the deepest answers, the most nodes, and the most extreme scores.
		{"rivals", 28, 1, 1_000_000, 1, 1000},
		{"staircase", 29, 1000, 1000, 1000, 999},
		{"rivals", 30, 1000, 1000, -7, 1000},
		{"random", 31, 100_000, 10, 1, 1000},
		{"ties", 32, 1_000_000, 1, -1000, -1000},
		{"random", 33, 1_000_000, 1, 1000, 1000},
	})}}
}

type test struct {
	shape      string
	seed       uint64
	n, k, w, d int
}

func recipes(tests []test) (all []problem.Recipe) {
	for _, t := range tests {
		all = append(all, problem.Recipe{Problem: "rps", Shape: t.shape, Seed: t.seed, Sizes: problem.Sizes{"N": t.n, "K": t.k, "W": t.w, "D": t.d}})
	}
	return all
}
