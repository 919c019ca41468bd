//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// addressPanel keeps the address bar in step, and tells the session when the page is left.
// Back returns to a link or a screen that was left, and does not go through the problems' tabs.
func addressPanel(s *session.Session) func(snapshot) {
	// Several entries of the history may have the same address, so each remembers its work.
	workAt, entryID := map[string]string{}, browser.HistoryEntryID()
	// Chromium sends no hashchange if the query changes too, and static/early.js sends no popstate.
	for _, kind := range []string{"popstate", "hashchange"} {
		browser.Listen(nil, kind, func(e event) {
			if ui.Changed(&entryID, browser.HistoryEntryID()) || !e.Get("isTrusted").Bool() {
				s.Return(browser.Location().Hash(), workAt[entryID])
			}
		})
	}
	browser.Listen(nil, "focus", func(event) { s.RefreshWorks() })
	browser.Listen(nil, "visibilitychange", func(event) { s.Flush() })
	browser.Listen(nil, "beforeunload", func(e event) {
		if atRisk := s.Flush(); atRisk {
			e.PreventDefault()
			e.Set("returnValue", true) // Chrome before 119 asks only for this
		}
	})
	browser.Listen(nil, "pagehide", func(event) { s.Flush() })

	var shown struct {
		address    string
		practising bool
	}
	var entry struct { // what one entry of the history stands for
		link   string
		screen session.Screen
	}
	shown.address = browser.Location().Hash()
	return func(st snapshot) {
		now, nowEntry := shown, entry
		now.address, now.practising = st.Address, st.Practice.On
		nowEntry.link, nowEntry.screen = st.Fragment, st.Layout.Screen
		isNewEntry := ui.Changed(&entry, nowEntry)
		if ui.Changed(&shown, now) {
			here := browser.Location()
			if query := st.Query(here.Search()); query != here.Search() || st.Address != here.Hash() {
				browser.SetAddress(query+st.Address, isNewEntry)
				entryID = browser.HistoryEntryID()
			}
		}
		if st.Phase != session.Opening && st.Phase != session.Starting {
			workAt[entryID] = st.Stored.InputKey
		}
	}
}

// watchUnload lets the store tell a reload from a duplicated tab.
func watchUnload(s *session.Session) {
	browser.Listen(nil, "pagehide", func(event) { s.SetClosed(true) })
	browser.Listen(nil, "pageshow", func(event) { s.SetClosed(false) })
}
