package solvers_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/phf"
	"ringside/solvers/problem"
)

func headerOf(input string) (header []int) {
	line, _, _ := strings.Cut(input, "\n")
	for _, field := range strings.Fields(line) {
		number, _ := strconv.Atoi(field)
		header = append(header, number)
	}
	return header
}

func firstSubtaskOf(p *problem.Problem, header []int) int {
	return slices.IndexFunc(p.Suite(), func(s problem.TestGroup) bool { return s.Admits(header) })
}

// checkSuite checks all that Suite promises, and returns the shapes that it uses.
func checkSuite(t *testing.T, p *problem.Problem) map[string]bool {
	points, shapes, inputs := 0, map[string]bool{}, map[string]bool{}
	for _, sample := range p.Samples {
		if firstSubtaskOf(p, headerOf(sample.Input)) != 0 {
			t.Errorf("%q is outside the first subtask", sample.Input)
		}
	}
	for i, subtask := range p.Suite() {
		points += subtask.Points
		for _, recipe := range subtask.Tests {
			input := testkit.Generate(t, p, recipe.Shape, recipe.Seed, recipe.Sizes)
			if in := testkit.Read(t, input); recipe.Problem != p.ID || in.Warnings != nil || firstSubtaskOf(p, headerOf(input)) != i {
				t.Errorf("%v does not belong in subtask %d: %v", recipe, i+1, in.Warnings)
			}
			shapes[recipe.Shape], inputs[input] = true, true
		}
	}
	if points != 100 || len(inputs) < 2*len(p.Shapes) || len(inputs) > 60 || p.Suite()[len(p.Suite())-1].Bounds != nil {
		t.Errorf("%d points and %d different tests, or bounds on the last subtask", points, len(inputs))
	}
	return shapes
}

func TestSuitesAreLegalAndWithinTheirSubtasks(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) { checkSuite(t, p) })
}

func TestSubtasksRunFromSmallToTheirLimits(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		var all [][]int
		for _, subtask := range p.Suite() {
			var letters []int
			var headers [][]int
			for _, recipe := range subtask.Tests {
				test, _ := p.Generate(recipe)
				layout := test.Layout()
				letters = append(letters, layout.InputLead+layout.Steps*layout.InputWidth)
				headers = append(headers, headerOf(string(test.Text())))
			}
			if !slices.IsSorted(letters) {
				t.Errorf("the tests have %v letters", letters)
			}
			for _, bound := range subtask.Bounds {
				if !slices.ContainsFunc(headers, func(header []int) bool { return bound.Of(header) == bound.Max }) {
					t.Errorf("no test has %s = %d", bound.Name, bound.Max)
				}
			}
			all = append(all, headers...)
		}
		for i, limit := range p.Header {
			for _, extreme := range []int{limit.Judge.Min, limit.Judge.Max} {
				if !slices.ContainsFunc(all, func(header []int) bool { return header[i] == extreme }) {
					t.Errorf("no test has %s = %d", limit.Name, extreme)
				}
			}
		}
	})
}

func TestAProblemWithoutSubtasksGetsASuite(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		bare := *p
		bare.Subtasks = nil
		tooLarge := sizesAt(p, func(limit problem.Limit) int { return limit.Judge.Max + 1 })
		bare.Presets = append([]problem.Preset{p.Presets[len(p.Presets)-1], {Name: "too-large", Sizes: tooLarge}}, p.Presets...)
		if shapes := checkSuite(t, &bare); len(bare.Suite()) != 1 || len(shapes) != len(p.Shapes) {
			t.Errorf("%d subtasks, with the shapes %v", len(bare.Suite()), shapes)
		}
		tests := bare.Suite()[0].Tests
		if least := sizesAt(p, func(limit problem.Limit) int { return limit.Judge.Min }); !maps.Equal(tests[0].Sizes, least) {
			t.Errorf("it starts at %v, want %v", tests[0].Sizes, least)
		}
		for i := 1; i < len(tests); i++ {
			if volume(tests[i].Sizes) < volume(tests[i-1].Sizes) {
				t.Errorf("%v comes after %v", tests[i], tests[i-1])
			}
		}
	})
}

func volume(sizes problem.Sizes) int {
	product := 1
	for _, size := range sizes {
		product *= size
	}
	return product
}

func TestPHFHasItsPublishedSubtasks(t *testing.T) {
	for want, headers := range map[int][][]int{
		31: {{2, 1}, {5000, 5000}},
		33: {{5001, 1}, {2, 5001}, {35_000, 35_000}, {69_999, 1}},
		36: {{35_001, 35_000}, {2, 69_999}, {1e6, 1e5}},
	} {
		for _, header := range headers {
			if got := phf.Problem.Suite()[firstSubtaskOf(phf.Problem, header)].Points; got != want {
				t.Errorf("%v is worth %d points, want %d", header, got, want)
			}
		}
	}
}
