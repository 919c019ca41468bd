package joi

import "ringside/solvers/problem"

// The problem has no published subtasks. Its tests are cheap, so every shape
// comes at both parities, short and at the judge's limit.
func subtasks() []problem.TestGroup {
	var tests []problem.Recipe
	add := func(shape string, n int) {
		tests = append(tests, problem.Recipe{Problem: "joi", Shape: shape, Seed: uint64(len(tests) + 1), Sizes: problem.Sizes{"N": n}})
	}
	add("one-key", 1)
	add("one-key", 2)
	add("alternating", 2)
	for _, n := range []int{3, 4, 15, 40, 99, 100} {
		for _, shape := range shapes {
			add(shape.Name, n)
		}
	}
	return []problem.TestGroup{{Points: 100, Tests: tests}}
}
