package page

import (
	"strings"

	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// hintsPanel leads from the hints, one at a time, to the solution and the lesson.
func hintsPanel(s *session.Session) func(scene) {
	const next node = "hint-next"
	next.OnClick(s.OpenHint)
	node("lesson-open").OnClick(s.StartLesson)
	var problem string
	var shown struct {
		subject string
		opened  int
		hidden  bool
	}
	return func(sc scene) {
		if ui.Changed(&problem, sc.Problem.ID) {
			node("solution").Element().Set("open", false)
		}
		now := shown
		now.subject, now.opened, now.hidden = sc.subject(), sc.Lesson.Hints[problem], sc.Practice.On
		if !ui.Changed(&shown, now) {
			return
		}
		hints, solution, more := strings.Split(sc.about("hints"), "\n"), sc.about("solution"), "statement.more"
		if now.hidden {
			hints, solution, more = nil, "", "statement.moreWithoutHints"
		}
		var items markup
		for _, hint := range hints[:min(now.opened, len(hints))] {
			items += ui.Tag("li", prose(hint))
		}
		node("read-on").Fill(sc.plain(more))
		node("learning").Show(!now.hidden)
		node("hints").Fill(items)
		next.Fill(sc.plain("hints.next", "number", now.opened+1, "count", len(hints)))
		next.ShowOrPass(now.opened < len(hints), "solution-title")
		node("statement-solution").Fill(prose(solution))
		node("lesson-open").Show(len(sc.Problem.LessonSamples) > 0)
	}
}
