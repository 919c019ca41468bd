//go:build js

package page

import (
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// static/guard.js reads these, and marks the page with them before it is first painted.
const languageSetting, themeSetting = "ringside.language", "ringside.theme"

// settingsPanel has the language and the theme.
func settingsPanel(s *session.Session) func(snapshot) {
	node("language").OnValue("change", func(code string) {
		browser.LocalStorage.Set(languageSetting, code)
		s.SetLocale(code)
	})

	node("theme").SetValue(browser.Root().GetAttribute("data-theme"))
	node("theme").OnValue("change", func(theme string) {
		browser.Root().SetAttribute("data-theme", theme)
		browser.LocalStorage.Set(themeSetting, theme)
	})

	var language string
	return func(st snapshot) {
		if ui.Changed(&language, st.Locale) {
			translate(st.words)
		}
	}
}

// translate fills in the elements that name a key.
func translate(words *text.Catalogue) {
	browser.Root().SetAttribute("lang", words.Language())
	node("language").SetValue(words.Language())
	for _, element := range browser.SelectAll(browser.Root(), "[data-text]") {
		content := words.Text(element.GetAttribute("data-text"))
		element.SetTextContent(content)
		if element.Matches(".icon-button > .unseen") {
			browser.Relative(element, "parentElement").SetAttribute("title", content)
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
