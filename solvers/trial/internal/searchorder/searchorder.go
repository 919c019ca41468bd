// Package searchorder orders the tests of a search, from tiny to the judge's limits.
package searchorder

import (
	"maps"
	"slices"

	"ringside/solvers/internal/random"
	"ringside/solvers/problem"
)

// Order numbers the tests of a seed: the samples, and then pass after pass from
// tiny sizes to every preset in every shape. The first pass ends with the suite, so
// that a search misses nothing that costs points. A test depends on nothing but the
// seed and its number.
type Order struct {
	problem *problem.Problem
	seed    uint64
	pass    []step
	suite   []problem.Recipe
}

type step struct {
	shape string
	sizes problem.Sizes
	exact bool // else sizes are drawn from the upper half of these
}

// Most mistakes show on tiny inputs, which are also the cheapest to run and to
// shrink. So the low maximum sizes are close together, and get more tests.
var tinyMaxSizes = []int{2, 3, 4, 6, 8, 12, 20, 40}

const (
	tinyRounds = 10
	sizeGrowth = 5
)

// New returns the order of a seed.
func New(p *problem.Problem, seed uint64) *Order {
	o := &Order{problem: p, seed: seed}
	for _, maxSize := range tinyMaxSizes {
		for round := range tinyRounds {
			o.add(o.capped(p.Presets[round%len(p.Presets)].Sizes, maxSize), false)
		}
	}
	for maxSize, cuts := tinyMaxSizes[len(tinyMaxSizes)-1], true; cuts; {
		maxSize, cuts = maxSize*sizeGrowth, false
		var added []problem.Sizes
		for _, preset := range p.Presets {
			if sizes := o.capped(preset.Sizes, maxSize); !maps.Equal(sizes, preset.Sizes) {
				added, cuts = o.addOnce(added, sizes, false), true
			}
		}
	}
	var added []problem.Sizes
	for _, preset := range p.Presets {
		added = o.addOnce(added, preset.Sizes, true)
	}
	for _, subtask := range p.Suite() {
		o.suite = append(o.suite, subtask.Tests...)
	}
	return o
}

func (o *Order) add(sizes problem.Sizes, exact bool) {
	for _, shape := range o.problem.Shapes {
		o.pass = append(o.pass, step{shape.Name, sizes, exact})
	}
}

func (o *Order) addOnce(added []problem.Sizes, sizes problem.Sizes, exact bool) []problem.Sizes {
	if slices.ContainsFunc(added, func(old problem.Sizes) bool { return maps.Equal(old, sizes) }) {
		return added
	}
	o.add(sizes, exact)
	return append(added, sizes)
}

func (o *Order) capped(sizes problem.Sizes, maxSize int) problem.Sizes {
	return o.resized(sizes, func(size int) int { return min(size, maxSize) })
}

// resized changes each size, but not to below the judge's minimum.
func (o *Order) resized(sizes problem.Sizes, change func(int) int) problem.Sizes {
	sizes = maps.Clone(sizes)
	for _, limit := range o.problem.Header {
		if !limit.Drawn {
			sizes[limit.Name] = max(limit.Judge.Min, change(sizes[limit.Name]))
		}
	}
	return sizes
}

// Length counts the tests up to the end of the first pass.
func (o *Order) Length() int { return len(o.problem.Samples) + len(o.pass) + len(o.suite) }

// Recipe returns nil for a sample. Tests are numbered from 0.
func (o *Order) Recipe(number int) *problem.Recipe {
	if number < len(o.problem.Samples) {
		return nil
	}
	if fromEnd := o.Length() - number; fromEnd > 0 && fromEnd <= len(o.suite) {
		return &o.suite[len(o.suite)-fromEnd]
	}
	position := number - len(o.problem.Samples)
	if number >= o.Length() {
		position -= len(o.suite)
	}
	step := o.pass[position%len(o.pass)]
	// Mixing the seed first keeps seeds 1 and 2 from sharing their tests.
	r := random.New(random.New(o.seed).Uint64() + uint64(number))
	sizes := step.sizes
	if !step.exact {
		sizes = o.resized(sizes, func(size int) int { return r.Between(size/2, size) })
	}
	return &problem.Recipe{Problem: o.problem.ID, Shape: step.shape, Seed: uint64(r.Below(1e9)), Sizes: sizes}
}
