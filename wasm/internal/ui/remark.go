package ui

import (
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
)

// Remark is a line that says how a button's action went.
type Remark struct {
	node    Node
	words   *text.Catalogue
	message text.Message
	serial  int // counts messages, so that a late one is dropped
}

// NewRemark returns an empty remark.
func NewRemark(node Node) *Remark { return &Remark{node: node} }

// Show renders the message again, in the language of these texts.
func (r *Remark) Show(words *text.Catalogue) {
	r.words = words
	r.node.Fill(Sentence(words, r.message))
}

// Set replaces the message.
func (r *Remark) Set(m text.Message) {
	r.message = m
	r.serial++
	r.Show(r.words)
}

// Clear removes it.
func (r *Remark) Clear() { r.Set(text.Message{}) }

// Copy puts text on the clipboard, and says so only once it is there.
// Otherwise it calls fallBack, which should select the text.
func (r *Remark) Copy(content string, denied string, fallBack func()) {
	r.Clear()
	serial := r.serial
	go func() {
		switch err := browser.Copy(content); {
		case serial != r.serial:
		case err == nil:
			r.Set(text.New("copy.done"))
		default:
			r.Set(text.New(denied))
			fallBack()
		}
	}()
}
