package searchorder

import (
	"maps"
	"slices"
	"testing"

	"ringside/solvers"
	"ringside/solvers/internal/random"
	"ringside/solvers/problem"
)

func generate(t *testing.T, recipe *problem.Recipe) problem.Case {
	t.Helper()
	c, fault := solvers.Generate(*recipe)
	if fault != nil {
		t.Fatalf("%v: %v", *recipe, fault)
	}
	return c
}

// letters counts those of a case that a judge could give.
func letters(t *testing.T, c problem.Case) int {
	t.Helper()
	in, fault := solvers.Read(c.Text(), nil)
	if fault != nil || len(in.Notices)+len(in.Warnings) > 0 {
		t.Fatalf("not legal (%v, %v, %v):\n%.300s", fault, in.Notices, in.Warnings, c.Text())
	}
	layout := in.Case.Layout()
	return layout.InputLead + layout.Steps*layout.InputWidth
}

func TestLadderIsLegalAndReachesEveryPreset(t *testing.T) {
	for _, p := range solvers.Problems() {
		tests := New(p, 1)
		var recipes []*problem.Recipe
		for number := range tests.Length() {
			recipe := tests.Recipe(number)
			if isSample := number < len(p.Samples); isSample != (recipe == nil) {
				t.Fatalf("%s: test %d has the recipe %v", p.ID, number, recipe)
			} else if !isSample {
				letters(t, generate(t, recipe))
				recipes = append(recipes, recipe)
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
	for _, p := range solvers.Problems() {
		tests, r := New(p, 1), random.New(1)
		for number := range len(tinyMaxSizes) * tinyRounds * len(p.Shapes) {
			start := generate(t, tests.Recipe(len(p.Samples)+number))
			best, before := start, string(start.Text())
			got := start.Shrink(func(c problem.Case) bool {
				if letters(t, c) > letters(t, best) {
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
