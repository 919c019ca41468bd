//go:build js

// Package page is the module's role on the main thread. It owns the input and
// the view, and leaves all work on them to the engine. Each panel has a file.
package page

import (
	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
)

// page joins the panels. Each reaches the others through it.
type page struct {
	words   *text.Catalogue
	engine  *client
	problem *problem.Problem // of the tab in front
	// retell holds what must be written again when the language changes.
	retell []func()

	input     *inputPanel
	status    *statusPanel
	answer    *answerPanel
	check     *checkPanel
	stage     *stage
	generator *generatorPanel
	share     *sharePanel
	draft     *draft
}

// Start wires the page up and opens the link in its address, the user's draft,
// or else a sample. It waits for the browser's storage.
func Start() {
	p := &page{problem: solvers.Problems()[0]}
	p.loadLanguage()
	p.engine = newClient(func() { p.halt(text.New("status.crashed")) })
	p.engine.start()
	p.status = newStatusPanel(p)
	p.input = newInputPanel(p)
	p.answer = newAnswerPanel(p)
	p.check = newCheckPanel(p)
	p.stage = newStage(p)
	p.generator = newGeneratorPanel(p)
	p.share = newSharePanel(p)
	p.draft = newDraft(p)
	p.wireTabs()
	p.wireSettings()
	p.translate()

	// Nothing may change the input before the draft is known.
	p.draft.open()
	p.wireShortcuts()
	p.wireTransfers()
	browser.Listen(nil, "hashchange", func(event) { p.openAddress() })
	toggleAttribute("app", "data-loading", false)
	enable("input", true)
	enable("my-output", true)
	p.openAddress()
}

func (p *page) say(m text.Message) string { return p.words.Say(m) }

// about returns one of the current problem's texts.
func (p *page) about(key string) string { return p.words.Text(p.problem.ID + "." + key) }
