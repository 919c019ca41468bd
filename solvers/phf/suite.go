package phf

import "ringside/solvers/problem"

// Each subtask starts just past the one before and ends at its own limits. Full-size
// tests are few, so that a suite is quick even in Python.
func subtasks() []problem.TestGroup {
	return []problem.TestGroup{{
		Points: 31,
		Bounds: []problem.Bound{
			{Name: "N", Max: 5000, Of: func(header []int) int { return header[0] }},
			{Name: "Q", Max: 5000, Of: func(header []int) int { return header[1] }},
		},
		Tests: recipes([]test{
			{"random", 1, 2, 1},
			{"random", 2, 2, 20},
			{"random", 3, 3, 30},
			{"cycle", 4, 4, 30},
			{"random", 5, 5, 40},
			{"equal", 6, 7, 40},
			{"ends", 7, 12, 40},
			{"tail", 8, 20, 60},
			{"idle", 9, 30, 60},
			{"power-of-two", 10, 65, 100},
			{"cycle", 11, 128, 200},
			{"cycle", 12, 300, 300},
			{"equal", 13, 1000, 1000},
			{"cycle", 14, 5000, 1},
			{"random", 15, 2, 5000},
			{"power-of-two", 16, 4097, 5000},
			{"random", 17, 5000, 5000},
			{"ends", 18, 5000, 5000},
			{"cycle", 19, 5000, 5000},
		}),
	}, {
		Points: 33,
		Bounds: []problem.Bound{{Name: "N + Q", Max: 70_000, Of: func(header []int) int { return header[0] + header[1] }}},
		Tests: recipes([]test{
			{"cycle", 20, 5001, 1000},
			{"tail", 21, 10_000, 10_000},
			{"idle", 22, 20_000, 5000},
			{"equal", 23, 30_000, 5000},
			{"power-of-two", 24, 65_537, 2000},
			{"random", 25, 2, 69_998},
			{"ends", 26, 69_000, 1000},
			{"cycle", 27, 35_000, 35_000},
		}),
	}, {
		Points: 36,
		Tests: recipes([]test{
			{"random", 28, 10, 100_000},
			{"cycle", 29, 200_000, 200},
			{"power-of-two", 30, 524_289, 30_000},
			{"equal", 31, 1_000_000, 10_000},
			{"ends", 32, 1_000_000, 100_000},
			{"cycle", 33, 1_000_000, 100_000},
		}),
	}}
}

type test struct {
	shape string
	seed  uint64
	n, q  int
}

// recipes is not inlined, because three copies would add to the page's download.
//
//go:noinline
func recipes(tests []test) (all []problem.Recipe) {
	for _, t := range tests {
		all = append(all, problem.Recipe{Problem: "phf", Shape: t.shape, Seed: t.seed, Sizes: problem.Sizes{"N": t.n, "Q": t.q}})
	}
	return all
}
