package problem

import (
	"maps"
	"slices"
)

// A TestGroup is a subtask: tests whose points go to a program that passes them all.
type TestGroup struct {
	Points int
	// Bounds narrow the judge's limits. The last subtask has none.
	Bounds []Bound
	// Tests run from small to large, and are within the bounds.
	Tests []Recipe
}

// Bound caps a function of the header's numbers, such as "N + Q".
type Bound struct {
	Name string
	Max  int
	Of   func(header []int) int
}

// Admits says whether an input with this header is within the bounds.
func (s TestGroup) Admits(header []int) bool {
	return !slices.ContainsFunc(s.Bounds, func(b Bound) bool { return b.Of(header) > b.Max })
}

// Suite returns the subtasks on which a program is judged, after the samples.
// Their points add up to 100. A problem that declares none gets a single one,
// with every shape at tiny sizes and then at each preset that the judge allows.
// Its first test has the judge's least sizes.
func (p *Problem) Suite() []TestGroup {
	if p.Subtasks != nil {
		return p.Subtasks()
	}
	const tiny = 8
	levels := []Sizes{p.capped(p.Presets[0].Sizes, tiny)}
	for _, preset := range p.Presets {
		isRepeat := slices.ContainsFunc(levels, func(level Sizes) bool { return maps.Equal(level, preset.Sizes) })
		if !isRepeat && p.judgeAllows(preset.Sizes) {
			levels = append(levels, preset.Sizes)
		}
	}
	slices.SortStableFunc(levels, func(a, b Sizes) int { return p.volume(a) - p.volume(b) })

	var tests []Recipe
	for _, sizes := range levels {
		for _, shape := range p.Shapes {
			tests = append(tests, Recipe{Problem: p.ID, Shape: shape.Name, Seed: uint64(len(tests) + 1), Sizes: maps.Clone(sizes)})
		}
	}
	if least := p.leastSizes(); p.judgeAllows(least) {
		tests[0].Sizes = least
	}
	return []TestGroup{{Points: 100, Tests: tests}}
}

func (p *Problem) leastSizes() Sizes {
	sizes := Sizes{}
	for _, limit := range p.Header {
		if !limit.Drawn {
			sizes[limit.Name] = limit.Judge.Min
		}
	}
	return sizes
}

func (p *Problem) judgeAllows(sizes Sizes) bool {
	header := make([]int, len(p.Header))
	for i, limit := range p.Header {
		value, given := sizes[limit.Name]
		if given && limit.Warnings(value) != nil {
			return false
		}
		header[i] = value
	}
	return !slices.ContainsFunc(p.Derived, func(l DerivedLimit) bool { return l.Warnings(l.Of(header)) != nil })
}

// volume multiplies the sizes, as a guess at how large a test is.
func (p *Problem) volume(sizes Sizes) int {
	product := 1
	for _, limit := range p.Header {
		if !limit.Drawn {
			product *= max(1, sizes[limit.Name])
		}
	}
	return product
}
