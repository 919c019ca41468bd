//go:build js

package page

import (
	"cmp"
	"strconv"
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/debugger"
	"ringside/wasm/internal/ui"
)

const trace node = "trace"

// A debuggerStep is a button that steps, with the function key that does the same. Alt makes that key go backwards.
type debuggerStep struct {
	forwards, backwards node
	move                protocol.Move
	key                 string
}

var debuggerSteps = []debuggerStep{
	{"trace-next", "trace-previous", protocol.StepInto, "F11"},
	{"trace-over", "trace-over-back", protocol.StepOver, "F10"},
	{"trace-out", "trace-out-back", protocol.StepOut, "Shift+F11"},
	{"trace-continue", "trace-continue-back", protocol.Continue, "F8"},
}

// debuggerPanel has the debugger's controls, and says where in the recording the user is.
func debuggerPanel(s *session.Session) func(snapshot) {
	const timeline node = "trace-timeline"
	d := s.Debugger
	for _, button := range []node{"program-debug", "program-debug-case", "trace-record", "trace-again"} {
		button.OnClick(s.Debug)
	}
	node("trace-smaller").OnClick(s.DebugSmallerInput)
	node("trace-cancel").OnClick(d.Cancel)
	node("trace-opening").OnClick(d.ToOpening)
	node("trace-back").OnClick(d.Back)
	node("trace-first").OnClick(func() { d.Seek(0) })
	node("trace-last").OnClick(func() { d.Seek(lastMoment) })
	for _, step := range debuggerSteps {
		step.forwards.OnClick(func() { d.Step(step.move, false) })
		step.backwards.OnClick(func() { d.Step(step.move, true) })
	}
	var dragging, takesKeys bool
	timeline.On("input", func(event) {
		moment, _ := timeline.Number()
		dragging = true
		d.Seek(moment)
	})
	timeline.On("change", func(event) { dragging = false })
	browser.Intercept(browser.Root(), "keydown", func(e event) {
		if takesKeys && browser.Closest(e, "dialog") == nil {
			if action := debuggerShortcut(d, e); action != nil {
				e.PreventDefault()
				e.StopPropagation()
				action()
			}
		}
	})

	return func(st snapshot) {
		state := &st.Debugger
		ready := state.Phase == debugger.Recorded
		takesKeys = ready && st.Layout.ShowsWorkspace()
		line, moment := "", ""
		if ready {
			line, moment = strconv.Itoa(state.Moment.Line), strconv.Itoa(state.Moment.Index)
		}
		trace.SetData("state", string(state.Phase))
		trace.SetData("line", line)
		trace.SetData("moment", moment)
		node("trace-idle").ShowOrRefocus(state.Phase == debugger.Idle, trace)
		node("trace-busy").ShowOrRefocus(state.Phase == debugger.Running, trace)
		node("trace-ready").ShowOrRefocus(ready, trace)
		node("trace-error").Fill(st.sentence(state.Error))
		node("trace-activity").Fill(cmp.Or(st.sentence(state.Progress.Headline), st.plain("trace.recording")))
		showProgress("trace-progress", state.Progress.Progress)
		if st.Cued(session.FocusDebugger) {
			trace.FocusInPlace()
		}
		if ready {
			showPosition(st)
		}
		if ready && !dragging {
			timeline.SetValue(moment)
		}
	}
}

const lastMoment = 1<<31 - 1

// debuggerShortcut returns what a key does while there is a recording, or nil.
func debuggerShortcut(d *debugger.Model, e event) func() {
	key, isPlain := ui.PlainKey(e)
	if !e.Get("key").Truthy() || key.CtrlKey() || key.MetaKey() {
		return nil
	}
	name := key.Key()
	if key.ShiftKey() {
		name = "Shift+" + name
	}
	for _, step := range debuggerSteps {
		if name == step.key {
			return func() { d.Step(step.move, key.AltKey()) }
		}
	}
	if !isPlain || browser.Closest(e, "#trace") == nil || browser.Target(e).Matches("input, pre") {
		return nil
	}
	return map[string]func(){
		"ArrowLeft": func() { d.Step(protocol.StepInto, true) }, "ArrowRight": func() { d.Step(protocol.StepInto, false) },
		"Home": func() { d.Seek(0) }, "End": func() { d.Seek(lastMoment) }, "Backspace": d.Back,
	}[name]
}

func showPosition(st snapshot) {
	state := &st.Debugger
	recording, moment := state.Recording, state.Moment
	last := recording.Moments - 1
	node("trace-timeline").Set("max", strconv.Itoa(last))
	node("trace-position").Fill(st.plain("debugger.position", "at", moment.Index+1, "count", recording.Moments))
	node("trace-step").Fill(st.plain("debugger.step", "step", moment.Step))
	node("trace-first").Allow(moment.Index > 0)
	node("trace-last").Allow(moment.Index < last)
	for _, step := range debuggerSteps {
		step.backwards.Allow(moment.Index > 0)
		step.forwards.Allow(moment.Index < last)
	}
	node("trace-back").Allow(state.CanGoBack)
	node("trace-opening").Allow(moment.Index != recording.Opening.Index)
	node("trace-outdated").ShowOrRefocus(state.Outdated, trace)
	node("trace-smaller").ShowOrRefocus(recording.Cut && st.Program.HasSmallerCase, trace)
	node("trace-notes").Fill(st.paragraphs("warning", recording.Notes...))

	var headline text.Message
	if moment.Index == recording.Opening.Index {
		headline = recording.Headline
	}
	var code string
	if lines := strings.SplitN(recording.Job.Source, "\n", moment.Line+1); moment.Line > 0 && moment.Line <= len(lines) {
		code = strings.TrimSpace(lines[moment.Line-1])
	}
	where := ui.Tag("b", st.plain("debugger.line", "line", strconv.Itoa(moment.Line))) + " " + ui.Code(ui.Plain(code))
	node("trace-where").Fill(ui.Tag("p", where, "class", "line-quote") + st.paragraphs("reason", headline, moment.Notice))
}
