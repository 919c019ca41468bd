//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
)

// inSight reports whether all from the top of one node to the bottom of another is in the window.
func inSight(first, last node) bool {
	return first.Element().GetBoundingClientRect().Top() >= 0 &&
		last.Element().GetBoundingClientRect().Bottom() <= browser.Root().Get("clientHeight").Float()
}

// revealPanel scrolls to what the session has cued, once all else has its size.
func revealPanel(*session.Session) func(snapshot) {
	return func(st snapshot) {
		if st.Cued(session.FocusPicture) {
			node("view").FocusInPlace()
		}
		if st.Layout.ShowsWorkspace() { // the session has chosen the pane, and the page does not scroll
			return
		}
		if st.Cued(session.ShowVerdict) {
			node("verdict").Reveal("nearest")
		}
		if st.Cued(session.ShowQuestion) {
			node("practice").Reveal("nearest")
		}
		if st.Cued(session.ShowFault) {
			node("status").Reveal("nearest")
		}
		// On a phone the stage is below the texts.
		control := node("play")
		if st.InLesson() {
			control = "lesson-on"
		}
		if (st.Cued(session.ShowPicture) || st.Cued(session.FocusPicture)) && !inSight("view", control) {
			node("stage").Reveal("start")
			control.Reveal("nearest")
		}
	}
}
