//go:build js

package page

import (
	"slices"
	"strings"
	"unicode/utf16"

	"ringside/solvers/source"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/editor"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/ui"
)

const (
	editorHost node = "program-editor"
	plainArea  node = "program-source"
)

// sourceBox is a plain textarea until the editor has arrived, and for good where it cannot.
type sourceBox struct {
	session *session.Session
	editor  *editor.Editor
	// After a failed fetch, the next visit to the textarea tries again.
	asked, failed bool
	inUse         bool // the textarea has the keyboard, which the editor then takes over

	// What the box holds.
	document, code, locale string
	language               source.Language
	marks                  *protocol.Mark
	debugLine              int
	breakpoints            []int
}

func newSourceBox(s *session.Session) *sourceBox {
	b := &sourceBox{session: s}
	selected := 0
	plainArea.On("beforeinput", func(event) { selected = int(plainArea.Measure("selectionEnd") - plainArea.Measure("selectionStart")) })
	plainArea.OnValue("input", func(code string) {
		b.edited(code, selected)
		selected = 0
	})
	browser.Intercept(editorHost.Element(), "paste", func(e event) {
		if data := browser.EventText(e); s.Program.TakesWhole(string(data)) {
			e.PreventDefault()
			e.StopPropagation()
			s.PutSource(data)
		}
	})
	editorHost.On("keydown", func(e event) {
		if key, isPlain := ui.PlainKey(e); isPlain && key.Key() == "F9" && b.editor != nil {
			e.PreventDefault()
			s.Debugger.ToggleBreakpoint(b.editor.CaretLine())
		}
	})
	plainArea.On("focus", func(event) {
		b.inUse = true
		if b.failed {
			b.failed = false
			go b.fetchEditor()
		}
	})
	// The editor's arrival puts the textarea out of sight, and so blurs it too.
	plainArea.On("blur", func(event) { b.inUse = !editorHost.Element().Get("shadowRoot").IsNull() })
	return b
}

func (b *sourceBox) edited(code string, selected int) {
	b.code = code
	b.session.Program.Edit(code, selected)
}

func (b *sourceBox) fetchEditor() {
	mounted, err := editor.Mount(editorHost.Element(), b.edited)
	if err != nil {
		b.failed = true
		return
	}
	inUse, before := b.inUse, []rune(b.code)
	before = before[:min(len(before), int(plainArea.Measure("selectionStart")))]
	*b = sourceBox{session: b.session, editor: mounted, asked: true}
	plainArea.Show(false)
	mounted.OnLineNumberClick(b.session.Debugger.ToggleBreakpoint)
	b.session.Rerender()
	if inUse && len(before) == 0 {
		mounted.Focus()
	} else if inUse {
		lines := strings.Split(string(before), "\n")
		mounted.GoTo(len(lines), len(lines[len(lines)-1])+1)
	}
}

// show takes a name for the document: Undo in the editor does not lead from one to another.
func (b *sourceBox) show(st snapshot, document string) {
	p := st.Program
	if !b.asked && p.Availability.Reason.Key == "" {
		b.asked = true
		go b.fetchEditor()
	}
	node("program-keys").Show(b.editor != nil)
	isAnother, isChanged := ui.Changed(&b.document, document), ui.Changed(&b.code, p.Source)
	if b.editor == nil {
		if isChanged {
			plainArea.SetValue(p.Source)
			plainArea.Element().Call("setSelectionRange", 0, 0)
		}
		return
	}
	if ui.Changed(&b.language, p.Language) {
		b.editor.SetLanguage(p.Language)
	}
	if isAnother {
		b.editor.Open(p.Source)
	} else if isChanged {
		b.editor.SetText(p.Source)
	}
	isTranslated := ui.Changed(&b.locale, st.Locale)
	if isTranslated {
		b.editor.SetLocale(b.locale)
	}
	// Marks follow their text as it is edited, so those of an earlier version are left alone.
	var marks []protocol.Mark
	if p.Job != nil {
		marks = p.Job.Report.Marks
	}
	if p.JobAge != program.EarlierVersion && (ui.Changed(&b.marks, firstOf(marks)) || isTranslated || isAnother) {
		b.editor.SetMarks(marks, st.words)
	}
	d := &st.Debugger
	line := d.Line()
	if st.Layout.Pane != session.DebuggerPane && st.Layout.Pane != session.CodePane {
		line = 0
	}
	moved := ui.Changed(&b.debugLine, line)
	if moved || isAnother || !slices.Equal(b.breakpoints, d.Breakpoints) {
		b.breakpoints = d.Breakpoints
		b.editor.SetDebugLines(line, d.Breakpoints)
	}
	if moved {
		b.editor.ScrollTo(line)
	}
}

func firstOf(marks []protocol.Mark) *protocol.Mark {
	if len(marks) == 0 {
		return nil
	}
	return &marks[0]
}

func (b *sourceBox) focus() {
	if b.editor != nil {
		b.editor.Focus()
	} else {
		plainArea.FocusInPlace()
	}
}

func (b *sourceBox) goTo(line int) {
	editorHost.Reveal("nearest")
	if b.editor != nil {
		b.editor.GoTo(line, 1)
		return
	}
	lines := strings.SplitAfterN(b.code, "\n", line)
	at := len(utf16.Encode([]rune(strings.Join(lines[:len(lines)-1], ""))))
	plainArea.Focus()
	plainArea.Element().Call("setSelectionRange", at, at)
}
