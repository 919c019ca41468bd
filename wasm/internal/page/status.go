//go:build js

package page

import (
	"slices"
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// statusPanel says what became of the input, or what is being done meanwhile.
type statusPanel struct {
	*page
	outcome outcome
	place   text.Place // of the fault

	// Work in progress goes by the key that names it. task leads to the next
	// outcome, and chores leave the input as it is.
	task          string
	chores        []string
	busy, noticed bool
	slow          *browser.Timer
}

// An outcome is shown whenever there is no work.
type outcome struct {
	state, solveTime string
	content          func() markup // kept, to be told again in another language
	retry            bool
}

// Work shorter than this is not announced: the page would flicker at each key.
const noticeableMilliseconds = 150

func newStatusPanel(p *page) *statusPanel {
	s := &statusPanel{page: p}
	s.outcome = outcome{state: "loading", content: s.line(text.New("status.loading"))}
	s.slow = browser.NewTimer(func() {
		s.noticed = true
		s.refresh()
	})
	onClick("cancel", p.cancel)
	onClick("retry", func() {
		p.solve(p.stage.view)
		byID("status").Focus()
	})
	onClickWithin("status", "data-place", func(string) { p.input.box.goTo(s.place.Offset) })
	p.retell = append(p.retell, s.refresh)
	return s
}

func (s *statusPanel) line(m text.Message) func() markup {
	return func() markup { return tag("p", plain(capitalised(s.say(m))), "class", "headline") }
}

func (s *statusPanel) refresh() {
	shown, task := s.outcome, s.task
	if task == "" && len(s.chores) > 0 {
		task = s.chores[0]
	}
	if task == "" {
		s.slow.Stop()
		s.noticed = false
	} else if shown = (outcome{state: "working"}); !s.busy {
		s.slow.Reset(noticeableMilliseconds)
	}
	if s.busy = task != ""; s.noticed {
		shown.content = s.line(text.New(task))
		s.blankOutdated()
	}
	if shown.content != nil {
		fill("status", shown.content())
	}
	setData("status", "state", shown.state)
	setData("status", "solve-ms", shown.solveTime)
	show("retry", shown.retry)
	withdraw("cancel", !s.noticed, "status")
}

// work follows the end of all other work.
func (s *statusPanel) work(task string) {
	s.task, s.chores = task, nil
	s.refresh()
}

func (s *statusPanel) settle(o outcome) {
	s.outcome, s.task = o, ""
	s.refresh()
}

// askAloud is ask for a chore that the status shows. Only the latest request
// for a chore is answered.
func askAloud[Request, Reply any](p *page, chore string, call engine.Call[Request, Reply], request Request, then func(Reply)) {
	s := p.status
	if !slices.Contains(s.chores, chore) {
		s.chores = append(s.chores, chore)
	}
	s.refresh()
	p.engine.forget(chore)
	ask(p.engine, chore, call, request, func(reply Reply) {
		s.chores = slices.DeleteFunc(s.chores, func(other string) bool { return other == chore })
		then(reply)
		s.refresh()
	})
}

func (s *statusPanel) accept(solution engine.Solution) {
	milliseconds := float64(solution.Microseconds) / 1000
	key := "status.solved"
	if milliseconds < 1 {
		key = "status.solvedAtOnce"
	}
	headline := s.line(text.New(key, "problem", text.Phrase(solution.Problem+".name"), "time", int(milliseconds+0.5)))
	s.settle(outcome{state: "solved", solveTime: strconv.FormatFloat(milliseconds, 'f', 1, 64), content: func() markup {
		return headline() + s.paragraphs(solution.Warnings, "warning") + s.paragraphs(solution.Notices, "notice")
	}})
}

func (s *statusPanel) reject(solution engine.Solution) {
	if s.place = solution.Fault.Place; solution.Fault.Cause.Key == "read.empty" {
		s.settle(outcome{state: "error", content: s.line(text.New("status.empty"))})
		return
	}
	s.settle(outcome{state: "error", content: func() markup {
		content := s.line(solution.Fault.Message())()
		if e := solution.Excerpt; s.place.Line > 0 {
			content += tag("button",
				tag("span", plain(s.words.Text("status.goToLine", "line", strconv.Itoa(s.place.Line))), "class", "where")+
					tag("code", plain(e.Before)+tag("mark", plain(e.At))+plain(e.After)),
				"type", "button", "class", "excerpt", "data-place", "")
		}
		return content + s.paragraphs(solution.Notices, "notice")
	}})
}

// fail follows the end of all work.
func (s *statusPanel) fail(why text.Message) {
	s.chores = nil
	s.settle(outcome{state: "error", content: s.line(why), retry: len(s.input.box.data) > 0})
}
