//go:build js

package page

import (
	"bytes"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
)

// wireTransfers takes pastes and drops anywhere on the page. Those on the
// checking panel are the user's output, and all others the input.
func (p *page) wireTransfers() {
	browser.Listen(nil, "paste", func(e event) {
		if !browser.Target(e).Matches(textFields) {
			p.receive(e)
		}
	})
	browser.Listen(nil, "dragover", func(e event) {
		// A textarea takes text only if the page leaves the drag to it.
		if takesDrop(e) {
			p.showDropTarget(p.boxOf(e))
			if browser.CarriesFile(e) || !browser.Target(e).Matches("textarea") {
				e.PreventDefault()
			}
		}
	})
	browser.Listen(nil, "dragleave", func(event) { p.showDropTarget(nil) })
	browser.Listen(nil, "drop", func(e event) {
		if p.showDropTarget(nil); takesDrop(e) {
			p.receive(e)
		}
	})
}

// takesDrop takes text only on a box: elsewhere it is a selection dragged by accident.
func takesDrop(e event) bool { return browser.CarriesFile(e) || browser.Closest(e, ".text-box") != nil }

func (p *page) boxOf(e event) *textBox {
	if browser.Closest(e, "#check") != nil {
		return p.check.box
	}
	return p.input.box
}

func (p *page) showDropTarget(target *textBox) {
	for _, box := range []*textBox{p.input.box, p.check.box} {
		toggleAttribute(box.id+"-box", "data-drop", box == target)
	}
}

// receive replaces a box's text, unless the event is ordinary editing.
func (p *page) receive(e event) {
	box := p.boxOf(e)
	if file, ok := browser.EventFile(e); ok {
		e.PreventDefault()
		box.readFile(file)
		return
	}
	data := browser.EventText(e)
	// Who pastes several lines onto a sample means to be rid of it.
	ontoSample := box == p.input.box && p.input.current.isSample && bytes.Contains(bytes.TrimSpace(data), []byte("\n"))
	if len(data) > 0 && (browser.Target(e).ID() != box.id || isLarge(data) || ontoSample) {
		e.PreventDefault()
		box.offer(data)
	}
}

// dropFile gives up the file that is being read, if any.
func (b *textBox) dropFile() { b.version++ }

// readFile takes the text in a file, or opens a file that Share saved.
func (b *textBox) readFile(file browser.Blob) {
	if file.Size() > solvers.MaxInput {
		b.owner.refuse(solvers.TooLarge().Cause)
		return
	}
	b.owner.reading()
	b.dropFile()
	version := b.version
	go func() {
		data, err := file.Read()
		switch {
		case version != b.version:
		case err != nil:
			b.owner.refuse(text.New("box.unreadable", "error", err.Error()))
		case link.IsPayload(data):
			b.leaveLink()
			b.openPayload(data)
		default:
			b.owner.replace(data)
		}
	}()
}
