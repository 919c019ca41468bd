//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
)

// edition goes by the marks that web/internal/site leaves in a page.
func edition() session.Edition {
	switch {
	case browser.Root().HasAttribute("data-embedded"):
		return session.Embedded
	case browser.IsOneFile():
		return session.OneFile
	}
	return session.Site
}

// inFullPage leaves a panel out of the embedded page, which shows only the stage and the status.
func inFullPage(wire panel) panel {
	return func(s *session.Session) func(scene) {
		if edition() == session.Embedded {
			return func(scene) {}
		}
		return wire(s)
	}
}

// embedPanel leads from someone else's page to the full one.
func embedPanel(s *session.Session) func(scene) {
	const link node = "full-page"
	if edition() != session.Embedded {
		return func(scene) {}
	}
	browser.Listen(nil, "hashchange", func(event) { s.Open(browser.Location().Hash()) })
	// A reader who is scrolling past must not be caught by a picture that scrolls.
	browser.Intercept(node("stage").Element(), "wheel", func(e event) {
		if !browser.HasFocus() {
			e.StopPropagation()
		}
	})
	// A sandbox drops a form's submission before the page hears of it. Enter, too, clicks the button.
	node("app").On("click", func(e event) {
		if button := browser.Closest(e, `button[type="submit"]`); button != nil {
			e.PreventDefault()
			browser.Dispatch(browser.Relative(button, "form"), "submit")
		}
	})
	return func(sc scene) { link.Set("href", sc.FullPage) }
}
