//go:build js

package page

import (
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// statusPanel says what became of the input.
type statusPanel struct {
	*page
	state   string
	content func() markup // kept, to be told again in another language
	place   text.Place    // of the fault
	task    string        // the key that names the work in progress
	slow    *browser.Timer
}

// Work shorter than this is not announced: the page would flicker at each key.
const noticeableMilliseconds = 150

func newStatusPanel(p *page) *statusPanel {
	s := &statusPanel{page: p, state: "loading"}
	s.content = s.line(text.New("status.loading"))
	s.slow = browser.NewTimer(func() {
		s.set("working", s.line(text.New(s.task)))
		show("cancel", true)
		if !p.answer.current {
			p.blank()
		}
	})
	onClick("cancel", func() {
		p.interrupt(text.New("status.cancelled"))
		p.input.box.preview()
		byID("retry").Focus()
	})
	onClick("retry", func() { p.solve(p.stage.view) })
	onClickWithin("status", "data-place", func(string) { p.input.box.goTo(s.place.Offset) })
	p.retell = append(p.retell, func() { fill("status", s.content()) })
	return s
}

func (s *statusPanel) line(m text.Message) func() markup {
	return func() markup { return tag("p", plain(capitalised(s.say(m))), "class", "headline") }
}

func (s *statusPanel) set(state string, content func() markup) {
	s.slow.Stop()
	s.state, s.content = state, content
	fill("status", content())
	byID("status").SetAttribute("data-state", state)
	show("cancel", false)
	show("retry", false)
}

func (s *statusPanel) work(task string) {
	s.state, s.task = "working", task
	byID("status").SetAttribute("data-state", s.state)
	byID("status").RemoveAttribute("data-solve-ms")
	s.slow.Reset(noticeableMilliseconds)
}

// during shows work that leaves the input as it is, and returns the function
// that ends it.
func (s *statusPanel) during(task string) (done func()) {
	if s.state == "working" {
		return func() {}
	}
	state, content, time := s.state, s.content, byID("status").GetAttribute("data-solve-ms")
	s.work(task)
	return func() {
		if s.set(state, content); time != "" {
			byID("status").SetAttribute("data-solve-ms", time)
		}
	}
}

func (s *statusPanel) accept(solution engine.Solution) {
	milliseconds := float64(solution.Microseconds) / 1000
	byID("status").SetAttribute("data-solve-ms", strconv.FormatFloat(milliseconds, 'f', 1, 64))
	key := "status.solved"
	if milliseconds < 1 {
		key = "status.solvedAtOnce"
	}
	headline := s.line(text.New(key, "problem", text.Phrase(solution.Problem+".name"), "time", int(milliseconds+0.5)))
	s.set("solved", func() markup {
		return headline() + s.paragraphs(solution.Warnings, "warning") + s.paragraphs(solution.Notices, "notice")
	})
}

func (s *statusPanel) reject(solution engine.Solution) {
	if s.place = solution.Fault.Place; solution.Fault.Cause.Key == "read.empty" {
		s.set("error", s.line(text.New("status.empty")))
		return
	}
	s.set("error", func() markup {
		content := s.line(solution.Fault.Message())()
		if e := solution.Excerpt; s.place.Line > 0 {
			content += tag("button",
				tag("span", plain(s.words.Text("status.goToLine", "line", strconv.Itoa(s.place.Line))), "class", "where")+
					tag("code", plain(e.Before)+tag("mark", plain(e.At))+plain(e.After)),
				"type", "button", "class", "excerpt", "data-place", "")
		}
		return content + s.paragraphs(solution.Notices, "notice")
	})
}

func (s *statusPanel) fail(why text.Message) {
	byID("status").RemoveAttribute("data-solve-ms")
	s.set("error", s.line(why))
	show("retry", len(s.input.box.data) > 0)
}
