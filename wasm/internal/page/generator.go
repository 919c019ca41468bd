//go:build js

package page

import (
	"strconv"
	"strings"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// generatorPanel makes a test, or a whole pack of them, from a recipe.
type generatorPanel struct {
	*page
	remark  *remark
	madeFor *problem.Problem
	// A pack takes long and has nothing to do with the input, so it gets an
	// engine of its own.
	packer     *client
	packRemark *remark
}

func newGeneratorPanel(p *page) *generatorPanel {
	g := &generatorPanel{page: p, remark: p.newRemark("generator-remark"), packRemark: p.newRemark("pack-remark")}
	g.packer = newClient(func() {
		g.endPack()
		g.remark.tell(text.New("status.crashed"))
	})
	on("preset", "change", func(event) { g.applyPreset() })
	on("sizes", "input", func(event) { setValue("preset", "") })
	on("generator", "submit", func(e event) {
		e.PreventDefault()
		g.generate()
	})
	onClick("save-pack", g.pack)
	onClick("cancel-pack", g.endPack)
	return g
}

func (g *generatorPanel) generate() {
	if recipe, fault := g.recipe(); g.passes(fault) {
		askAloud(g.page, "status.generating", engine.Generate, recipe, func(test engine.File) {
			if g.passes(test.Fault) {
				g.input.choose(source{data: test.Data, recipe: &recipe})
			}
		})
	}
}

func (g *generatorPanel) pack() {
	if recipe, fault := g.recipe(); g.passes(fault) {
		g.packer.stop()
		g.packRemark.tell(text.New("status.packing"))
		show("cancel-pack", true)
		ask(g.packer, "pack", engine.Pack, recipe, func(archive engine.File) {
			if g.endPack(); g.passes(archive.Fault) {
				browser.Save(recipe.Problem+"-tests.zip", "application/zip", archive.Data)
			}
		})
	}
}

func (g *generatorPanel) endPack() {
	g.packer.stop()
	g.packRemark.clear()
	withdraw("cancel-pack", true, "save-pack")
}

// passes shows the fault, or clears the last one if there is none.
func (g *generatorPanel) passes(fault *text.Fault) bool {
	if g.remark.clear(); fault != nil {
		g.remark.tell(fault.Cause)
	}
	return fault == nil
}

// showChoices keeps what was chosen when only the language has changed.
func (g *generatorPanel) showChoices() {
	shape, preset := valueOf("shape"), valueOf("preset")
	var shapes, presets, sizes markup
	for _, s := range g.problem.Shapes {
		shapes += tag("option", plain(g.about("shape."+s.Name)), "value", s.Name)
	}
	for _, p := range g.problem.Presets {
		presets += tag("option", plain(g.about("preset."+p.Name)), "value", p.Name)
	}
	fill("shape", shapes)
	fill("preset", presets+tag("option", plain(g.words.Text("generator.custom")), "value", ""))
	if g.madeFor == g.problem {
		setValue("shape", shape)
		setValue("preset", preset)
		return
	}
	g.madeFor = g.problem
	for _, limit := range g.problem.Header {
		placeholder := ""
		if limit.Drawn {
			placeholder = "?"
		}
		sizes += tag("label", plain(limit.Name)+tag("input", "", "name", limit.Name, "type", "number", "placeholder", placeholder))
	}
	fill("sizes", sizes)
	g.applyPreset()
	g.remark.clear()
}

func (g *generatorPanel) applyPreset() {
	for _, preset := range g.problem.Presets {
		if preset.Name == valueOf("preset") {
			g.showSizes(preset.Sizes, false)
		}
	}
}

func (g *generatorPanel) showSizes(sizes problem.Sizes, clearOthers bool) {
	for _, field := range browser.SelectAll(byID("sizes"), "input") {
		if size, given := sizes[field.GetAttribute("name")]; given {
			field.Set("value", size)
		} else if clearOthers {
			field.Set("value", "")
		}
	}
}

// showRecipe fills the form in from a link or a draft.
func (g *generatorPanel) showRecipe(recipe problem.Recipe) {
	setValue("shape", recipe.Shape)
	setValue("preset", "")
	setValue("seed", strconv.FormatUint(recipe.Seed, 10))
	g.showSizes(recipe.Sizes, true)
}

func (g *generatorPanel) recipe() (recipe problem.Recipe, fault *text.Fault) {
	recipe = problem.Recipe{Problem: g.problem.ID, Shape: valueOf("shape"), Sizes: problem.Sizes{}}
	var err error
	if recipe.Seed, err = strconv.ParseUint(strings.TrimSpace(valueOf("seed")), 10, 64); err != nil {
		return recipe, text.Fail("generator.badSeed")
	}
	for _, field := range browser.SelectAll(byID("sizes"), "input") {
		name, value := field.GetAttribute("name"), field.Get("value").String()
		if value == "" && !field.Get("validity").Get("badInput").Bool() {
			continue
		}
		size := browser.ParseNumber(value) // a number field allows 1e6
		if recipe.Sizes[name] = int(size); float64(int(size)) != size || max(size, -size) > 1e15 {
			return recipe, text.Fail("generator.badSize", "name", name)
		}
	}
	return recipe, nil
}
