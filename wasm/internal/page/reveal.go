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
func revealPanel(*session.Session) func(scene) {
	return func(sc scene) {
		if sc.Cued(session.FocusPicture) {
			node("view").FocusInPlace()
		}
		if sc.Cued(session.ShowVerdict) {
			node("verdict").Reveal("nearest")
		}
		if sc.Cued(session.ShowFault) {
			node("status").Reveal("nearest")
		}
		// On a phone the stage is below the texts.
		control := node("play")
		if sc.InLesson() {
			control = "lesson-on"
		}
		if (sc.Cued(session.ShowPicture) || sc.Cued(session.FocusPicture)) && !inSight("view", control) {
			node("stage").Reveal("start")
			control.Reveal("nearest")
		}
	}
}
