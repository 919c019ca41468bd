//go:build js

package page

import (
	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// The address bar holds a link for as long as the page shows that link's input.

func (p *page) openAddress() {
	if browser.Location().Hash() == "" {
		p.draft.restore()
		return
	}
	payload, id, fault := link.Parse(browser.Location().Hash())
	switch {
	case fault != nil:
		p.refuseLink(fault.Cause)
	case id == "":
		p.openPayload(payload)
	default:
		p.await("status.fetching")
		revision := p.engine.revision
		go func() {
			status, payload, err := browser.Fetch("api/links/"+id, nil)
			switch {
			case revision != p.engine.revision: // the user has moved on
			case err != nil || status != 200:
				p.refuseLink(text.New("link.fetchFailed", "why", hostTrouble(status), "status", status))
			default:
				p.openPayload(payload)
			}
		}()
	}
}

func (p *page) openPayload(payload []byte) {
	p.await("status.opening")
	ask(p.engine, "open", engine.Open, payload, func(opened engine.Opened) {
		if opened.Fault != nil {
			p.refuseLink(opened.Fault.Cause)
			return
		}
		p.showState(opened.State, true)
		p.stage.revealNext = true
	})
}

// showState shows a link's state, which is foreign, or the draft's.
func (p *page) showState(state link.State, foreign bool) {
	p.check.box.set(state.Output)
	p.check.foreign = foreign
	p.input.load(source{data: state.Input, recipe: state.Recipe, foreign: foreign}, state.View)
	if state.Recipe != nil {
		if generated, fault := solvers.Find(state.Recipe.Problem); fault == nil {
			p.selectProblem(generated)
			p.generator.showRecipe(*state.Recipe)
		}
	}
	show("visiting", foreign && p.draft.exists())
}

// refuseLink empties the boxes, lest what they held be taken for the link's.
func (p *page) refuseLink(why text.Message) {
	p.showState(link.State{}, true)
	p.fail(why)
}

// leaveLink is called when the user changes the input or their output. Back
// returns to the link.
func (p *page) leaveLink() {
	if show("visiting", false); browser.Location().Hash() != "" {
		browser.DropFragment()
	}
}
