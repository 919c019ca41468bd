//go:build js

package page

import (
	"ringside/solvers/checker"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/ui"
)

// streamsPanel shows what the program printed beside the right answer, with the first difference marked.
func streamsPanel(*session.Session) func(snapshot) {
	var shown struct {
		run     *program.Run
		onInput bool
	}
	var answer []byte
	return func(st snapshot) {
		if !st.Layout.ShowsWorkspace() {
			return
		}
		p, now := &st.Program, shown
		now.run, now.onInput = p.Run, p.RunIsOnInput
		var run program.Run
		if p.Run != nil {
			run = *p.Run
		}
		node("streams").Toggle("data-stale", p.RunAge != program.Current)
		node("streams").Toggle("data-file", run.OutputFile != "")
		node("program-file-output-title").SetText(run.OutputFile)
		var footnote markup
		if p.RunAge != program.Current && (p.Job == nil || p.JobAge == program.Current) { // else the report says so
			footnote = st.sentence(text.New(ageKeys[p.RunAge]))
		} else if p.Run != nil {
			footnote = timeTaken(st, run.Milliseconds, run.TimeLimit)
		}
		node("program-time").Fill(footnote)

		isNew := ui.Changed(&shown, now)
		if !isNew && ui.Same(answer, st.Answer()) {
			return
		}
		answer = st.Answer()
		var inOutput, inExpected *checker.Span
		expected := answer
		if p.RunIsOnInput && run.Expected != nil {
			expected = run.Expected
			if d := run.Difference; d != nil {
				inOutput, inExpected = &d.Output, &d.Expected
			}
		}
		showStream("program-expected", expected, inExpected)
		showStream("program-stderr", []byte(run.Stderr), nil)
		if isNew { // a traceback names the error last
			node("program-stderr").Element().Set("scrollTop", node("program-stderr").Measure("scrollHeight"))
		}
		if run.OutputFile == "" {
			showStream("program-file-output", nil, nil)
			showStream("program-stdout", run.Output, inOutput)
		} else {
			showStream("program-file-output", run.Output, inOutput)
			showStream("program-stdout", run.Stdout, nil)
		}
	}
}

// showStream scrolls a box to its difference.
func showStream(box node, stream []byte, difference *checker.Span) {
	e := program.ExcerptOf(stream, difference)
	content := ui.Plain(e.Before)
	if e.Marked {
		content += ui.Tag("mark", ui.Plain(e.Different)) + ui.Plain(e.After)
	}
	(box + "-box").Toggle("data-empty", content == "")
	if !box.Fill(content) {
		return
	}
	scrollWithin(box, browser.Select(box.Element(), "mark"))
}

// scrollWithin scrolls a box, and nothing around it, to an element, or to its start if that is nil.
func scrollWithin(box node, mark browser.Element) {
	var top, left float64
	if mark != nil {
		top = mark.Get("offsetTop").Float() - box.Measure("clientHeight")/2
		left = mark.Get("offsetLeft").Float() - box.Measure("clientWidth")*3/4
	}
	box.Element().Call("scrollTo", left, top)
}
