package phf_test

import (
	"fmt"
	"iter"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/phf"
	"ringside/solvers/problem"
)

// The naive solution plays every match of the statement, on letters, with players
// counted from 1.

var beats = map[byte]byte{'H': 'P', 'F': 'H', 'P': 'F'}

// champions returns the champion's number after each player, from index 1.
func champions(row string) []int {
	after := []int{0, 1}
	for challenger := 2; challenger <= len(row); challenger++ {
		champion := after[challenger-1]
		if beats[row[challenger-1]] == row[champion-1] {
			champion = challenger
		}
		after = append(after, champion)
	}
	return after
}

func winner(row string) int { return champions(row)[len(row)] }

// championMoves returns the champion's letter after each player, from index 0.
func championMoves(row string) string {
	var moves []byte
	for _, champion := range champions(row)[1:] {
		moves = append(moves, row[champion-1])
	}
	return string(moves)
}

type naive struct {
	rows    []string // after each step
	changed []int    // the player of each step, from index 1
}

func newNaive(input string) naive {
	var n, q int
	var row string
	r := strings.NewReader(input)
	fmt.Fscan(r, &n, &q, &row)
	tw := naive{[]string{row}, []int{0}}
	for range q {
		var player int
		var move string
		fmt.Fscan(r, &player, &move)
		row = row[:player-1] + move + row[player:]
		tw.rows, tw.changed = append(tw.rows, row), append(tw.changed, player)
	}
	return tw
}

func (tw naive) answer() (answer string) {
	for _, row := range tw.rows {
		answer += string(row[winner(row)-1])
	}
	return answer + "\n"
}

// tinyInputs yields every row of up to most players, each with every possible
// change and its undoing.
func tinyInputs(most int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for n := 1; n <= most; n++ {
			for row := range testkit.Words("PHF", n) {
				input := fmt.Sprintf("%d %d\n%s\n", n, 6*n, row)
				for i := range 3 * n {
					input += fmt.Sprintf("%d %c\n%[1]d %[3]c\n", i/3+1, "PHF"[i%3], row[i/3])
				}
				if !yield(input) {
					return
				}
			}
		}
	}
}

func shapedInputs(t *testing.T, q int, sizes ...int) (inputs []string) {
	for _, shape := range phf.Problem.Shapes {
		for seed, n := range sizes {
			inputs = append(inputs, testkit.Generate(t, phf.Problem, shape.Name, uint64(seed), problem.Sizes{"N": n, "Q": q}))
		}
	}
	return inputs
}
