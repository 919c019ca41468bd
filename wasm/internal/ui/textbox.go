package ui

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/largetext"
)

// TextBox shows a text and proposes changes to it, which show only once its
// owner has made them. A small text is in the textarea. A large one would freeze
// that for many seconds, so it is in an editor of rows, and the textarea stays
// empty, to take a whole new text.
type TextBox struct {
	node  Node
	owner TextOwner

	data  []byte
	large bool
	area  field
	rows  *rowEditor
	// afterCaret counts the bytes that follow the change that is being proposed, or is negative.
	// It is counted from the end, since the owner may change the line ends of what is inserted.
	afterCaret int
	marked     largetext.Range
	flags      largetext.Flags
}

// TextOwner decides what a change to a box leads to.
type TextOwner struct {
	IsLarge func([]byte) bool
	// TakesWhole reports whether a pasted text should be Put.
	TakesWhole func(data []byte, hasSelection bool) bool
	Put        func([]byte)
	Type       func(replaced largetext.Range, inserted []byte)
	Undo, Redo func()
	Clicked    func(offset int)
}

// takesWhole also holds for a paste over all of a text of this size.
func (o TextOwner) takesWhole(data []byte, selected largetext.Range, size int) bool {
	return size > 0 && selected == largetext.Range{To: size} || o.TakesWhole(data, selected.From < selected.To)
}

// RowHeight is --row in the style sheet.
const RowHeight = 20

// NewTextBox takes the textarea's id. Those of the box's other elements start with it.
func NewTextBox(node Node, owner TextOwner) *TextBox {
	b := &TextBox{node: node, owner: owner, afterCaret: -1}
	b.rows = newRowEditor(node, owner, b.propose)
	node.On("beforeinput", func(e browser.Event) {
		// A drop is a paste too, and so are the lines that a phone's keyboard inserts from its clipboard.
		data, kind := browser.EventText(e), e.Get("inputType").String()
		isPaste := kind == "insertFromDrop" || kind == "insertText" && bytes.Contains(bytes.TrimSpace(data), []byte("\n"))
		if isPaste && b.selection() != b.area.part.Range || owner.IsLarge(data) {
			b.paste(e, data)
		}
	})
	b.area.wire(node, owner, b.takeValue)
	node.On("paste", func(e browser.Event) {
		if !browser.CarriesFile(e) {
			b.paste(e, browser.EventText(e))
		}
	})
	node.On("scroll", func(browser.Event) { b.alignLayers() })
	node.OnClick(func() {
		if selected := b.area.selected(); !b.large && selected.From == selected.To {
			owner.Clicked(b.area.part.Offset(selected.From))
		}
	})
	(node + "-clear").OnClick(func() {
		owner.Put(nil)
		node.Focus()
	})
	b.showLineNumbers()
	return b
}

// selection is the textarea's, in the text's bytes.
func (b *TextBox) selection() largetext.Range {
	selected := b.area.selected()
	return largetext.Range{From: b.area.part.Offset(selected.From), To: b.area.part.Offset(selected.To)}
}

// paste leaves a small piece to the browser, which inserts it as if it were typed.
func (b *TextBox) paste(e browser.Event, data []byte) {
	switch selected := b.selection(); {
	case len(data) == 0:
	case b.large || b.owner.takesWhole(data, selected, len(b.data)):
		e.PreventDefault()
		b.owner.Put(data)
	case b.owner.IsLarge(data):
		e.PreventDefault()
		b.propose(selected, data)
	}
}

func (b *TextBox) takeValue(replaced largetext.Range, inserted []byte) {
	switch {
	case !b.large:
		b.propose(replaced, inserted)
	case utf8.RuneCount(inserted) == 1: // a key is never meant as the whole text
		b.rows.focus()
		b.propose(b.rows.selection.Range(), inserted)
	default:
		b.owner.Put(inserted)
	}
	b.node.SetValue(b.area.part.Value) // the owner may have refused
}

func (b *TextBox) propose(replaced largetext.Range, inserted []byte) {
	b.afterCaret = len(b.data) - replaced.To
	b.owner.Type(replaced, inserted)
	b.afterCaret = -1
}

// Show shows a text, with a stretch of it highlighted.
func (b *TextBox) Show(data []byte, marked largetext.Range, words *text.Catalogue) {
	isNew := !Same(data, b.data)
	if isNew {
		b.setText(data)
	}
	key := string(b.node) + ".placeholder"
	if b.large {
		key = "box.replace"
		b.rows.show(data, marked, words)
	} else if Changed(&b.marked, marked) || isNew {
		b.showMark()
	}
	b.node.Set("placeholder", words.Text(key))
	(b.node + "-clear").Enable(len(data) > 0)
}

// Flag underlines some bytes of the text in sight. Only a box with a -flags layer can.
func (b *TextBox) Flag(flags largetext.Flags) {
	if Same(flags, b.flags) {
		return
	}
	b.flags, b.rows.viewer.flags = flags, flags
	var layer strings.Builder
	if b.large {
		b.rows.viewer.render()
	} else if flags != nil {
		lines := largetext.New(b.data, math.MaxInt32)
		for _, line := range lines.Rows(0, lines.RowCount+1) {
			layer.WriteString(string(flagged(b.data, flags, line.From, line.To)))
			if flags.Has(line.To) {
				layer.WriteString(string(flaggedGap))
			}
			layer.WriteByte('\n')
		}
	}
	(b.node + "-flags").Fill(Markup(layer.String()))
}

// setText keeps the focus and the caret, even if the text changes between small and large.
func (b *TextBox) setText(data []byte) {
	caret, editing := -1, b.rows.focused || !b.large && b.node.HasFocus()
	if b.afterCaret >= 0 {
		caret = max(0, len(data)-b.afterCaret)
	}
	b.large = b.owner.IsLarge(data)
	if caret < 0 && editing && (b.rows.focused || !b.large) {
		caret = endOfChange(b.data, data)
	}
	b.data = data
	(b.node + "-box").Toggle("data-large", b.large)
	if b.large {
		b.area.show(largetext.Part{})
		b.rows.setText(data, caret)
		if b.afterCaret >= 0 && editing {
			b.rows.focus()
		}
	} else {
		b.rows.setText(nil, 0)
		wasTyped := b.area.show(largetext.PartOf(data, largetext.Range{To: len(data)}))
		if editing && !wasTyped {
			b.Select(largetext.Range{From: caret, To: caret})
		}
	}
	b.showLineNumbers()
}

// endOfChange finds a place for the caret after a change that was not typed, such as an Undo.
func endOfChange(old, now []byte) int {
	_, added := largetext.Difference(old, now)
	end := added.To
	for end < len(now) && !utf8.RuneStart(now[end]) {
		end++
	}
	return end
}

func (b *TextBox) showLineNumbers() {
	var numbers strings.Builder
	if !b.large {
		for line := range strings.Count(b.area.part.Value, "\n") + 1 {
			numbers.WriteString(strconv.Itoa(line+1) + "\n")
		}
	}
	(b.node + "-gutter").Set("data-numbers", numbers.String())
	(b.node + "-marks").Fill("")
}

// showMark highlights in a textarea, which cannot: a layer behind it repeats the
// line up to there, unseen but for the mark.
func (b *TextBox) showMark() {
	r, layer := b.marked, b.node+"-marks"
	if r.From >= r.To || r.To > len(b.data) {
		layer.Fill("")
		return
	}
	row, lead := b.placeOf(r.From)
	layer.Fill(Plain(lead) + Tag("mark", Plain(largetext.PartOf(b.data, r).Value)))
	layer.SetPixels("margin-top", float64(row*RowHeight))
	if !b.node.HasFocus() {
		b.scrollTo(r.From)
	}
}

// placeOf returns an offset's row in the textarea, and what that holds before it.
func (b *TextBox) placeOf(offset int) (row int, lead string) {
	before := []byte(largetext.PartOf(b.data, largetext.Range{To: offset}).Value)
	return bytes.Count(before, []byte("\n")), string(before[bytes.LastIndexByte(before, '\n')+1:])
}

func (b *TextBox) scrollTo(offset int) {
	bringIntoSight := func(scroll, extent string, at, margin float64) {
		if from, size := b.node.Measure(scroll), b.node.Measure(extent); at < from || at > from+size-margin {
			b.node.Element().Set(scroll, at-size/3)
		}
	}
	row, lead := b.placeOf(offset)
	bringIntoSight("scrollTop", "clientHeight", float64(row*RowHeight), 1.5*RowHeight)
	bringIntoSight("scrollLeft", "clientWidth", float64(utf8.RuneCountInString(lead))*cellOf("ruler").width, 30)
	b.alignLayers()
}

func (b *TextBox) alignLayers() {
	(b.node + "-box").SetPixels("--up", -b.node.Measure("scrollTop"))
	(b.node + "-box").SetPixels("--left", -b.node.Measure("scrollLeft"))
}

// Select takes the user to a stretch of the text, ready to type over it.
func (b *TextBox) Select(r largetext.Range) {
	if b.large {
		b.rows.selectRange(r)
		return
	}
	b.node.Focus()
	b.area.selectRange(r)
	b.scrollTo(r.From)
}
