package engine

import (
	"math"
	"strings"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/wasm/internal/rpc"
)

// A browser optimises a function only after it has run for a while, and then from
// its next call on. So a visit's first large input would run in slow code from start
// to end, at about a third of the speed, unless smaller ones have gone before it.

// WarmUpTests returns a small test like each of the judge's large ones. Every size is
// raised to the power ¾, which keeps their proportions, and so the code that they need.
func WarmUpTests() (recipes []problem.Recipe) {
	const leastVolume = 10_000 // a smaller test is quick even in slow code
	for _, p := range solvers.Problems() {
		for _, preset := range p.Presets {
			sizes, volume := problem.Sizes{}, 1
			for name, size := range preset.Sizes {
				root := math.Sqrt(float64(size))
				sizes[name], volume = int(math.Ceil(root*math.Sqrt(root))), volume*size
			}
			if volume >= leastVolume && strings.HasPrefix(preset.Name, "max") {
				recipes = append(recipes, problem.Recipe{Problem: p.ID, Shape: p.Shapes[0].Name, Seed: 1, Sizes: sizes})
			}
		}
	}
	return recipes
}

// warmUp solves and draws a test in an engine that is then thrown away.
func (e *Engine) warmUp(recipe problem.Recipe) rpc.None {
	scratch := Engine{words: e.words}
	scratch.put(Content{Input, e.generate(recipe).Data})
	steps := scratch.solve(rpc.None{}).Layout.Steps
	if e.words != nil {
		scratch.draw(DrawRequest{View: problem.View{Step: steps}, Language: e.words.Language()})
	}
	return rpc.None{}
}
