//go:build js

package editor

import (
	"syscall/js"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge/protocol"
)

var global = js.Global()

// Editor is a code editor in the shadow root of an element.
type Editor struct{ adapter js.Value }

// Mount fetches the editor and puts it in host, which hides its own
// children. It waits, so it needs a goroutine of its own. After an error, host
// is untouched and Mount can be tried again. changed is called for the user's edits only,
// with the length of the selection that the edit overwrote.
func Mount(host browser.Element, changed func(code string, selected int)) (*Editor, error) {
	if err := browser.RunScript(asset.Editor); err != nil {
		return nil, err
	}
	onChange := js.FuncOf(func(_ js.Value, args []js.Value) any {
		changed(args[0].String(), args[1].Int())
		return nil
	})
	return &Editor{global.Call("mountRingsideEditor", host.Value, onChange)}, nil
}

// SetText replaces the source, as a step that the user can undo. The same text changes nothing.
func (e *Editor) SetText(code string) { e.adapter.Call("setText", code) }

// Open shows another document: Undo does not lead back from it.
func (e *Editor) Open(code string) { e.adapter.Call("open", code) }

// SetLanguage chooses the highlighting and indentation.
func (e *Editor) SetLanguage(language source.Language) {
	e.adapter.Call("setLanguage", string(language))
}

// SetLocale gives the editor's own texts the language of this code.
func (e *Editor) SetLocale(code string) { e.adapter.Call("setPhrases", browser.ToJS(phrasesIn(code))) }

// SetMarks replaces the marks. They follow their text as it is edited.
func (e *Editor) SetMarks(marks []protocol.Mark, words *text.Catalogue) {
	translated := make([]any, len(marks))
	for i, m := range marks {
		translated[i] = map[string]any{"line": m.Line, "column": m.Column, "warning": m.Warning, "message": words.Say(m.Message)}
	}
	e.adapter.Call("setMarks", translated)
}

// SetDebugLines highlights the debugger's current line, unless that is 0, and marks its breakpoints.
func (e *Editor) SetDebugLines(current int, breakpoints []int) {
	lines := make([]any, len(breakpoints))
	for i, line := range breakpoints {
		lines[i] = line
	}
	e.adapter.Call("setDebugLines", map[string]any{"current": current, "breakpoints": lines})
}

// OnLineNumberClick handles the clicks on the lines' numbers.
func (e *Editor) OnLineNumberClick(handle func(line int)) {
	e.adapter.Call("onLineNumberClick", browser.Callback(func(line js.Value) { handle(line.Int()) }))
}

// CaretLine returns the line that the caret is on.
func (e *Editor) CaretLine() int { return e.adapter.Call("caretLine").Int() }

// ScrollTo brings a line into sight, and leaves the caret and the focus alone.
func (e *Editor) ScrollTo(line int) { e.adapter.Call("scrollTo", line) }

// GoTo puts the caret at a place, counted from 1, brings it into sight and takes the focus.
func (e *Editor) GoTo(line, column int) { e.adapter.Call("goTo", line, column) }

// Focus takes the keyboard.
func (e *Editor) Focus() { e.adapter.Call("focus") }
