//go:build js

package page

import (
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
)

// A remark is a line of the page that holds one message or none.
type remark struct {
	*page
	id      string
	message text.Message
	serial  int // counts messages, so that a late one is dropped
}

func (p *page) newRemark(id string) *remark {
	r := &remark{page: p, id: id}
	p.retell = append(p.retell, r.write)
	return r
}

func (r *remark) tell(m text.Message) {
	r.message = m
	r.serial++
	r.write()
}

func (r *remark) write() {
	if r.message.Key == "" {
		fill(r.id, "")
	} else {
		fill(r.id, plain(capitalised(r.say(r.message))))
	}
}

func (r *remark) clear() { r.tell(text.Message{}) }

// copy puts text on the clipboard, and claims so only once it is there.
// Otherwise it calls fallBack, which should select the text.
func (r *remark) copy(content string, denied string, fallBack func()) {
	r.clear()
	serial := r.serial
	go func() {
		switch err := browser.Copy(content); {
		case serial != r.serial:
		case err == nil:
			r.tell(text.New("copy.done"))
		default:
			r.tell(text.New(denied))
			fallBack()
		}
	}()
}
