//go:build js

package page

import (
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// static/guard.js reads these, and marks the page with them before it is first painted.
const languageSetting, themeSetting = "ringside.language", "ringside.theme"

// settingsPanel has the language, the theme and the presentation mode.
func settingsPanel(s *session.Session) func(scene) {
	node("language").OnValue("change", func(code string) {
		browser.Settings.Set(languageSetting, code)
		s.Speak(code)
	})

	node("theme").SetValue(browser.Root().GetAttribute("data-theme"))
	node("theme").OnValue("change", func(theme string) {
		browser.Root().SetAttribute("data-theme", theme)
		browser.Settings.Set(themeSetting, theme)
	})

	var language string
	var presenting bool
	node("present").OnClick(s.TogglePresenting)
	browser.Listen(nil, "fullscreenchange", func(event) {
		if !browser.IsFullscreen() {
			s.Present(false)
		} else if !presenting { // it was left before the screen was granted
			go browser.SetFullscreen(false)
		}
	})
	return func(sc scene) {
		if ui.Changed(&language, sc.Language) {
			translate(sc.words)
		}
		if ui.Changed(&presenting, sc.Presenting) {
			browser.Root().Call("toggleAttribute", "data-presenting", presenting)
			node("present").Set("aria-pressed", strconv.FormatBool(presenting))
			node("view").Focus()
			go browser.SetFullscreen(presenting)
		}
	}
}

// translate fills in the elements that name a key.
func translate(words *text.Catalogue) {
	browser.Root().SetAttribute("lang", words.Language())
	node("language").SetValue(words.Language())
	for _, element := range browser.SelectAll(browser.Root(), "[data-text]") {
		said := words.Text(element.GetAttribute("data-text"))
		element.SetTextContent(said)
		if element.Matches(".icon-button > .unseen") {
			browser.Relative(element, "parentElement").SetAttribute("title", said)
		}
	}
	for _, element := range browser.SelectAll(browser.Root(), "[data-label]") {
		label := words.Text(element.GetAttribute("data-label"))
		element.SetAttribute("aria-label", label)
		if element.Matches("button") {
			element.SetAttribute("title", label)
		}
	}
}
