package ui

import (
	"bytes"
	"math"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/largetext"
)

// A field is a textarea that holds a part of a text, and reports each edit as a
// change to that text.
type field struct {
	node Node
	part largetext.Part
	// before is what was selected when the edit began. A script that sets the value replaces it all.
	before largetext.Range
}

var everything = largetext.Range{To: math.MaxInt32}

func (f *field) wire(node Node, owner TextOwner, edited func(replaced largetext.Range, inserted []byte)) {
	f.node, f.before = node, everything
	node.On("beforeinput", func(e browser.Event) {
		switch kind := e.Get("inputType").String(); {
		case e.DefaultPrevented():
		case kind == "insertText" && bytes.Contains(browser.EventText(e), []byte("\n")):
			// Chromium would insert it a line at a time, with an event for each.
			e.PreventDefault()
			selected := f.selected()
			edited(largetext.Range{From: f.part.Offset(selected.From), To: f.part.Offset(selected.To)}, browser.EventText(e))
		case kind == "historyUndo": // the browser's own history knows nothing of the changes that the page made
			e.PreventDefault()
			owner.Undo()
		case kind == "historyRedo":
			e.PreventDefault()
			owner.Redo()
		default:
			f.before = f.selected()
		}
	})
	node.On("input", func(e browser.Event) {
		value, before := node.Value(), f.before
		f.before = everything
		switch {
		case value == f.part.Value && (before == everything || before.From == before.To):
		case before == everything || !e.Get("isTrusted").Bool():
			edited(f.part.Range, []byte(value))
		default:
			edited(f.part.Edit(value, before, f.selected().To))
		}
	})
}

// selected is in the value's own indexes.
func (f *field) selected() largetext.Range {
	return largetext.Range{From: int(f.node.Measure("selectionStart")), To: int(f.node.Measure("selectionEnd"))}
}

// show puts a part in the textarea, and reports whether that had its text already.
func (f *field) show(part largetext.Part) (had bool) {
	f.part, had = part, f.node.Value() == part.Value
	if !had {
		f.node.Element().Set("value", part.Value)
	}
	return had
}

// selectRange selects as much of a stretch of the text as the part holds.
func (f *field) selectRange(r largetext.Range) {
	if wanted := (largetext.Range{From: f.part.Index(r.From), To: f.part.Index(r.To)}); wanted != f.selected() {
		f.node.Element().Call("setSelectionRange", wanted.From, wanted.To)
	}
}
