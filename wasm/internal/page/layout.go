//go:build js

package page

import (
	"strconv"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

const splitSetting = "ringside.split"

func fitWindow(s *session.Session) { s.SetWindowWidth(browser.WindowWidth()) }

// layoutPanel renders session.Layout. The style sheet does the rest, from the attributes of #app.
func layoutPanel(s *session.Session) func(snapshot) {
	const workspace node = "workspace"
	node("present").OnClick(s.TogglePresenting)
	browser.Listen(nil, "resize", func(event) { fitWindow(s) })
	tabs := ui.NewTabs("panes", "data-pane", func(pane string) { s.ChoosePane(session.Pane(pane)) })
	ui.WireDivider("divider", workspace, splitSetting)
	slots := ui.SlotsIn(workspace)

	var presenting, inWorkspace bool
	var shownPane session.Pane
	browser.Listen(nil, "fullscreenchange", func(event) {
		if !browser.IsFullscreen() {
			s.Present(false)
		} else if !presenting { // it was left before the screen was granted
			go browser.SetFullscreen(false)
		}
	})
	return func(st snapshot) {
		layout := st.Layout
		screen := layout.Screen
		if screen == session.Workspace && !layout.ShowsWorkspace() { // the overview's picture is the one that covers the screen
			screen = session.Overview
		}
		node("app").SetData("screen", string(screen))
		node("app").Toggle("data-lesson", layout.Lesson && !layout.ShowsWorkspace() && screen != session.ClassTable)
		workspace.Show(layout.ShowsWorkspace())
		if ui.Changed(&inWorkspace, layout.ShowsWorkspace()) {
			slots.Fill(inWorkspace)
			browser.Root().Set("scrollTop", 0)
		}
		if inWorkspace {
			var panes []string
			for _, pane := range layout.Panes() {
				panes = append(panes, string(pane))
			}
			tabs.Show(string(layout.Pane), panes, func(pane string) string { return st.words.Text("pane." + pane) })
			if ui.Changed(&shownPane, layout.Pane) {
				node("side").Element().Set("scrollTop", 0)
			}
			workspace.SetData("shows", string(layout.Pane))
		}
		if ui.Changed(&presenting, layout.Presenting) {
			browser.Root().Call("toggleAttribute", "data-presenting", presenting)
			node("present").Set("aria-pressed", strconv.FormatBool(presenting))
			picture.Focus()
			go browser.SetFullscreen(presenting)
		}
	}
}
