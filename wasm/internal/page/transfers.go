//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session"
)

// A destination is where a paste or a drop goes.
type destination struct {
	box       node // that is highlighted during a drag
	openFiles func(list func() []session.PickedFile)
	put       func([]byte)
}

// wireTransfers takes the pastes and drops that no field wants, anywhere on the
// page. They are the input, unless they land on a card that says otherwise.
func wireTransfers(s *session.Session) {
	toText := func(box node, doc engine.Doc) destination {
		return destination{box, func(list func() []session.PickedFile) { s.OpenFiles(doc, list) }, func(data []byte) { s.Put(doc, data) }}
	}
	destinations := map[string]destination{
		"":       toText("input-box", engine.Input),
		"output": toText("my-output-box", engine.Output),
		"editor": {editorHost, s.OpenSource, s.PutSource},
		"class":  {"class", s.GradeClass, s.PasteIntoClass},
		"tests":  {"tests", s.OpenOfficialTests, func([]byte) {}},
	}
	destinationOf := func(e event) destination {
		if card := browser.Closest(e, "[data-takes]"); card != nil {
			return destinations[card.GetAttribute("data-takes")]
		}
		if showsClass() {
			return destinations["class"]
		}
		return destinations[""]
	}
	highlight := func(box node) {
		for _, d := range destinations {
			d.box.Toggle("data-drop", d.box == box)
		}
	}
	inField := func(e event) bool { return browser.Target(e).Matches("textarea, " + ownFields) }
	receive := func(e event) {
		if browser.CarriesFile(e) {
			e.PreventDefault()
			destinationOf(e).openFiles(filesOf(browser.EventFiles(e)))
		} else if !inField(e) {
			e.PreventDefault()
			if data := browser.EventText(e); len(data) > 0 {
				destinationOf(e).put(data)
			}
		}
	}

	browser.Listen(nil, "paste", func(e event) {
		if !e.DefaultPrevented() && !browser.Target(e).Matches(ownFields) {
			receive(e)
		}
	})
	// Text is taken only on a box: elsewhere it is a selection dragged by accident.
	takesDrop := func(e event) bool { return browser.CarriesFile(e) || browser.Closest(e, ".text-box") != nil }
	browser.Listen(nil, "dragover", func(e event) {
		if !takesDrop(e) {
			return
		}
		highlight(destinationOf(e).box)
		if browser.CarriesFile(e) || !inField(e) { // a textarea takes text only if the page leaves the drag to it
			e.PreventDefault()
		}
	})
	browser.Listen(nil, "dragleave", func(event) { highlight("") })
	browser.Listen(nil, "drop", func(e event) {
		highlight("")
		if takesDrop(e) {
			receive(e)
		}
	})
}
