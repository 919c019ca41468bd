package phf_test

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/phf"
	"ringside/solvers/problem"
)

// checkAnswer holds the plain solution to the naive solution, and the tuned one to both.
func checkAnswer(t *testing.T, input string) {
	t.Helper()
	c := testkit.Read(t, input).Case
	if tuned, plain, want := string(c.Solve()), phf.SolvePlainly(c), newNaive(input).answer(); tuned != plain || plain != want {
		t.Fatalf("%.300q gives %q tuned, %q plainly and %q naively", input, tuned, plain, want)
	}
}

// The suite goes to sizes that the naive solution cannot.
func TestTunedEqualsPlainOnTheSuite(t *testing.T) {
	for _, subtask := range phf.Problem.Suite() {
		for _, recipe := range subtask.Tests {
			if c, _ := phf.Problem.Generate(recipe); string(c.Solve()) != phf.SolvePlainly(c) {
				t.Errorf("they differ on %v", recipe)
			}
		}
	}
}

// A shape with a nearly constant answer would let almost any program pass.
func TestShapesKeepTheAnswerChanging(t *testing.T) {
	const n, q = 5000, 600
	for _, shape := range phf.Problem.Shapes {
		for seed := range uint64(40) {
			answer := testkit.Solve(t, testkit.Generate(t, phf.Problem, shape.Name, seed, problem.Sizes{"N": n, "Q": q})).Answer
			if flips := len(slices.Compact(answer)) - 2; (flips >= q/40) == (shape.Name == "random") {
				t.Errorf("%s with seed %d flips %d times", shape.Name, seed, flips)
			}
		}
	}
}

func TestEveryTinyRow(t *testing.T) {
	for input := range tinyInputs(7) {
		checkAnswer(t, input)
	}
}

func TestEveryShape(t *testing.T) {
	for _, input := range shapedInputs(t, 120, 1, 2, 3, 8, 15, 16, 17, 63, 64, 65, 255, 257, 1000, 1025, 4099) {
		checkAnswer(t, input)
	}
}

func TestFullSizeRow(t *testing.T) {
	for _, shape := range []string{"cycle", "ends"} {
		checkAnswer(t, testkit.Generate(t, phf.Problem, shape, 1, problem.Sizes{"N": 1e6, "Q": 6}))
	}
}

func TestShapesAreWhatTheyAreNamed(t *testing.T) {
	const n, q = 300, 240
	count := func(tw naive, holds func(step int) bool) (count int) {
		for step := 1; step <= q; step++ {
			if holds(step) {
				count++
			}
		}
		return count
	}
	// In a cycling row a change at the start can affect every player.
	cycles := func(row string) bool {
		return !strings.Contains(row, "PH") && !strings.Contains(row, "HF") && !strings.Contains(row, "FP")
	}
	properties := map[string]func(tw naive) bool{
		"cycle": func(tw naive) bool {
			answer := tw.answer()
			earlyFlips := count(tw, func(step int) bool { return tw.changed[step] < n/2 && answer[step] != answer[step-1] })
			return cycles(tw.rows[0]) && tw.rows[q] == tw.rows[0] && earlyFlips > q/20
		},
		"random": func(tw naive) bool {
			return !cycles(tw.rows[0]) && slices.Min(tw.changed[1:]) < n/10 && slices.Max(tw.changed) > n*9/10
		},
		"equal": func(tw naive) bool { return strings.Count(tw.rows[0], tw.rows[0][:1]) == n },
		"ends": func(tw naive) bool {
			return slices.Equal(slices.Compact(slices.Sorted(slices.Values(tw.changed[1:]))), []int{1, n})
		},
		"tail": func(tw naive) bool { return slices.Min(tw.changed[1:]) > n-20 },
		"idle": func(tw naive) bool {
			idle := count(tw, func(step int) bool { return tw.rows[step] == tw.rows[step-1] })
			return idle > q/2 && idle < q
		},
		"power-of-two": func(tw naive) bool {
			size := uint(len(tw.rows[0]))
			return size > n/2 && slices.ContainsFunc([]uint{size - 1, size, size + 1}, func(u uint) bool { return bits.OnesCount(u) == 1 })
		},
	}
	for _, shape := range phf.Problem.Shapes {
		for seed := range uint64(5) {
			holds := properties[shape.Name]
			if holds == nil || !holds(newNaive(testkit.Generate(t, phf.Problem, shape.Name, seed, problem.Sizes{"N": n, "Q": q}))) {
				t.Errorf("%s with seed %d lacks its property", shape.Name, seed)
			}
		}
	}
}

func TestPresetsFitTheSubtasks(t *testing.T) {
	got := map[string]string{}
	for _, preset := range phf.Problem.Presets {
		n, q := preset.Sizes["N"], preset.Sizes["Q"]
		got[preset.Name] = fmt.Sprint(max(n, q), n+q)
	}
	for name, want := range map[string]string{"subtask1": "5000 10000", "subtask2": "35000 70000", "subtask3": "1000000 1100000"} {
		if got[name] != want {
			t.Errorf("%s: the larger size and the sum are %s, want %s", name, got[name], want)
		}
	}
}
