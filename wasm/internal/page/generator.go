//go:build js

package page

import (
	"math"
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/generator"
	"ringside/wasm/internal/ui"
)

// generatorPanel makes a test from a recipe, or a whole pack of them, or the suite.
func generatorPanel(s *session.Session) func(snapshot) {
	node("shape").OnValue("change", s.Generator.SetShape)
	node("preset").OnValue("change", s.Generator.SetPreset)
	node("seed").OnValue("input", s.Generator.SetSeed)
	node("sizes").On("input", func(e event) {
		field := browser.Target(e)
		value := field.Get("value").String()
		blank := value == "" && !field.Get("validity").Get("badInput").Bool()
		s.Generator.SetSize(field.GetAttribute("name"), browser.ParseNumber(value), blank) // a number field allows 1e6
	})
	node("generator").On("submit", func(e event) {
		e.PreventDefault()
		s.Generator.Generate()
	})
	node("save-pack").OnClick(s.Generator.SavePack)
	node("save-suite").OnClick(s.Generator.SaveSuite)
	node("cancel-pack").OnClick(s.Generator.CancelArchive)

	var subject, values string
	return func(st snapshot) {
		form := st.Generator
		if ui.Changed(&subject, st.problemAndLocale()) {
			showChoices(st)
		}
		now := subject + " " + form.Shape + " " + form.Preset + " " + form.Seed
		for _, limit := range st.Problem.Header {
			now += " " + sizeText(form, limit.Name)
		}
		if ui.Changed(&values, now) {
			showForm(form)
		}

		var packing text.Message
		if form.Archiving {
			packing = text.New("status.packing")
		}
		node("pack-remark").Fill(st.sentence(packing))
		node("cancel-pack").ShowOrRefocus(form.Archiving, "save-pack")
		node("generator-remark").Fill(st.sentence(form.Error))
		var warnings markup
		if len(form.Warnings) > 0 {
			warnings = st.plain("generator.outside")
		}
		for _, warning := range form.Warnings {
			warnings += " " + st.sentence(warning)
		}
		node("generator-warning").Fill(warnings)
	}
}

func showChoices(st snapshot) {
	var shapes, presets, sizes markup
	for _, shape := range st.Problem.Shapes {
		shapes += ui.Tag("option", ui.Plain(st.about("shape."+shape.Name)), "value", shape.Name)
	}
	for _, preset := range st.Problem.Presets {
		presets += ui.Tag("option", ui.Plain(st.about("preset."+preset.Name)), "value", preset.Name)
	}
	for _, limit := range st.Problem.Header {
		placeholder := ""
		if limit.Drawn {
			placeholder = "?"
		}
		sizes += ui.Tag("label", ui.Plain(limit.Name)+ui.Tag("input", "", "name", limit.Name, "type", "number", "placeholder", placeholder))
	}
	node("shape").Fill(shapes)
	node("preset").Fill(presets + ui.Tag("option", st.plain("generator.custom"), "value", ""))
	node("sizes").Fill(sizes)
}

func sizeText(form generator.State, name string) string {
	if size, given := form.Sizes[name]; given && !math.IsNaN(size) {
		return strconv.FormatFloat(size, 'f', -1, 64)
	}
	return ""
}

// showForm leaves a size as it was typed, as long as it reads the same.
func showForm(form generator.State) {
	node("shape").SetValue(form.Shape)
	node("preset").SetValue(form.Preset)
	node("seed").SetValue(form.Seed)
	for _, field := range browser.SelectAll(node("sizes").Element(), "input") {
		wanted, typed := sizeText(form, field.GetAttribute("name")), field.Get("value").String()
		if wanted != typed && browser.ParseNumber(wanted) != browser.ParseNumber(typed) {
			field.Set("value", wanted)
		}
	}
}
