package stress

import (
	"maps"
	"slices"

	"ringside/solvers"
	"ringside/solvers/internal/random"
	"ringside/solvers/problem"
)

// ladder numbers the tests of a seed: the samples, and then lap after lap from
// tiny sizes to every preset in every shape. A test depends on nothing but the
// seed and its number.
type ladder struct {
	problem *problem.Problem
	seed    uint64
	lap     []rung
}

type rung struct {
	shape string
	sizes problem.Sizes
	exact bool // else sizes are drawn from the upper half of these
}

// Most mistakes show on tiny inputs, which are also the cheapest to run and to
// shrink. So the low ceilings are close together, and get more tests.
var tinyCeilings = []int{2, 3, 4, 6, 8, 12, 20, 40}

const (
	tinyRounds    = 10
	ceilingGrowth = 5
)

func newLadder(p *problem.Problem, seed uint64) *ladder {
	l := &ladder{problem: p, seed: seed}
	for _, ceiling := range tinyCeilings {
		for round := range tinyRounds {
			l.add(l.capped(p.Presets[round%len(p.Presets)].Sizes, ceiling), false)
		}
	}
	for ceiling, cuts := tinyCeilings[len(tinyCeilings)-1], true; cuts; {
		ceiling, cuts = ceiling*ceilingGrowth, false
		var added []problem.Sizes
		for _, preset := range p.Presets {
			if sizes := l.capped(preset.Sizes, ceiling); !maps.Equal(sizes, preset.Sizes) {
				added, cuts = l.addOnce(added, sizes, false), true
			}
		}
	}
	var added []problem.Sizes
	for _, preset := range p.Presets {
		added = l.addOnce(added, preset.Sizes, true)
	}
	return l
}

func (l *ladder) add(sizes problem.Sizes, exact bool) {
	for _, shape := range l.problem.Shapes {
		l.lap = append(l.lap, rung{shape.Name, sizes, exact})
	}
}

func (l *ladder) addOnce(added []problem.Sizes, sizes problem.Sizes, exact bool) []problem.Sizes {
	if slices.ContainsFunc(added, func(old problem.Sizes) bool { return maps.Equal(old, sizes) }) {
		return added
	}
	l.add(sizes, exact)
	return append(added, sizes)
}

func (l *ladder) capped(sizes problem.Sizes, ceiling int) problem.Sizes {
	return l.resized(sizes, func(size int) int { return min(size, ceiling) })
}

// resized changes each size, but not to below the judge's minimum.
func (l *ladder) resized(sizes problem.Sizes, change func(int) int) problem.Sizes {
	sizes = maps.Clone(sizes)
	for _, limit := range l.problem.Header {
		if !limit.Drawn {
			sizes[limit.Name] = max(limit.Judge.Min, change(sizes[limit.Name]))
		}
	}
	return sizes
}

// length counts the tests up to the end of the first lap.
func (l *ladder) length() int { return len(l.problem.Samples) + len(l.lap) }

// recipe returns nil for a sample. Tests are numbered from 0.
func (l *ladder) recipe(number int) *problem.Recipe {
	if number < len(l.problem.Samples) {
		return nil
	}
	rung := l.lap[(number-len(l.problem.Samples))%len(l.lap)]
	// Mixing the seed first keeps seeds 1 and 2 from sharing their tests.
	r := random.New(random.New(l.seed).Uint64() + uint64(number))
	sizes := rung.sizes
	if !rung.exact {
		sizes = l.resized(sizes, func(size int) int { return r.Between(size/2, size) })
	}
	return &problem.Recipe{Problem: l.problem.ID, Shape: rung.shape, Seed: uint64(r.Below(1e9)), Sizes: sizes}
}

func (l *ladder) test(number int) (problem.Case, error) {
	if recipe := l.recipe(number); recipe != nil {
		c, fault := l.problem.Generate(*recipe)
		if fault != nil {
			return nil, fault
		}
		return c, nil
	}
	in, fault := solvers.Read([]byte(l.problem.Samples[number].Input), l.problem)
	if fault != nil {
		return nil, fault
	}
	return in.Case, nil
}
