//go:build !js

package session

import (
	"testing"
)

func TestTheGeneratorKeepsItsSettingsAcrossTabs(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Generator.Generate()
	b.settle()
	b.Generator.SetShape("tail")
	b.Generator.SetPreset("subtask1")
	b.Generator.SetSeed("77")
	b.choose("rps")
	b.choose("phf")
	form := b.shown.Generator
	b.is("they are as they were left", form.Shape == "tail" && form.Preset == "subtask1" && form.Seed == "77" && form.Sizes["N"] == 5000)
	b.Generator.Generate()
	b.settle()
	b.Undo()
	form = b.shown.Generator
	b.is("an earlier test brings its own", form.Shape == "cycle" && form.Seed == "1")
}
