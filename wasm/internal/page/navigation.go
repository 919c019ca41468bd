//go:build js

package page

import (
	"strconv"

	"ringside/wasm/internal/session"
)

var screenButtons = map[session.Screen]node{
	session.Overview: "workspace-leave", session.Workspace: "program-jump", session.ClassTable: "class-jump",
}

// navigationPanel has the header's button for each screen.
func navigationPanel(s *session.Session) func(snapshot) {
	var inSight session.Screen
	screenButtons[session.Workspace].OnClick(s.OpenWorkspace)
	screenButtons[session.ClassTable].OnClick(s.OpenClass)
	screenButtons[session.Overview].OnClick(func() {
		if inSight == session.Overview {
			node("input").Focus()
		} else {
			s.LeaveWorkspace()
		}
	})

	return func(st snapshot) {
		inSight = st.Layout.Screen
		for screen, button := range screenButtons {
			button.Set("aria-current", strconv.FormatBool(screen == inSight))
		}
		if st.Cued(session.FocusOverview) {
			screenButtons[session.Overview].FocusInPlace()
		}
	}
}
