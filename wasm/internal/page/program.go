//go:build js

package page

import (
	"math"
	"strconv"
	"strings"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// programPanel has the user's program, and the buttons and keys that run it.
func programPanel(s *session.Session) func(snapshot) {
	code := newSourceBox(s)
	onFiles("program-file", s.OpenSource)
	node("program-language").OnValue("change", func(language string) { s.Program.SetLanguage(source.Language(language)) })
	node("program-starter").OnClick(s.StartOver)
	node("program-save").OnClick(s.Program.Download)
	node("program-test").OnClick(s.Program.Test)
	node("program-run").OnClick(s.Program.Run)
	for _, button := range []node{"program-run", "program-test", "program-run-cases", "font-smaller", "font-larger"} {
		button.On("mousedown", func(e event) { e.PreventDefault() }) // the keyboard stays in the editor
	}
	showUnsaved := unsavedWarning("program-unsaved", s.Program.Download)
	wireFontSize()

	var inSight bool
	browser.Intercept(browser.Root(), "keydown", func(e event) {
		if action := programShortcut(s, e); action != nil && inSight && browser.Closest(e, "dialog") == nil {
			e.PreventDefault()
			e.StopPropagation()
			action()
		}
	})

	return func(st snapshot) {
		p := st.Program
		inSight = st.Layout.ShowsWorkspace()
		if !inSight {
			return
		}
		node("program-language").SetValue(string(p.Language))
		node("program-name").SetText(p.DownloadName)
		node("program-visiting").Show(p.FromLink)
		node("program-notices").Fill(st.paragraphs("banner", p.Notices...))
		node("program-remark").Fill(st.sentence(p.Error))
		showUnsaved(st, !p.IsStarter)

		canRun := p.Availability.Reason.Key == ""
		node("program-licences").Show(canRun)
		for _, button := range []node{"program-test", "program-run", "program-run-cases", "program-debug", "trace-record"} {
			button.Allow(canRun)
		}
		var hint, download text.Message
		if canRun && p.Job == nil && p.LastTest == nil {
			hint = text.New("program.hint")
		}
		if bytes := p.Availability.DownloadBytes; bytes > 0 && !p.Job.Running() {
			download = text.New("program.download", "size", asset.Megabytes(bytes))
		}
		node("program-supply").Fill(st.paragraphs("warning", p.Availability.Reason) + st.paragraphs("notice", hint, download))

		code.show(st, st.Problem.ID+" "+strconv.Itoa(p.History))
		if st.Cued(session.FocusProgram) {
			code.focus()
		}
		if st.Cued(session.GoToErrorLine) {
			code.goTo(p.ErrorLine())
		}
	}
}

// programShortcut returns what a key does anywhere in the workspace, or nil.
func programShortcut(s *session.Session, e event) func() {
	key, isPlain := ui.PlainKey(e)
	switch {
	case isPlain || !e.Get("key").Truthy() || key.AltKey(): // Windows sends AltGr as Ctrl and Alt
		return nil
	case key.Key() == "Enter" && key.ShiftKey():
		return s.Program.RunCases
	case key.Key() == "Enter":
		return s.Program.Run
	case strings.EqualFold(key.Key(), "s") && !key.ShiftKey():
		return s.Program.Download
	}
	return nil
}

func wireFontSize() {
	const setting, usual, least, most = "ringside.font-size", 13, 10, 28
	size := browser.ParseNumber(browser.LocalStorage.Get(setting))
	if math.IsNaN(size) {
		size = usual
	}
	show := func() {
		size = min(max(size, least), most)
		editorHost.SetPixels("--code-size", size)
		node("font-smaller").Allow(size > least)
		node("font-larger").Allow(size < most)
	}
	show()
	for button, step := range map[node]float64{"font-smaller": -1, "font-larger": 1} {
		button.OnClick(func() {
			size += step
			show()
			browser.LocalStorage.Set(setting, strconv.Itoa(int(size)))
		})
	}
}
