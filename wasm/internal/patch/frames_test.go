//go:build !js

package patch

import (
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/problem"
)

// Texts are what a browser is slowest to lay out.
func TestAStepMakesFewNewTexts(t *testing.T) {
	const steps, mostTexts = 20, 45
	screen := problem.Screen{Width: 760, Height: 600, Words: solvers.Catalogue("en")}
	for _, p := range solvers.Problems() {
		test, _ := p.Generate(problem.Recipe{Problem: p.ID, Shape: p.Shapes[0].Name, Seed: 1, Sizes: p.Presets[len(p.Presets)-1].Sizes})
		scene := test.Scene(test.Solve())
		for _, name := range p.Views {
			nodesAt := func(step int) []Node {
				svg := scene.Draw(problem.View{Name: name, Step: test.Layout().Steps/2 + step}, screen).SVG
				_, content, _ := strings.Cut(strings.TrimSuffix(svg, "</svg>"), ">")
				return Split(content)
			}
			texts := 0
			for step := range steps {
				old, nodes := nodesAt(step), nodesAt(step+1)
				for i, place := range Match(old, nodes) {
					if place < 0 {
						texts += strings.Count(nodes[i].Markup, "<text")
					}
				}
			}
			if texts > steps*mostTexts {
				t.Errorf("a step in %s makes %d new texts", name, texts/steps)
			}
		}
	}
}
