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
