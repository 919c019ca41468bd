//go:build js

package page

import (
	"strconv"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// inputPanel holds the input, where it came from, and those that it replaced.
type inputPanel struct {
	*page
	box     *textBox
	current source
	typing  bool // the last change was made in the textarea
	// tab is the one that the current input belongs under, once that is known.
	tab     *problem.Problem
	history []source
	byTab   map[*problem.Problem]source
}

// A source is an input with its origin.
type source struct {
	data     []byte
	recipe   *problem.Recipe // if it was generated
	isSample bool
	edited   bool // it was made from the one before it, in the picture
	// foreign marks one that is not the user's own work, and so is no draft.
	foreign bool
}

func sampleOf(p *problem.Problem, index int) source {
	return source{data: []byte(p.Samples[index].Input), isSample: true, foreign: true}
}

func newInputPanel(p *page) *inputPanel {
	in := &inputPanel{page: p, byTab: map[*problem.Problem]source{}}
	in.box = newTextBox(p, "input", engine.Input, in)
	onClickWithin("samples", "data-sample", func(value string) {
		index, _ := strconv.Atoi(value)
		in.choose(sampleOf(p.problem, index))
	})
	onClick("undo", in.undo)
	onClick("undo-edit", in.undo)
	return in
}

func (in *inputPanel) showSamples() {
	var buttons markup
	for i := range in.problem.Samples {
		label := in.words.Text("input.sample", "number", i+1)
		buttons += tag("button", plain(strconv.Itoa(i+1)), "type", "button", "data-sample", strconv.Itoa(i), "aria-label", label, "title", label)
	}
	fill("samples", buttons)
}

// choose loads an input that the user asked for.
func (in *inputPanel) choose(s source) {
	in.leaveLink()
	in.check.restoreOwn()
	in.load(s, in.stage.freshView())
}

// load replaces the input. Undo brings the old one back.
func (in *inputPanel) load(s source, view problem.View) {
	in.remember()
	in.take(s)
	in.solve(view)
}

func (in *inputPanel) take(s source) {
	in.box.set(s.data)
	s.data = in.box.data
	in.setCurrent(s, false)
	in.share.announceUpload()
}

func (in *inputPanel) setCurrent(s source, typing bool) {
	in.current, in.typing, in.tab = s, typing, nil
	withdraw("undo-edit", !s.edited, "view")
	if !s.foreign {
		in.draft.save()
	}
}

// leaveUnderTab keeps the current input for a return to its tab.
func (in *inputPanel) leaveUnderTab() {
	if s := in.current; in.tab != nil && len(s.data) > 0 {
		s.edited = false
		in.byTab[in.tab] = s
	}
}

// mostRemembered bounds the bytes kept for Undo, beyond the latest input.
const mostRemembered = 32 << 20

func (in *inputPanel) remember() {
	if len(in.current.data) == 0 {
		return
	}
	in.leaveUnderTab()
	in.history = append(in.history, in.current)
	for i, size := len(in.history)-2, 0; i >= 0; i-- {
		if size += len(in.history[i].data) + 1024; size > mostRemembered {
			in.history = append([]source(nil), in.history[i+1:]...)
			break
		}
	}
	offer("undo", true)
}

func (in *inputPanel) undo() {
	if len(in.history) == 0 {
		return
	}
	last := len(in.history) - 1
	previous := in.history[last]
	in.history = in.history[:last]
	offer("undo", last > 0)
	in.leaveUnderTab()
	in.leaveLink()
	in.check.restoreOwn()
	in.take(previous)
	in.solve(in.stage.freshView())
}

// openTab goes back to the input last seen under a problem's tab.
func (in *inputPanel) openTab(p *problem.Problem) {
	s, seen := in.byTab[p]
	if !seen {
		s = sampleOf(p, 0)
	}
	in.choose(s)
	in.selectProblem(p)
}

func (in *inputPanel) replace(data []byte) { in.choose(source{data: data}) }

func (in *inputPanel) willType() {
	if in.leaveLink(); !in.typing {
		in.remember()
	}
}

func (in *inputPanel) typed() {
	in.setCurrent(source{data: in.box.data}, true)
	in.solve(in.stage.freshView())
}

func (in *inputPanel) clicked(offset int) { in.stage.goToOffset(engine.Input, offset) }

func (in *inputPanel) reading() { in.await("status.reading") }

func (in *inputPanel) refuse(why text.Message) { in.fail(why) }
