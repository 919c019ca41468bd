//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// terminalPanel has the command that tests a program in a terminal.
func terminalPanel(s *session.Session) func(snapshot) {
	remark := ui.NewRemark("stress-remark")
	var subject, command string
	node("copy-stress").OnClick(func() {
		remark.Copy(command, "copy.denied", func() { browser.SelectText(node("stress-command").Element()) })
	})

	return func(st snapshot) {
		remark.Show(st.words)
		if ui.Changed(&subject, st.problemAndLocale()) {
			command = s.StressCommand()
			node("stress-command").SetText(command)
			remark.Clear()
		}
	}
}
