package stress

import (
	"context"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"ringside/solvers"
	"ringside/solvers/internal/random"
	"ringside/solvers/problem"
)

func TestBaselinesPass(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("g++ is not installed")
	}
	for _, id := range []string{"phf", "rps"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			program, source := filepath.Join(t.TempDir(), id+".exe"), "../../../../testdata/baseline/"+id+".cpp"
			if out, err := exec.Command("g++", "-O2", "-o", program, source).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			options := mistake{id: id}.options()
			options.Command = []string{program}
			wantPass(t, options)
		})
	}
}

func TestLadderIsLegalAndReachesEveryPreset(t *testing.T) {
	t.Parallel()
	for _, p := range solvers.Problems() {
		tests := newLadder(p, 1)
		var recipes []*problem.Recipe
		for number := range tests.length() {
			c, err := tests.test(number)
			if err != nil {
				t.Fatalf("%s, test %d: %v", p.ID, number, err)
			}
			parse(t, string(c.Text()))
			if number >= len(p.Samples) {
				recipes = append(recipes, tests.recipe(number))
			} else if string(c.Text()) != p.Samples[number].Input {
				t.Errorf("%s: test %d is not the sample", p.ID, number)
			}
		}
		for _, preset := range p.Presets {
			for _, shape := range p.Shapes {
				if !slices.ContainsFunc(recipes, func(r *problem.Recipe) bool {
					return r.Shape == shape.Name && maps.Equal(r.Sizes, preset.Sizes)
				}) {
					t.Errorf("%s: no test is %s in the shape %s", p.ID, preset.Name, shape.Name)
				}
			}
		}
	}
}

// Whatever the program does, every candidate is legal and no larger.
func TestShrinkingStaysLegalAndEnds(t *testing.T) {
	t.Parallel()
	for _, p := range solvers.Problems() {
		tests, r := newLadder(p, 1), random.New(1)
		for number := range len(p.Samples) + len(tinyCeilings)*tinyRounds*len(p.Shapes) {
			start, _ := tests.test(number)
			best, before := start, string(start.Text())
			got := start.Shrink(func(c problem.Case) bool {
				if letters(parse(t, string(c.Text()))) > letters(best) {
					t.Fatalf("%q grew into %q", best.Text(), c.Text())
				}
				if r.Below(8) > 0 {
					return false
				}
				best = c
				return true
			})
			if got != best || string(start.Text()) != before {
				t.Fatalf("shrinking %q gave %q instead of %q, or changed its start", before, got.Text(), best.Text())
			}
		}
	}
}

func TestShrinkingKeepsTheBestWhenStopped(t *testing.T) {
	t.Parallel()
	s := open(t, mistake{id: "joi", name: "pairs-a-capital"}.options())
	start := run(t, s, parse(t, "8\noiiiojoj\n"))

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	afterStop := 0
	shrunk, err := s.Shrink(ctx, start, patience, func(best *Failure, _ float64) {
		if ctx.Err() != nil {
			afterStop++
		} else if best != start {
			stop()
		}
	})
	if err != nil || shrunk.Finished || shrunk.Failure == start || afterStop > 0 {
		t.Errorf("got %+v and %v, with %d tries after the stop", shrunk, err, afterStop)
	}
}

// spy proposes each of its candidates in turn.
type spy struct {
	problem.Case
	candidates []problem.Case
}

func (s spy) Shrink(fails func(problem.Case) bool) problem.Case {
	for _, c := range s.candidates {
		fails(c)
	}
	return s
}

func TestShrinkingRunsACandidateOnceAndKeepsToOneBug(t *testing.T) {
	t.Parallel()
	s := open(t, mistake{id: "joi", name: "pairs-a-capital"}.options())
	start := run(t, s, parse(t, "4\njjjo\n"))
	start.Run.Status = "a crash" // so the wrong answer on jjj is another bug
	start.Case = spy{start.Case, []problem.Case{parse(t, "1\nj\n"), parse(t, "3\njjj\n"), parse(t, "1\nj\n")}}

	runs := 0
	shrunk, err := s.Shrink(t.Context(), start, patience, func(*Failure, float64) { runs++ })
	if err != nil || shrunk.Failure != start || runs != 2 {
		t.Errorf("got %q and %v after %d runs, want the start after 2", shrunk.Failure.Input, err, runs)
	}
}
