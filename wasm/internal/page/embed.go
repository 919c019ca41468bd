//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
)

// isEmbedded goes by the attribute that web/internal/site gives embed.html.
func isEmbedded() bool { return browser.Root().HasAttribute("data-embedded") }

// inFullPage leaves a panel out of the embedded page, which shows only the stage and the status.
func inFullPage(wire panel) panel {
	return func(s *session.Session) func(snapshot) {
		if isEmbedded() {
			return func(snapshot) {}
		}
		return wire(s)
	}
}

// embedPanel leads from someone else's page to the full one.
func embedPanel(s *session.Session) func(snapshot) {
	const link node = "full-page"
	if !isEmbedded() {
		return func(snapshot) {}
	}
	browser.Listen(nil, "hashchange", func(event) { s.Open(browser.Location().Hash()) })
	// A reader who is scrolling past must not be caught by a picture that scrolls.
	browser.Intercept(node("stage").Element(), "wheel", func(e event) {
		if !browser.HasFocus() {
			e.StopPropagation()
		}
	})
	// A sandbox drops a form's submission before the page gets the event. Enter, too, clicks the button.
	node("app").On("click", func(e event) {
		if button := browser.Closest(e, `button[type="submit"]`); button != nil {
			e.PreventDefault()
			browser.Dispatch(browser.Relative(button, "form"), "submit")
		}
	})
	return func(st snapshot) {
		link.Set("href", st.FullPage)
		node("practice-full-page").Set("href", st.FullPage)
	}
}
