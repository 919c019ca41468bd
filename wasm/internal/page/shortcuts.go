//go:build js

package page

import (
	"strings"

	"honnef.co/go/js/dom/v2"

	"ringside/solvers/problem"
	"ringside/wasm/internal/browser"
)

func (p *page) wireShortcuts() {
	onClick("help", showHelp)
	onClick("skip", func() { byID("view").Focus() })
	browser.Listen(nil, "keydown", func(e event) {
		key, isPlain := plainKey(e)
		if e.DefaultPrevented() || usesKey(e, key.Key()) {
			return
		}
		var act func()
		if isPlain {
			act = p.shortcut(key)
		} else if key.Key() == "z" && !key.AltKey() && !key.ShiftKey() {
			act = p.input.undo
		}
		if act != nil {
			e.PreventDefault()
			act()
		}
	})
}

func showHelp() { byID("shortcuts").Call("showModal") }

// textFields selects the one-line fields.
const textFields = `input[type="text"], input[type="number"]`

// usesKey reports whether the focused element has its own use for a key.
func usesKey(e event, key string) bool {
	switch target := browser.Target(e); {
	case browser.Closest(e, "dialog") != nil:
		return true
	case target.Matches("textarea, select, " + textFields):
		return key != "Escape"
	case key == " ":
		return target.Matches(`button, summary, input[type="file"], .viewer`)
	case key == "Home", key == "End", strings.HasPrefix(key, "Arrow"):
		return target.Matches(`input[type="range"], .viewer`)
	}
	return false
}

func (p *page) shortcut(e *dom.KeyboardEvent) func() {
	s, key := p.stage, e.Key()
	if typed := strings.ToLower(strings.Replace(key, "Backspace", "\b", 1)); len(typed) == 1 && strings.Contains(s.frame.Keys, typed) {
		return func() { s.do(problem.EditAction + typed) }
	}
	switch key {
	case "?":
		return showHelp
	case "f", "F":
		return func() { present(!presenting()) }
	case "Escape":
		return func() {
			present(false)
			p.share.close()
		}
	}
	if !s.live {
		return nil
	}
	if e.ShiftKey() && strings.HasPrefix(key, "Arrow") {
		key = "Shift+" + key
	}
	shortcuts := map[string]func(){
		" ":                s.steps.toggle,
		"ArrowLeft":        func() { s.steps.nudge(-1) },
		"ArrowRight":       func() { s.steps.nudge(1) },
		"Home":             func() { s.steps.jump(0) },
		"End":              func() { s.steps.jump(s.steps.last) },
		"Shift+ArrowLeft":  func() { s.pan(-1, 0) },
		"Shift+ArrowRight": func() { s.pan(1, 0) },
		"Shift+ArrowUp":    func() { s.pan(0, -1) },
		"Shift+ArrowDown":  func() { s.pan(0, 1) },
		"+":                func() { s.zoom(0.5, 0.5) },
		"=":                func() { s.zoom(0.5, 0.5) },
		"-":                func() { s.zoom(2, 0.5) },
	}
	if s.frame.Beats > 0 {
		shortcuts[","] = func() { s.beats.nudge(-1) }
		shortcuts["."] = func() { s.beats.nudge(1) }
		shortcuts["m"], shortcuts["M"] = s.beats.toggle, s.beats.toggle
	}
	return shortcuts[key]
}
