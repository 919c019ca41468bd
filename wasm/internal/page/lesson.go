//go:build js

package page

import (
	"strconv"
	"strings"

	"ringside/solvers/source"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/listing"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// lessonPanel has the listing beside the lesson's picture, and the ways through it.
func lessonPanel(s *session.Session) func(snapshot) {
	const code node = "lesson-code"
	tabs := ui.NewTabs("lesson-languages", "data-language", s.ChooseListing)
	node("lesson-edit").OnClick(s.EditListing)
	node("lesson-start").OnClick(s.StartLesson)
	node("lesson-back").OnClick(func() { s.StepBeat(true) })
	node("lesson-on").OnClick(func() { s.StepBeat(false) })
	node("lesson-retry").OnClick(s.RetryLesson)
	node("lesson-samples").OnClickWithin("data-lesson-sample", func(value string) {
		index, _ := strconv.Atoi(value)
		s.ChooseLessonSample(index)
	})

	var shown engine.Listing
	return func(st snapshot) {
		node("lesson").ShowOrRefocus(st.InLesson(), picture)
		now := st.Listing()
		if now.Source != shown.Source {
			code.Refill(numbered(now))
		}
		if ui.Changed(&shown, now) {
			markLine(code, now.Line)
		}
		if !st.InLesson() {
			return
		}
		var extensions []string
		for _, l := range st.Picture.Value.Listings {
			extensions = append(extensions, l.Extension)
		}
		tabs.Show(now.Extension, extensions, func(extension string) string { return languageNames[source.Language(extension)] })
		node("lesson-languages").Show(extensions != nil)
		node("lesson-edit").ShowOrRefocus(st.CanEditListing(), code)
		node("lesson-retry").ShowOrRefocus(st.Lesson.Failed, picture)
		node("lesson-start").Allow(st.CanStepBeat(true))
		node("lesson-back").Allow(st.CanStepBeat(true))
		node("lesson-on").Allow(st.CanStepBeat(false))
		var samples markup
		for i := range st.Problem.LessonSamples {
			samples += ui.Button(ui.Plain(strconv.Itoa(i+1)), "data-lesson-sample", strconv.Itoa(i), "aria-label", st.words.Text("lesson.sample", "number", i+1))
		}
		node("lesson-samples").Fill(samples)
	}
}

// numbered keeps a line's indentation apart, so that what wraps stays indented.
func numbered(l engine.Listing) markup {
	var lines markup
	for line := range strings.Lines(l.Source) {
		line = strings.TrimSuffix(line, "\n")
		rest := strings.TrimLeft(line, " \t")
		var content markup
		for _, span := range listing.Spans(rest, l.Extension) {
			content += ui.Tag("span", ui.Plain(span.Text), "class", span.Kind)
		}
		lines += ui.Tag("li", ui.Tag("span", ui.Plain(line[:len(line)-len(rest)]))+ui.Tag("span", content))
	}
	return ui.Tag("ol", lines)
}

// markLine scrolls the listing alone, and only when the line is near its edge.
func markLine(code node, line int) {
	if old := browser.Select(code.Element(), "[aria-current]"); old != nil {
		old.RemoveAttribute("aria-current")
	}
	if line == 0 {
		code.SetData("line", "")
		return
	}
	code.SetData("line", strconv.Itoa(line))
	row := browser.Select(code.Element(), "li:nth-child("+strconv.Itoa(line)+")")
	row.SetAttribute("aria-current", "step")
	middle, room := row.Get("offsetTop").Float()+row.Get("offsetHeight").Float()/2, code.Measure("clientHeight")
	if along := (middle - code.Measure("scrollTop")) / room; along < 0.2 || along > 0.8 {
		code.Element().Set("scrollTop", middle-room/2)
	}
}
