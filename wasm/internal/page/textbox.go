//go:build js

package page

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"honnef.co/go/js/dom/v2"

	"ringside/solvers"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// textBox holds a text that the user gives: in a textarea while it is small,
// and else in a viewer, because a large one freezes a textarea for many seconds.
// The textarea then stays empty, and whatever enters it replaces the text.
type textBox struct {
	*page
	id     string
	doc    engine.Doc
	area   *dom.HTMLTextAreaElement
	viewer *viewer
	owner  textOwner

	// data is the text as it came if it is large, and else the textarea's value.
	data  []byte
	large bool
	// version counts changes, so that a slow file does not replace a later text.
	version int
}

// A textOwner decides what a change to its box leads to.
type textOwner interface {
	// replace is given a whole new text, which it should pass to set.
	replace(data []byte)
	// willType comes before, and typed after, a change in the textarea.
	willType()
	typed()
	clicked(offset int)
	// reading says that a file is on its way, and refuse that it will not come.
	reading()
	refuse(why text.Message)
}

const rowHeight = 20 // --row in the style sheet

func isLarge(data []byte) bool {
	return len(data) > 32<<10 || bytes.Count(data, []byte("\n")) > 1000 || bytes.Count(data, []byte("\r")) > 1000
}

func newTextBox(p *page, id string, doc engine.Doc, owner textOwner) *textBox {
	b := &textBox{page: p, id: id, doc: doc, owner: owner, area: &dom.HTMLTextAreaElement{BasicHTMLElement: byID(id)}}
	b.viewer = newViewer(p, id+"-preview", doc, owner.clicked)
	on(id, "beforeinput", func(e event) {
		if data := browser.EventText(e); isLarge(data) {
			e.PreventDefault()
			b.offer(data)
		}
	})
	on(id, "input", func(event) { b.takeValue() })
	on(id, "scroll", func(event) { b.alignLayers() })
	onClick(id, func() {
		if start := b.area.SelectionStart(); !b.large && start == b.area.SelectionEnd() {
			owner.clicked(b.caretOffset(start))
		}
	})
	on(id+"-file", "change", func(event) {
		if file, ok := browser.PickedFile(byID(id + "-file")); ok {
			b.readFile(file)
		}
	})
	onClick(id+"-clear", func() {
		owner.replace(nil)
		b.area.Focus()
	})
	b.set(nil)
	p.retell = append(p.retell, b.showMode)
	return b
}

func (b *textBox) takeValue() {
	data := []byte(b.area.Value())
	// Places refer to the decoded text, so a pasted byte-order mark cannot stay.
	if b.large || isLarge(data) || !bytes.Equal(data, solvers.Decode(data)) {
		b.offer(data)
		return
	}
	b.owner.willType()
	b.keep(data)
	b.owner.typed()
}

// offer replaces the text, unless the new one is over our limit.
func (b *textBox) offer(data []byte) {
	if len(data) > solvers.MaxInput {
		b.owner.refuse(solvers.TooLarge().Cause)
	} else {
		b.owner.replace(data)
	}
}

// set shows a new text and hands it to the engine.
func (b *textBox) set(data []byte) {
	value := ""
	if b.large = isLarge(data); !b.large {
		value = strings.ReplaceAll(strings.ReplaceAll(string(solvers.Decode(data)), "\r\n", "\n"), "\r", "\n")
		data = []byte(value)
	}
	if b.area.Value() != value { // setting it would move the caret
		b.area.SetValue(value)
	}
	b.viewer.blank()
	b.keep(data)
	b.showMode()
}

func (b *textBox) keep(data []byte) {
	b.data = data
	b.dropFile()
	b.engine.put(b.doc, data)
	b.mark(engine.Range{})
	var numbers strings.Builder
	if !b.large {
		for line := range bytes.Count(data, []byte("\n")) + 1 {
			numbers.WriteString(strconv.Itoa(line+1) + "\n")
		}
	}
	byID(b.id+"-gutter").SetAttribute("data-numbers", numbers.String())
	enable(b.id+"-clear", len(data) > 0)
}

func (b *textBox) showMode() {
	key := b.id + ".placeholder"
	if b.large {
		key = "box.replace"
	}
	b.area.SetPlaceholder(b.words.Text(key))
	toggleAttribute(b.id+"-box", "data-large", b.large)
}

// preview fills the viewer if the text is large. It is apart from set so that
// the answer can be asked for first.
func (b *textBox) preview() {
	if b.large {
		b.viewer.show(func() {})
	}
}

// mark highlights a stretch of the text. A textarea cannot, so a layer behind
// it repeats the text up to there, unseen but for the mark.
func (b *textBox) mark(r engine.Range) {
	if b.large || r.From >= r.To || r.To > len(b.data) {
		b.viewer.mark(r)
		fill(b.id+"-marks", "")
		return
	}
	lineStart := bytes.LastIndexByte(b.data[:r.From], '\n') + 1
	top := float64(bytes.Count(b.data[:lineStart], []byte("\n")) * rowHeight)
	fill(b.id+"-marks", plain(string(b.data[lineStart:r.From]))+tag("mark", plain(string(b.data[r.From:r.To]))))
	setPixels(b.id+"-marks", "margin-top", top)
	if !hasFocus(b.id) {
		b.scrollTo(top, float64(utf8.RuneCount(b.data[lineStart:r.From])))
	}
}

func (b *textBox) scrollTo(top, column float64) {
	bringIntoSight := func(scroll, extent string, at, margin float64) {
		if from, size := measure(b.id, scroll), measure(b.id, extent); at < from || at > from+size-margin {
			b.area.Set(scroll, at-size/3)
		}
	}
	bringIntoSight("scrollTop", "clientHeight", top, 2*rowHeight)
	bringIntoSight("scrollLeft", "clientWidth", column*cellOf("ruler").x, 30)
	b.alignLayers()
}

func (b *textBox) alignLayers() {
	setPixels(b.id+"-box", "--up", -measure(b.id, "scrollTop"))
	setPixels(b.id+"-box", "--left", -measure(b.id, "scrollLeft"))
}

// goTo takes the user to a place in the text.
func (b *textBox) goTo(offset int) {
	if b.large {
		b.viewer.goTo(engine.Range{From: offset, To: offset + 1})
		byID(b.viewer.id).Focus()
		return
	}
	before := b.data[:min(offset, len(b.data))]
	caret := len(utf16.Encode(bytes.Runes(before)))
	b.area.Focus()
	b.area.Call("setSelectionRange", caret, caret+1)
	lineStart := bytes.LastIndexByte(before, '\n') + 1
	b.scrollTo(float64(bytes.Count(before, []byte("\n"))*rowHeight), float64(utf8.RuneCount(before[lineStart:])))
}

// caretOffset turns a caret's position, in UTF-16 units, into bytes.
func (b *textBox) caretOffset(caret int) int {
	for offset, c := range string(b.data) {
		if caret -= utf16.RuneLen(c); caret < 0 {
			return offset
		}
	}
	return len(b.data)
}
