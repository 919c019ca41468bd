package problem

import (
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/internal/random"
	"ringside/solvers/text"
)

// A Shape is a family of tests. Links store recipes instead of tests, so a released shape never
// changes what it builds: add a new one instead. A shape may round its sizes down, but for any
// legal header at least one shape must keep them exactly.
type Shape struct {
	Name  string
	Build func(r *random.Stream, sizes Sizes) Case
	// Fixed holds the sizes that Build sets, whatever it is given.
	Fixed Sizes
}

// Sizes maps the names of header numbers to their values.
type Sizes map[string]int

// Preset is a named choice of sizes.
type Preset struct {
	Name  string
	Sizes Sizes
}

// A Recipe identifies one generated test, which has the same bytes on every system and in every
// release.
type Recipe struct {
	Problem string
	Shape   string
	Seed    uint64
	Sizes   Sizes
}

// Generate builds the test of a recipe, which gives every size.
func (p *Problem) Generate(recipe Recipe) (Case, *text.Fault) {
	var names []string
	for _, shape := range p.Shapes {
		if shape.Name != recipe.Shape {
			names = append(names, shape.Name)
			continue
		}
		if fault := p.checkSizes(recipe.Sizes); fault != nil {
			return nil, fault
		}
		return shape.Build(random.New(recipe.Seed), recipe.Sizes), nil
	}
	return nil, text.Fail("recipe.shape", "found", recipe.Shape, "names", strings.Join(names, ", "))
}

func (p *Problem) checkSizes(sizes Sizes) *text.Fault {
	for _, name := range slices.Sorted(maps.Keys(sizes)) {
		if !slices.ContainsFunc(p.Header, func(l Limit) bool { return l.Name == name }) {
			return text.Fail("recipe.size", "found", name, "problem", p.ID)
		}
	}
	header := make([]int, len(p.Header))
	for i, limit := range p.Header {
		value, given := sizes[limit.Name]
		if !given && !limit.Drawn {
			return text.Fail("recipe.missing", "name", limit.Name)
		}
		if fault := limit.Refusal(value, strconv.Itoa(value)); fault != nil {
			return fault
		}
		header[i] = value
	}
	for _, limit := range p.Derived {
		value := limit.Of(header)
		if fault := limit.Refusal(value, strconv.Itoa(value)); fault != nil {
			return fault
		}
	}
	return nil
}

// Pack lists the recipes of a whole test set. It goes through all shapes three
// times: tiny, middling, and at the sizes of the given recipe.
func (p *Problem) Pack(largest Recipe) []Recipe {
	largestBits := 0
	for _, limit := range p.Header {
		if !limit.Drawn {
			largestBits = max(largestBits, bits.Len(uint(largest.Sizes[limit.Name])))
		}
	}
	var pack []Recipe
	for _, ceiling := range []int{8, 8 << (largestBits / 3), 1 << min(largestBits, 62)} {
		sizes := p.capped(largest.Sizes, ceiling)
		for _, shape := range p.Shapes {
			pack = append(pack, Recipe{Problem: p.ID, Shape: shape.Name, Seed: largest.Seed + uint64(len(pack)), Sizes: sizes})
		}
	}
	return pack
}

func (p *Problem) capped(sizes Sizes, ceiling int) Sizes {
	sizes = maps.Clone(sizes)
	for _, limit := range p.Header {
		if size, given := sizes[limit.Name]; given && !limit.Drawn {
			sizes[limit.Name] = min(size, ceiling)
		}
	}
	return sizes
}

// WritePack generates and solves the tests of Pack, and hands them to write as
// 01.in, 01.out, 02.in and so on. It stops at the first error.
func (p *Problem) WritePack(largest Recipe, write func(name string, content []byte) error) error {
	if fault := p.checkSizes(largest.Sizes); fault != nil {
		return fault
	}
	for i, recipe := range p.Pack(largest) {
		test, fault := p.Generate(recipe)
		if fault != nil {
			return fault
		}
		number := strconv.Itoa(101 + i)[1:]
		if err := write(number+".in", test.Text()); err != nil {
			return err
		}
		if err := write(number+".out", test.Solve()); err != nil {
			return err
		}
	}
	return nil
}
