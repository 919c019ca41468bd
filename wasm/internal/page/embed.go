//go:build js

package page

import (
	"cmp"
	"strings"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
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

// An embedded page has no store, so the tab keeps the link with the answers to its practice.
func answersKey() string { return "ringside.practice" + browser.Location().Hash() }

// fragmentToOpen is the address's, unless an embedded practice has answers to go on from.
func fragmentToOpen() string {
	here := browser.Location()
	if isEmbedded() && session.AsksForPractice(here.Search()) {
		return cmp.Or(browser.SessionStorage.Get(answersKey()), here.Hash())
	}
	return here.Hash()
}

// embedPanel leads from someone else's page to the full one.
func embedPanel(s *session.Session) func(snapshot) {
	const link node = "full-page"
	if !isEmbedded() {
		return func(snapshot) {}
	}
	browser.Listen(nil, "hashchange", func(event) { s.Open(fragmentToOpen()) })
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
	var kept string
	return func(st snapshot) {
		link.Set("href", st.FullPage)
		node("practice-full-page").Set("href", st.FullPage)
		if _, fragment, _ := strings.Cut(st.FullPage, "#"); st.Practice.On && st.Phase == session.Solved && ui.Changed(&kept, fragment) {
			browser.SessionStorage.Set(answersKey(), "#"+fragment)
		}
	}
}
