package solvers_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

// atFullSize runs a benchmark on each of the judge's largest inputs.
func atFullSize(b *testing.B, run func(b *testing.B, input string)) {
	for _, p := range solvers.Problems() {
		for _, preset := range p.Presets {
			if strings.HasPrefix(preset.Name, "max") {
				b.Run(p.ID+"/"+preset.Name, func(b *testing.B) { run(b, testkit.Generate(b, p, p.Shapes[0].Name, 1, preset.Sizes)) })
			}
		}
	}
}

func BenchmarkReadAndSolve(b *testing.B) {
	atFullSize(b, func(b *testing.B, input string) {
		raw := []byte(input)
		b.SetBytes(int64(len(raw)))
		for b.Loop() {
			in, _ := solvers.Read(raw, nil)
			in.Case.Solve()
		}
	})
}

func benchmarkDraw(b *testing.B, next func(r *rand.Rand, step, steps int) int) {
	atFullSize(b, func(b *testing.B, input string) {
		solved := testkit.Solve(b, input)
		for _, name := range solved.Problem.Views {
			b.Run(name, func(b *testing.B) {
				r, steps := rand.New(rand.NewPCG(1, 2)), solved.Case.Layout().Steps
				view := problem.View{Name: name, Step: steps / 2}
				solved.Scene.Draw(view, testkit.Desktop) // the first frame builds the structures
				for b.Loop() {
					view.Step = next(r, view.Step, steps)
					solved.Scene.Draw(view, testkit.Desktop)
				}
			})
		}
	})
}

func BenchmarkNextStep(b *testing.B) {
	benchmarkDraw(b, func(_ *rand.Rand, step, steps int) int { return (step + 1) % (steps + 1) })
}

func BenchmarkSeek(b *testing.B) {
	benchmarkDraw(b, func(r *rand.Rand, _, steps int) int { return r.IntN(steps + 1) })
}

// The last letter is wrong, so the whole output is compared and every step replayed.
func BenchmarkCheck(b *testing.B) {
	atFullSize(b, func(b *testing.B, input string) {
		solved := testkit.Solve(b, input)
		output := bytes.Clone(solved.Answer)
		letters := solved.Problem.OutputLetters
		if last := &output[len(output)-2]; *last == letters[0] {
			*last = letters[1]
		} else {
			*last = letters[0]
		}
		for b.Loop() {
			solved.Scene = solved.Case.Scene(solved.Answer)
			if solved.Check(output).Outcome != checker.Wrong {
				b.Fatal("a wrong output passed")
			}
		}
	})
}
