package generator

import (
	"maps"
	"strconv"
	"strings"

	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// Form is the generator's settings for one problem.
type Form struct {
	Shape, Preset, Seed string
	// Sizes lacks those that are left blank, and holds NaN for one that is no number.
	Sizes map[string]float64
	Error text.Message // why the last recipe was refused

	problem *problem.Problem
	last    problem.Recipe // the latest to have been the input
}

func newForm(p *problem.Problem) *Form {
	f := &Form{Shape: p.Shapes[0].Name, Seed: "1", Sizes: map[string]float64{}, problem: p}
	f.applyPreset(p.Presets[0])
	return f
}

func (f *Form) applyPreset(preset problem.Preset) {
	f.Preset = preset.Name
	for name, size := range preset.Sizes {
		f.Sizes[name] = float64(size)
	}
}

// fillIn shows the recipe of a link or a stored work. A recipe that only comes back
// with its tab leaves the form as the user has set it since.
func (f *Form) fillIn(recipe problem.Recipe) {
	if own, _ := f.recipe(); !sameTest(recipe, own) && !sameTest(recipe, f.last) {
		*f = Form{Shape: recipe.Shape, Seed: strconv.FormatUint(recipe.Seed, 10), Sizes: map[string]float64{}, problem: f.problem}
		f.applyPreset(problem.Preset{Sizes: recipe.Sizes})
	}
	f.last = recipe
}

func sameTest(a, b problem.Recipe) bool {
	return a.Shape == b.Shape && a.Seed == b.Seed && maps.Equal(a.Sizes, b.Sizes)
}

// clashes reports whether a shape would make a test smaller than a preset says.
// The first preset is only a small size, and promises nothing.
func clashes(p *problem.Problem, shapeName, presetName string) bool {
	for _, shape := range p.Shapes {
		for _, preset := range p.Presets[1:] {
			for name, size := range shape.Fixed {
				if shape.Name == shapeName && preset.Name == presetName && preset.Sizes[name] != size {
					return true
				}
			}
		}
	}
	return false
}

func (f *Form) recipe() (problem.Recipe, *text.Fault) {
	seed, err := strconv.ParseUint(strings.TrimSpace(f.Seed), 10, 64)
	recipe := problem.Recipe{Problem: f.problem.ID, Shape: f.Shape, Seed: seed, Sizes: problem.Sizes{}}
	if err != nil {
		return recipe, text.Fail("generator.badSeed")
	}
	for _, limit := range f.problem.Header {
		size, given := f.Sizes[limit.Name]
		if !given {
			continue
		}
		if float64(int(size)) != size || max(size, -size) > 1e15 {
			return recipe, text.Fail("generator.badSize", "name", limit.Name)
		}
		recipe.Sizes[limit.Name] = int(size)
	}
	return recipe, nil
}

// warnings names the judge's limits that the sizes break. There are none for sizes that
// give no test at all, since generating it then says why.
func (f *Form) warnings() (warnings []text.Message) {
	recipe, _ := f.recipe()
	header := make([]int, len(f.problem.Header))
	for i, limit := range f.problem.Header {
		size, given := recipe.Sizes[limit.Name]
		if !given && !limit.Drawn || given && limit.Refusal(size, "") != nil {
			return nil
		} else if given {
			header[i], warnings = size, append(warnings, limit.Warnings(size)...)
		}
	}
	for _, limit := range f.problem.Derived {
		if limit.Refusal(limit.Of(header), "") != nil {
			return nil
		}
		warnings = append(warnings, limit.Warnings(limit.Of(header))...)
	}
	return warnings
}

// setError shows a fault, or clears the last one if it is nil.
func (f *Form) setError(fault *text.Fault) {
	f.Error = text.Message{}
	if fault != nil {
		f.Error = fault.Cause
	}
}
