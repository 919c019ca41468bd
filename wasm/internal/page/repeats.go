//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// singleAnswers has a double click or a held key answer one question of a practice, and not the next ones too.
func singleAnswers(*session.Session) func(snapshot) {
	ignoreDoubleClicks("practice")
	var st snapshot
	browser.Intercept(browser.Root(), "keydown", func(e event) {
		key, isPlain := ui.PlainKey(e)
		if !isPlain || !e.Get("repeat").Truthy() {
			return
		}
		isLetter := st.KeyAnswer(key.Key()) != "" && !usesKey(browser.Target(e), key.Key()) && !st.Layout.ShowsWorkspace()
		if isLetter || key.Key() == "Enter" && browser.Closest(e, "#practice") != nil {
			e.PreventDefault()
			e.StopPropagation()
		}
	})
	return func(now snapshot) { st = now }
}

// singleRearrangements drops the second click of a pair if the first has changed the layout.
// It would land on something that nobody aimed at.
func singleRearrangements(*session.Session) func(snapshot) {
	var layout, atFirstClick session.Layout
	for _, kind := range []string{"mousedown", "click"} {
		browser.Intercept(browser.Root(), kind, func(e event) {
			if e.Get("detail").Int() < 2 {
				atFirstClick = layout
			} else if layout != atFirstClick {
				e.PreventDefault()
				e.StopPropagation()
			}
		})
	}
	return func(st snapshot) { layout = st.Layout }
}

// ignoreDoubleClicks drops the second click of a pair, where the first may have put another button under the pointer.
func ignoreDoubleClicks(within node) {
	browser.Intercept(within.Element(), "click", func(e event) {
		if e.Get("detail").Int() > 1 {
			e.PreventDefault()
			e.StopPropagation()
		}
	})
}
