//go:build js

package page

import (
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/problem"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// stage holds the view, and shows the frame that the engine draws for it.
type stage struct {
	*page
	view  problem.View
	frame problem.Frame // the one in sight
	live  bool          // the input is solved, so frames can be asked for

	steps, beats *player
	controls     *controls
	drawnBeat    int
	// edits wait their turn: each applies to the input that the one before made.
	edits   []string
	editing bool
}

func newStage(p *page) *stage {
	s := &stage{page: p}
	s.steps = newPlayer(p, "", 0, func(step int) {
		s.beats.pause()
		s.do(problem.Action("step", step))
	})
	// The place after the last beat stands for the whole step.
	s.beats = newPlayer(p, "beat-", 1, func(beat int) {
		s.steps.pause()
		s.do(problem.Action("beat", beat%(s.frame.Beats+1)))
	})
	s.controls = newControls(s)
	wireGestures(s)
	s.wireExport()
	onTab("views", func(name string) { s.do("view:" + name) })
	browser.OnResize(byID("view"), s.draw)
	p.retell = append(p.retell, s.draw)
	return s
}

// freshView is the view that a new input opens with.
func (s *stage) freshView() problem.View {
	s.edits, s.editing = nil, false
	return problem.View{Name: s.view.Name, Step: lastStep}
}

func (s *stage) open(steps int) {
	if !slices.Contains(s.problem.Views, s.view.Name) {
		s.view.Name = s.problem.Views[0]
	}
	s.live, s.view.Step = true, min(max(s.view.Step, 0), steps)
	s.steps.show(s.view.Step, steps)
	s.showViews()
	enable("transport", true)
	s.editing = false
	s.nextEdit()
}

func (s *stage) showViews() {
	selected := s.view.Name
	if !slices.Contains(s.problem.Views, selected) {
		selected = s.problem.Views[0]
	}
	fillTabs("views", selected, s.problem.Views, func(name string) string { return s.about("view." + name) })
	setText("step-name", s.about("step"))
}

func (s *stage) outdate() {
	s.live = false
	s.steps.pause()
	s.beats.pause()
	toggleAttribute("stage", "data-stale", true)
	byID("view").RemoveAttribute("data-step")
}

func (s *stage) blank() {
	s.frame = problem.Frame{}
	s.steps.show(0, 0)
	s.showFrame()
	fill("view", tag("p", plain(s.words.Text("stage.empty")), "data-text", "stage.empty"))
	toggleAttribute("stage", "data-stale", false)
	enable("transport", false)
}

// do carries out an action of a frame or of the player.
func (s *stage) do(action string) {
	if command, isEdit := strings.CutPrefix(action, problem.EditAction); isEdit {
		s.edits = append(s.edits, command)
		s.nextEdit()
	} else if s.live {
		s.setView(s.view.Apply(action))
	}
}

func (s *stage) setView(view problem.View) {
	renamed := view.Name != s.view.Name
	view.Step = min(max(view.Step, 0), s.steps.last)
	if s.view = view; renamed {
		s.beats.pause()
		s.showViews()
	}
	s.steps.show(view.Step, s.steps.last)
	s.share.close()
	s.draw()
}

// show takes the user to a view.
func (s *stage) show(view problem.View) {
	s.steps.pause()
	s.setView(view)
	s.reveal()
	byID("view").Focus()
}

// reveal scrolls to the stage, which on a phone is below the input.
func (s *stage) reveal() {
	byID("stage").Call("scrollIntoView", map[string]any{"block": "nearest"})
}

func (s *stage) goToOffset(doc engine.Doc, offset int) {
	if s.live {
		ask(s.engine, "stepAt", engine.StepAt, engine.Position{Doc: doc, Offset: offset}, s.steps.jump)
	}
}

func (s *stage) nextEdit() {
	if len(s.edits) == 0 || s.editing || !s.live {
		return
	}
	command := s.edits[0]
	s.edits, s.editing = s.edits[1:], true
	ask(s.engine, "edit", engine.Edit, command, func(edited []byte) {
		if edited == nil {
			s.editing = false
			s.nextEdit()
			return
		}
		// The window stays, so that what was clicked stays under the pointer.
		view := problem.View{Name: s.view.Name, Step: lastStep, Span: s.view.Span}
		if s.view.Beat == 0 {
			view.X = s.frame.Across.First
		}
		s.input.chooseWithView(source{data: edited}, view)
	})
}

func (s *stage) draw() {
	if !s.live {
		return
	}
	request := engine.DrawRequest{
		View: s.view, Language: s.words.Language(),
		Width: int(measure("view", "clientWidth") / s.scale()), Height: int(measure("view", "clientHeight") / s.scale()),
	}
	ask(s.engine, "draw", engine.Draw, request, func(d engine.Drawing) {
		// Only a move in time is animated; a pan or a resize would flicker.
		toggleAttribute("view", "data-moved", d.Frame.Step != s.frame.Step || request.View.Beat != s.drawnBeat)
		s.frame, s.drawnBeat = d.Frame, request.View.Beat
		s.input.box.mark(d.Input)
		s.answer.viewer.mark(d.Answer)
		s.showFrame()
		fill("view", markup(d.Frame.SVG)) // the svg package has escaped its text
		toggleAttribute("stage", "data-stale", false)
		byID("view").SetAttribute("data-step", strconv.Itoa(d.Frame.Step))
	})
}

// scale enlarges the picture on a projector, where more detail would not be read.
func (s *stage) scale() float64 {
	if presenting() {
		return max(1, min(measure("view", "clientWidth")/1100, measure("view", "clientHeight")/520))
	}
	return 1
}

// showFrame shows all of the frame but its picture.
func (s *stage) showFrame() {
	f := s.frame
	var caption, legend markup
	if f.Caption.Key != "" {
		caption = plain(s.say(f.Caption))
	}
	fill("caption", caption)
	fill("notes", s.paragraphs(f.Notes, "note"))
	for _, item := range f.Legend {
		legend += tag("li", tag("span", markup(item.Swatch), "aria-hidden", "true")+plain(s.say(item.Label)))
	}
	fill("legend", legend)

	if show("beats", f.Beats > 0); f.Beats > 0 {
		setText("beat-step-name", s.say(f.BeatName))
		beat := min(s.view.Beat, f.Beats)
		if beat <= 0 {
			beat = f.Beats + 1
		}
		s.beats.show(beat, f.Beats+1)
	}
	enable("save-svg", f.SVG != "")
	enable("save-png", f.SVG != "")
	s.controls.show(f)
}
