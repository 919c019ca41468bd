package page

import (
	"strings"

	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// hintsPanel leads from the hints, one at a time, to the solution and the lesson.
func hintsPanel(s *session.Session) func(snapshot) {
	const next node = "hint-next"
	next.OnClick(s.OpenHint)
	node("lesson-open").OnClick(s.StartLesson)
	var problem string
	var shown struct {
		subject string
		opened  int
		hidden  bool
	}
	return func(st snapshot) {
		if ui.Changed(&problem, st.Problem.ID) {
			node("solution").Element().Set("open", false)
		}
		now := shown
		now.subject, now.opened, now.hidden = st.problemAndLocale(), st.Lesson.Hints[problem], st.Practice.On
		if !ui.Changed(&shown, now) {
			return
		}
		hints, solution, more := strings.Split(st.about("hints"), "\n"), st.about("solution"), "statement.more"
		if now.hidden {
			hints, solution, more = nil, "", "statement.moreWithoutHints"
		}
		var items markup
		for _, hint := range hints[:min(now.opened, len(hints))] {
			items += ui.Tag("li", prose(hint))
		}
		node("read-on").Fill(st.plain(more))
		node("learning").Show(!now.hidden)
		node("hints").Fill(items)
		next.Fill(st.plain("hints.next", "number", now.opened+1, "count", len(hints)))
		next.ShowOrRefocus(now.opened < len(hints), "solution-title")
		node("statement-solution").Fill(prose(solution))
		node("lesson-open").Show(len(st.Problem.LessonSamples) > 0)
	}
}
