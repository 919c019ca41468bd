//go:build js

package page

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers/checker"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/debugger"
	"ringside/wasm/internal/ui"
)

// debuggerValuesPanel shows a moment's values, its call stack, and the output so far.
func debuggerValuesPanel(s *session.Session) func(snapshot) {
	const values, output node = "trace-values", "trace-output"
	d := s.Debugger
	var shown struct {
		moment   *protocol.Moment
		locale   string
		practice bool
	}
	values.On("click", func(e event) {
		button := browser.Closest(e, "[data-action]")
		switch {
		case button == nil:
		case button.GetAttribute("data-action") == "open":
			d.ToggleRow(button.GetAttribute("data-path"))
		case e.Get("detail").Int() <= 1: // a second click would land on another moment's row
			d.ToLastWrite(button.GetAttribute("data-path"))
		}
	})
	node("trace-stack").OnClickWithin("data-frame", func(value string) {
		frame, _ := strconv.Atoi(value)
		d.SelectFrame(frame)
	})
	output.OnClickWithin("data-offset", func(value string) {
		offset, _ := strconv.Atoi(value)
		d.ToOutput(offset)
	})
	output.On("keydown", func(e event) {
		key, isPlain := ui.PlainKey(e)
		if offset, moves := map[string]int{"ArrowLeft": shown.moment.Printed - 1, "ArrowRight": shown.moment.Printing}[key.Key()]; moves && isPlain {
			e.PreventDefault()
			d.ToOutput(offset)
		}
	})

	return func(st snapshot) {
		now := shown
		now.moment, now.locale, now.practice = st.Debugger.Moment, st.Locale, st.Practice.On
		if now.moment == nil || st.Layout.Pane != session.DebuggerPane {
			return
		}
		isAnotherMoment := shown.moment == nil || shown.moment.Index != now.moment.Index
		if !ui.Changed(&shown, now) {
			return
		}
		moment := now.moment
		keepingFocus(values, "data-path", func() {
			showRows(st, "trace-reads", moment.Reads)
			showRows(st, "trace-writes", moment.Writes)
			showRows(st, "trace-variables", moment.Variables)
		})
		keepingFocus("trace-stack", "data-frame", func() { node("trace-stack").Fill(callStack(st, moment)) })
		showOutputSoFar(st.Debugger.Recording, moment)
		var difference *checker.Span
		if c := st.Debugger.Recording.Case; c.Difference != nil {
			difference = &c.Difference.Expected
		}
		showStream("trace-input", st.Debugger.Recording.Job.Input, nil)
		node("trace-expected-box").Show(!now.practice)
		showStream("trace-expected", st.Debugger.Recording.Case.Expected, difference)
		if isAnotherMoment && values.HasFocus() {
			values.Element().Set("scrollTop", 0)
		}
	}
}

// keepingFocus refills a list of buttons. The focus then goes to the button that has
// the same attribute and action as the one that had it, or else to the debugger.
func keepingFocus(list node, attribute string, refill func()) {
	identity := func(button browser.Element) string {
		return button.GetAttribute(attribute) + " " + button.GetAttribute("data-action")
	}
	focused := browser.Select(list.Element(), "button:focus")
	refill()
	if focused == nil || list.HasFocus() {
		return
	}
	for _, button := range browser.SelectAll(list.Element(), "button") {
		if identity(button) == identity(focused) {
			button.Call("focus", map[string]any{"preventScroll": true})
			return
		}
	}
	list.FocusInPlace()
}

func showRows(st snapshot, list node, rows []protocol.Variable) {
	var content strings.Builder
	for _, row := range rows {
		content.WriteString(string(valueRow(st, row)))
	}
	(list + "-title").Show(len(rows) > 0)
	list.Fill(markup(content.String()))
}

func valueRow(st snapshot, row protocol.Variable) markup {
	const deepest = 8 // deeper rows are not indented further
	name := ui.Tag("span", ui.Code(ui.Plain(row.Name)), "class", "name", "title", row.Type)
	if row.HasChildren {
		name = ui.Button(ui.Code(ui.Plain(row.Name)), "class", "name", "title", row.Type,
			"data-action", "open", "data-path", row.Path, "aria-expanded", strconv.FormatBool(row.Open))
	}
	value := ui.Code(ui.Plain(row.Value))
	if row.Note.Key != "" {
		value += " " + ui.Tag("em", ui.Plain(st.words.Say(row.Note)))
	}
	attributes := []string{"data-name", row.Name, "data-depth", strconv.Itoa(min(row.Depth, deepest))}
	if row.Number {
		attributes = append(attributes, "data-value", row.Value)
	}
	if row.Changed {
		value += ui.Tag("span", st.plain("debugger.changed"), "class", "unseen")
		attributes = append(attributes, "data-changed", "")
	}
	label := st.words.Text("debugger.lastWrite", "name", row.Name)
	lastWrite := ui.Button(ui.Tag("span", value)+ui.Tag("span", ui.Plain(label), "class", "unseen")+`<svg class="i" aria-hidden="true"><use href="#i-undo"></use></svg>`,
		"class", "value", "data-action", "last-write", "data-path", row.Path, "title", label)
	if row.Path == "" { // it only says how many rows are left out
		lastWrite = ui.Tag("span", value, "class", "value")
	}
	return ui.Tag("li", name+lastWrite, attributes...)
}

func callStack(st snapshot, moment *protocol.Moment) (content markup) {
	for i, call := range moment.Stack {
		content += ui.Tag("li", ui.Button(ui.Code(ui.Plain(call.Function))+ui.Tag("span", st.plain("debugger.line", "line", strconv.Itoa(call.Line))),
			"data-frame", strconv.Itoa(i), "aria-pressed", strconv.FormatBool(i == moment.Frame)))
	}
	if moment.HiddenCalls > 0 {
		content += ui.Tag("li", st.plain("debugger.moreCalls", "count", moment.HiddenCalls), "class", "hint")
	}
	return content
}

// showOutputSoFar shows the output around what the moment prints. Each character leads to its own moment.
func showOutputSoFar(recording *debugger.Recording, moment *protocol.Moment) {
	const box, reach = node("trace-output"), 300 // bytes on each side
	output, wrongAt := recording.Case.Output, -1
	if d := recording.Case.Difference; d != nil {
		wrongAt = d.Output.From
	}
	centre := min(moment.Printed, len(output))
	if wrongAt >= moment.Printed && wrongAt < moment.Printing {
		centre = wrongAt
	}
	from, to := max(0, centre-reach), min(len(output), centre+reach)
	var content strings.Builder
	if from > 0 {
		content.WriteString("…")
	}
	for at := from; at < to; {
		letter, size := utf8.DecodeRune(output[at:])
		class := "later"
		if at < moment.Printed {
			class = "printed"
		} else if at < moment.Printing {
			class = "printing"
		}
		if at == wrongAt {
			class += " wrong"
		}
		if at == centre {
			class += " centre"
		}
		content.WriteString(string(ui.Tag("span", ui.Plain(string(letter)), "class", class, "data-offset", strconv.Itoa(at))))
		at += size
	}
	if to < len(output) {
		content.WriteString("…")
	}
	box.Fill(markup(content.String()))
	scrollWithin(box, browser.Select(box.Element(), ".centre, span:last-child"))
}
