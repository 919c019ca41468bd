//go:build js

package page

import (
	"strconv"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/offline"
	"ringside/wasm/internal/session"
)

// offlinePanel offers to fetch everything ahead of a lesson, and keeps the offline copy up to date.
func offlinePanel(s *session.Session) func(snapshot) {
	const download, note node = "offline-download", "offline-note"
	if browser.IsOneFile() {
		node("offline").Show(false)
		return func(snapshot) {}
	}
	setting := "ringside.offline " + browser.SiteFolder()
	model := offline.New(offline.Env{
		Assets: browser.Assets(), Worker: browser.ServiceWorker{}, Changed: s.Rerender,
		KeepsAll: browser.LocalStorage.Get(setting) != "",
		KeepAll: func() {
			browser.LocalStorage.Set(setting, "all")
			browser.PersistStorage()
		},
	})
	download.OnClick(func() {
		node("offline").Reveal("nearest")
		go model.Download()
	})
	node("offline-cancel").OnClick(model.Cancel)
	go model.Start()
	return func(st snapshot) {
		state := model.State()
		note.Fill(st.sentence(state.Note))
		node("offline").Toggle("data-ready", state.Ready)
		download.Allow(!state.Busy)
		node("offline-busy").ShowOrRefocus(state.Progress.Total > 0, download)
		if state.Busy {
			node("offline-activity").Fill(st.sentence(state.Progress.Message()))
			node("offline-progress").Set("max", strconv.Itoa(max(state.Progress.Total, 1)))
			node("offline-progress").Set("value", strconv.Itoa(state.Progress.Received))
		}
	}
}
