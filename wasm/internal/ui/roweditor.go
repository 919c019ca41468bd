package ui

import (
	"math"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/largetext"
)

// rowEditor edits a text of any size in place. A viewer draws the rows, the caret
// and the selection. The keyboard is in an unseen textarea that holds only the
// rows around the caret, which is enough for input methods and screen readers.
type rowEditor struct {
	viewer    *Viewer
	keys      field
	selection largetext.Selection
	propose   func(replaced largetext.Range, inserted []byte)

	// A drag that rests outside the rows goes on scrolling.
	dragTimer *browser.Timer
	lastDrag  browser.Event

	// A whole new text is laid out in a task of its own: that of a paste is long enough.
	layOutTimer *browser.Timer
	due         func() // shows the text that waits for that task, or is nil

	focused, dragging, composing bool
}

func newRowEditor(box Node, owner TextOwner, propose func(largetext.Range, []byte)) *rowEditor {
	v, node := newViewer(box+"-preview"), box+"-part"
	r := &rowEditor{viewer: v, propose: propose}
	v.editable = true
	r.layOutTimer = browser.NewTimer(r.flushLayout)
	r.dragTimer = browser.NewTimer(func() { r.drag(r.lastDrag) })
	v.wentToLine = func(line largetext.Range) { r.selection = largetext.At(line.From) }
	r.keys.wire(node, owner, r.edited)

	node.On("focus", func(browser.Event) {
		r.flushLayout()
		r.focused = true
		v.node.Toggle("data-editing", true)
		r.moveTo(r.selection)
	})
	node.On("blur", func(browser.Event) {
		r.focused, r.composing, v.caret = false, false, -1
		v.node.Toggle("data-editing", false)
		v.render()
	})
	node.On("compositionstart", func(browser.Event) { r.composing = true })
	node.On("compositionend", func(browser.Event) { r.composing = false })
	node.On("keydown", r.key)
	node.On("copy", r.copy)
	node.On("cut", func(e browser.Event) {
		r.copy(e)
		propose(r.selection.Range(), nil)
	})
	node.On("paste", func(e browser.Event) {
		if browser.CarriesFile(e) {
			return
		}
		e.PreventDefault()
		if data := browser.EventText(e); len(data) > 0 && owner.takesWhole(data, r.selection.Range(), len(v.grid.Text)) {
			owner.Put(data)
		} else if len(data) > 0 {
			propose(r.selection.Range(), data)
		}
	})
	v.node.On("keydown", func(e browser.Event) { // a letter typed on the viewer goes on to the textarea
		if key, isPlain := PlainKey(e); isPlain && (len(key.Key()) == 1 && key.Key() != " " || key.Key() == "Enter") {
			e.StopPropagation()
			r.focus()
		}
	})
	(v.node + "-rows").On("mousedown", r.press)
	browser.Listen(nil, "mousemove", r.drag)
	// There is no click event, since the press has replaced the row.
	browser.Listen(nil, "mouseup", func(e browser.Event) {
		if r.dragging && r.selection.Anchor == r.selection.Caret {
			owner.Clicked(v.letterAt(e))
		}
		r.dragging = false
	})
	return r
}

// setText shows a new text. With a caret, it is the old one changed, and stays where it is.
func (r *rowEditor) setText(data []byte, caret int) {
	v := r.viewer
	r.selection, r.due, v.mark, v.caret = largetext.At(max(caret, 0)), nil, noMark, -1
	if caret < 0 {
		r.due, data = func() {}, nil
		r.layOutTimer.Reset(0)
	}
	v.layOut(data, r.selection.Caret)
	if r.focused && len(data) > 0 {
		r.moveTo(r.selection)
	}
}

// show does not scroll to the marked stretch while the user is editing.
func (r *rowEditor) show(data []byte, marked largetext.Range, words *text.Catalogue) {
	if r.due != nil {
		r.due = func() { r.show(data, marked, words) }
		return
	}
	v := r.viewer
	v.Show(data, words)
	if !r.focused {
		v.Mark(marked)
	} else if Changed(&v.asked, marked) && marked.From < marked.To && r.selection.Anchor == r.selection.Caret {
		v.mark = marked
		v.render()
	}
}

func (r *rowEditor) flushLayout() {
	if show := r.due; show != nil {
		r.due = nil
		show()
	}
}

func (r *rowEditor) focus() { r.keys.node.FocusInPlace() }

// selectRange selects a stretch, and marks it even if it is empty.
func (r *rowEditor) selectRange(stretch largetext.Range) {
	r.flushLayout()
	r.selection = largetext.Selection{Anchor: stretch.To, Caret: stretch.From}
	r.focus()
	r.moveTo(r.selection)
	r.viewer.highlight(stretch, stretch.From)
	r.viewer.node.Reveal("nearest")
}

func (r *rowEditor) moveTo(selection largetext.Selection) {
	v, selected := r.viewer, selection.Range()
	r.selection, v.caret = selection, selection.Caret
	part := v.grid.Around(selection.Caret)
	if r.composing { // another value would end the composition
		part = r.keys.part.In(v.grid.Text)
	}
	r.keys.show(part)
	if !r.composing {
		r.keys.selectRange(selected)
	}
	if selected.From == selected.To {
		selected = noMark
	}
	v.highlight(selected, selection.Caret)
}

// edited widens a change to the whole selection, of which the textarea may hold only an end.
func (r *rowEditor) edited(replaced largetext.Range, inserted []byte) {
	if selected := r.selection.Range(); selected.From < r.keys.part.From || selected.To > r.keys.part.To {
		replaced = selected
	}
	r.propose(replaced, inserted)
	if r.focused && len(r.viewer.grid.Text) > 0 && r.keys.node.Value() != r.keys.part.Value { // the owner has refused
		r.moveTo(r.selection)
	}
}

func (r *rowEditor) key(e browser.Event) {
	key, _ := PlainKey(e)
	if r.composing || key.AltKey() {
		return
	}
	press := largetext.KeyPress{Key: key.Key(), Extend: key.ShiftKey(), Far: key.CtrlKey() || key.MetaKey()}
	if selection, moves := r.viewer.grid.Move(r.selection, press, r.viewer.page()); moves {
		e.PreventDefault()
		r.moveTo(selection)
	} else if selected := r.selection.Range(); selected.From < selected.To && (press.Key == "Backspace" || press.Key == "Delete") {
		e.PreventDefault()
		r.propose(selected, nil)
	}
}

func (r *rowEditor) copy(e browser.Event) {
	if selected := r.selection.Range(); selected.From < selected.To {
		e.PreventDefault()
		e.Get("clipboardData").Call("setData", "text/plain", string(r.viewer.grid.Text[selected.From:selected.To]))
	}
}

func (r *rowEditor) offsetOf(e browser.Event) int {
	row, column := r.viewer.placeOf(e)
	return r.viewer.grid.CaretIn(row, int(math.Round(column)))
}

func (r *rowEditor) press(e browser.Event) {
	if e.Get("button").Int() != 0 {
		return
	}
	e.PreventDefault() // the browser's own selection would end with the rows that it holds
	offset := r.offsetOf(e)
	switch {
	case e.Get("shiftKey").Bool():
		r.selection.Caret = offset
	case e.Get("detail").Int() > 1:
		r.selection = r.viewer.grid.WordAt(offset)
	default:
		r.selection, r.dragging = largetext.At(offset), true
	}
	r.focus()
	r.moveTo(r.selection)
}

func (r *rowEditor) drag(e browser.Event) {
	r.dragging = r.dragging && r.focused && e.Get("buttons").Int()&1 != 0
	if r.dragging {
		top := r.viewer.top
		r.moveTo(largetext.Selection{Anchor: r.selection.Anchor, Caret: r.offsetOf(e)})
		if r.viewer.top != top {
			r.lastDrag = e
			r.dragTimer.Reset(60)
		} else {
			r.dragTimer.Stop()
		}
	}
}
