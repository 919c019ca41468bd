//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// addressPanel keeps the address bar in step. Back returns to a link that was left,
// and does not go through the problems' tabs.
func addressPanel(s *session.Session) func(scene) {
	browser.Listen(nil, "hashchange", func(event) { s.Open(browser.Location().Hash()) })
	browser.Listen(nil, "pagehide", func(event) { s.Hide() })
	browser.Listen(nil, "visibilitychange", func(event) { s.Hide() })
	browser.Listen(nil, "focus", func(event) { s.LookAtShelf() })
	var shown struct {
		fragment   string
		practising bool
	}
	var link string
	shown.fragment = browser.Location().Hash()
	return func(sc scene) {
		now, isAnotherLink := shown, ui.Changed(&link, sc.Fragment)
		now.fragment, now.practising = sc.Address, sc.Practice.On
		if !ui.Changed(&shown, now) {
			return
		}
		here := browser.Location()
		if query := sc.Query(here.Search()); query != here.Search() || sc.Address != here.Hash() {
			browser.SetAddress(query+sc.Address, isAnotherLink)
		}
	}
}
