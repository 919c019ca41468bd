package phf

import "ringside/solvers/problem"

// SolvePlainly answers a case by solve.go.
func SolvePlainly(c problem.Case) string {
	row, changes := c.(*input).plain()
	return solve(row, changes, nil) + "\n"
}
