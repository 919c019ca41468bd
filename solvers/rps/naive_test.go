package rps_test

import (
	"fmt"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
	"ringside/solvers/rps"
)

// The naive solution plays every match of the statement, on letters.

var beats = map[byte]byte{'R': 'S', 'S': 'P', 'P': 'R'}

type naive struct {
	k         int
	win, draw int64
	lists     []string
}

func newNaive(input string) (tw naive) {
	var n int
	fmt.Sscan(input, &n, &tw.k, &tw.win, &tw.draw)
	tw.lists = strings.Fields(input)[4:]
	return tw
}

func (tw naive) String() string {
	return fmt.Sprintf("%d %d %d %d\n%s\n", len(tw.lists), tw.k, tw.win, tw.draw, strings.Join(tw.lists, "\n"))
}

func (tw naive) upTo(step int) naive { return naive{tw.k, tw.win, tw.draw, tw.lists[:step]} }

// match returns "win", "draw" or "loss", and the deciding round from 1.
func match(mine, theirs string) (result string, round int) {
	for i := range len(mine) {
		if mine[i] != theirs[i] && beats[mine[i]] == theirs[i] {
			return "win", i + 1
		} else if mine[i] != theirs[i] {
			return "loss", i + 1
		}
	}
	return "draw", 0
}

func (tw naive) points(result string) int64 {
	switch result {
	case "win":
		return tw.win
	case "draw":
		return tw.draw
	}
	return 0
}

func (tw naive) score(mine string) (score int64) {
	for _, theirs := range tw.lists {
		result, _ := match(mine, theirs)
		score += tw.points(result)
	}
	return score
}

// bestFrom tries every list that starts with prefix.
func (tw naive) bestFrom(prefix string) (best string, score int64) {
	for rest := range testkit.Words("PRS", tw.k-len(prefix)) {
		if s := tw.score(prefix + rest); best == "" || s > score {
			best, score = prefix+rest, s
		}
	}
	return best, score
}

func (tw naive) best() string {
	best, _ := tw.bestFrom("")
	return best
}

// bestOfLong is best for lists too long to try them all. Any list follows some
// opponent for a while, and once it has left them all, only the alphabet matters.
func (tw naive) bestOfLong() (best string) {
	var score int64
	for _, theirs := range tw.lists {
		for round := range tw.k {
			for _, move := range "PRS" {
				mine := theirs[:round] + string(move) + strings.Repeat("P", tw.k-round-1)
				if s := tw.score(mine); best == "" || s > score || (s == score && mine < best) {
					best, score = mine, s
				}
			}
		}
	}
	return best
}

func (tw naive) answer(best func(naive) string) (answer string) {
	for i := range tw.lists {
		answer += best(tw.upTo(i+1)) + "\n"
	}
	return answer
}

// everyPoints has every sign of W and D, with D below, at and above W and 2W.
var everyPoints = [][2]int{
	{2, 1}, {1, 1}, {1, 2}, {1, 3}, {1, 0}, {1, -1}, {0, 1}, {0, 0}, {0, -1},
	{-1, 2}, {-1, 1}, {-2, 1}, {-1, 0}, {-2, -1}, {-1, -1}, {-1, -2}, {1e9, 1e9 - 1},
}

// shapedCases has each shape with each of everyPoints.
func shapedCases(t *testing.T, n, k int) (twins []naive) {
	for _, shape := range rps.Problem.Shapes {
		for _, points := range everyPoints {
			sizes := problem.Sizes{"N": n, "K": k, "W": points[0], "D": points[1]}
			twins = append(twins, newNaive(testkit.Generate(t, rps.Problem, shape.Name, uint64(len(twins)), sizes)))
		}
	}
	return twins
}
