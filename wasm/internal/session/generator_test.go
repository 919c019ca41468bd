//go:build !js

package session

import (
	"testing"

	"ringside/solvers"
	"ringside/solvers/problem"
)

func TestTheGeneratorKeepsItsSettingsAcrossTabs(t *testing.T) {
	b := newWorld(t).visit("")
	b.Generate()
	b.settle()
	b.SetShape("tail")
	b.SetPreset("subtask1")
	b.SetSeed("77")
	b.choose("rps")
	b.choose("phf")
	form := b.shown.Form
	b.is("they are as they were left", form.Shape == "tail" && form.Preset == "subtask1" && form.Seed == "77" && form.Sizes["N"] == 5000)
	b.Generate()
	b.settle()
	b.Undo()
	b.is("an earlier test brings its own", form.Shape == "cycle" && form.Seed == "1")
}

func TestNoShapeCutsAPresetShort(t *testing.T) {
	b := newWorld(t).visit("")
	for _, p := range solvers.Problems() {
		b.choose(p.ID)
		for _, shape := range p.OfferedShapes() {
			for _, preset := range p.Presets[1:] {
				b.SetShape(shape.Name)
				b.SetPreset(preset.Name)
				b.is("the preset is chosen last, and holds", b.shown.Form.Preset == preset.Name)
				b.makesAFullTest(p)
				b.SetShape(shape.Name)
				b.is("the shape is chosen last, and holds", b.shown.Form.Shape == shape.Name)
				b.makesAFullTest(p)
			}
		}
	}
}

// makesAFullTest looks at what the form's shape does to its sizes, on a test of at most 8 each way.
func (b *tab) makesAFullTest(p *problem.Problem) {
	b.t.Helper()
	recipe, _ := b.shown.Form.recipe(p.ID)
	for name, size := range recipe.Sizes {
		recipe.Sizes[name] = min(size, 8)
	}
	shaped, _ := p.Generate(recipe)
	recipe.Shape = p.Shapes[0].Name
	plain, _ := p.Generate(recipe)
	if got, want := shaped.Layout(), plain.Layout(); got.Steps != want.Steps || got.InputWidth != want.InputWidth {
		b.t.Fatalf("%+v gives %q", *b.shown.Form, shaped.Text())
	}
}
