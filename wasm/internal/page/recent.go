//go:build js

package page

import (
	"slices"

	"ringside/solvers"
	"ringside/solvers/source"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
	"ringside/wasm/internal/workstore"
)

// recentPanel lists the work on the shelf.
func recentPanel(s *session.Session) func(scene) {
	const dialog, list node = "recent", "recent-list"
	var entries []workstore.Entry
	var open bool
	onEntry := func(attribute string, handle func(workstore.Entry)) {
		list.OnClickWithin(attribute, func(key string) {
			if i := slices.IndexFunc(entries, func(e workstore.Entry) bool { return e.Key == key }); i >= 0 {
				handle(entries[i])
			}
		})
	}
	onEntry("data-reopen", func(e workstore.Entry) {
		dialog.Element().Call("close")
		s.Reopen(e)
	})
	onEntry("data-forget", func(e workstore.Entry) {
		node("recent-close").Focus()
		s.Discard(e)
	})
	node("recent-open").OnClick(func() {
		open = true
		s.LookAtShelf()
		dialog.Element().Call("showModal")
	})
	dialog.On("close", func(event) { open = dialog.Element().Get("open").Bool() })

	return func(sc scene) {
		if !open {
			return
		}
		entries = sc.Recent
		var items markup
		for _, e := range entries {
			items += recentItem(sc, e)
		}
		list.Fill(items)
		node("recent-none").Show(len(entries) == 0)
		node("recent-hint").Fill(sc.plain("recent.hint", "count", workstore.MostWorks))
	}
}

func recentItem(sc scene, e workstore.Entry) markup {
	name := e.Problem
	if _, fault := solvers.Find(e.Problem); fault == nil {
		name = sc.words.Text(e.Problem + ".name")
	}
	line := func(label markup, glimpse string, size int) markup {
		if size == 0 {
			return ""
		}
		return ui.Tag("span", ui.Tag("span", label)+ui.Code(ui.Plain(glimpse))+ui.Tag("span", sc.plain("recent.size", "bytes", size)), "class", "text")
	}
	when := ui.Plain(browser.FormatTime(e.Time(), sc.Language))
	forget := ui.Button(`<svg class="i" aria-hidden="true"><use href="#i-trash"></use></svg>`,
		"class", "icon-button", "data-forget", e.Key, "aria-label", sc.words.Text("recent.forget"), "title", sc.words.Text("recent.forget"))
	if e.Key == sc.RecentKey || e.Key == sc.Program.Key {
		when, forget = sc.plain("recent.inFront")+" · "+when, ""
	}
	content := ui.Tag("span", ui.Tag("b", ui.Plain(name))+ui.Tag("span", when), "class", "about") +
		line(sc.plain("input.title"), e.Glimpse, e.InputSize) + line(sc.plain("recent.output"), e.OutputGlimpse, e.OutputSize) +
		line(ui.Plain(languageNames[source.Language(e.Language)]), e.Glimpse, e.SourceSize)
	return ui.Tag("li", ui.Button(content, "data-reopen", e.Key)+forget)
}
