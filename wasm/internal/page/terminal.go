package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// terminalPanel has the command that tests a program in a terminal.
func terminalPanel(s *session.Session) func(scene) {
	remark := ui.NewRemark("stress-remark")
	var subject, command string
	node("copy-stress").OnClick(func() {
		remark.Copy(command, "copy.denied", func() { browser.SelectText(node("stress-command").Element()) })
	})

	return func(sc scene) {
		remark.Show(sc.words)
		if ui.Changed(&subject, sc.subject()) {
			command = s.StressCommand()
			node("stress-command").SetText(command)
			remark.Clear()
		}
	}
}
