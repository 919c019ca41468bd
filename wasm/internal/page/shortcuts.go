//go:build js

package page

import (
	"strings"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// ownFields selects what has its own text, and its own Undo.
const ownFields = `input[type="text"], input[type="number"], #program-editor, #program-source`

// besideCode selects the workspace unless the picture is its pane. A letter typed there
// is more likely meant for the code, so the picture's keys need the focus on the picture.
const besideCode = `#workspace:not([hidden], [data-shows="picture"])`

func wireShortcuts(s *session.Session) {
	showHelp := func() { node("shortcuts").Element().Call("showModal") }
	node("help").OnClick(showHelp)
	node("skip").OnClick(picture.Focus)
	browser.Listen(nil, "keydown", func(e event) {
		key, isPlain := ui.PlainKey(e)
		name, withCtrl := key.Key(), !isPlain && !key.AltKey()
		isZ, isY := name == "z" || name == "Z", name == "y" || name == "Y" // with Caps Lock too
		switch {
		case e.DefaultPrevented() || browser.Closest(e, "dialog") != nil:
			return
		case name != "?" && !isEmbedded() && showsClass(): // the picture and the texts are out of sight
			return
		case withCtrl && browser.Target(e).Matches(ownFields):
			return
		case withCtrl && isZ && !key.ShiftKey():
			s.Undo()
		case withCtrl && (isZ || isY && key.CtrlKey()):
			s.Redo()
		case !isPlain || usesKey(browser.Target(e), name):
			return
		case name == "?":
			showHelp()
		case name != "Escape" && browser.Closest(e, "#stage") == nil && browser.Select(browser.Root(), besideCode) != nil:
			return
		case !s.Press(name, key.ShiftKey()):
			return
		}
		e.PreventDefault()
	})
}

// usesKey reports whether the focused element has its own use for a key.
func usesKey(target browser.Element, key string) bool {
	switch {
	case target.Matches("textarea, select, " + ownFields):
		return key != "Escape"
	case key == " ":
		return target.Matches(`button, summary, input[type="file"], input[type="checkbox"], .viewer, pre`)
	case key == "PageUp", key == "PageDown":
		scrolls := target.Matches("div, ul, ol") && target.Get("scrollHeight").Int() > target.Get("clientHeight").Int()+1
		return scrolls || target.Matches(".viewer, pre") || !stageIsInSight()
	case key == "Home", key == "End", strings.HasPrefix(key, "Arrow"):
		return target.Matches(`input[type="range"], .viewer, pre`)
	}
	return false
}

func stageIsInSight() bool {
	box := node("stage").Element().GetBoundingClientRect()
	return box.Bottom() > 0 && box.Top() < browser.Root().Get("clientHeight").Float()
}
