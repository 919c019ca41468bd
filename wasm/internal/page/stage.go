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
	stale bool          // the frame is not of this input
	// revealNext has the page scroll to the next frame, once all above it has its size.
	revealNext bool

	steps, beats *player
	controls     *controls
	drawnBeat    int
	// edits wait their turn: each applies to the input that the one before made.
	edits []string
}

func newStage(p *page) *stage {
	s := &stage{page: p}
	s.steps = newPlayer(p, "", 0, func(step int) {
		s.beats.pause()
		s.apply(problem.Action("step", step))
	})
	// The place after the last beat stands for the whole step.
	s.beats = newPlayer(p, "beat-", 1, func(beat int) {
		s.steps.pause()
		s.apply(problem.Action("beat", beat%(s.frame.Beats+1)))
	})
	s.controls = newControls(s)
	wireGestures(s)
	s.wireExport()
	onTab("views", func(name string) { s.apply("view:" + name) })
	browser.OnResize(byID("view"), s.draw)
	p.retell = append(p.retell, s.draw)
	return s
}

// freshView is the view that a new input opens with.
func (s *stage) freshView() problem.View {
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
	s.sendEdit()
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
	s.live, s.stale, s.revealNext, s.edits = false, true, false, nil
	s.pause()
	toggleAttribute("stage", "data-stale", true)
	setData("view", "step", "")
}

func (s *stage) pause() {
	s.steps.pause()
	s.beats.pause()
}

func (s *stage) blank() {
	s.pause()
	s.frame = problem.Frame{}
	s.steps.show(0, 0)
	s.showFrame()
	fill("view", tag("p", plain(s.words.Text("stage.empty")), "data-text", "stage.empty"))
	toggleAttribute("stage", "data-stale", false)
	if hasFocus("transport") {
		byID("view").Focus()
	}
	enable("transport", false)
}

// do carries out an action of the frame in sight.
func (s *stage) do(action string) {
	if command, isEdit := strings.CutPrefix(action, problem.EditAction); isEdit {
		s.edit(command)
	} else if action != "" && !s.stale {
		s.pause()
		s.apply(action)
	}
}

// apply changes the view, even that of an input which is still being solved.
func (s *stage) apply(action string) { s.setView(s.view.Apply(action)) }

func (s *stage) setView(view problem.View) {
	renamed := view.Name != s.view.Name
	if s.view = view; renamed {
		s.beats.pause()
		s.showViews()
	}
	if s.share.close(); s.live {
		s.view.Step = min(max(view.Step, 0), s.steps.last)
		s.steps.show(s.view.Step, s.steps.last)
		s.showBeat()
		s.draw()
	}
}

// show takes the user to a view.
func (s *stage) show(view problem.View) {
	s.pause()
	s.revealNext = true
	s.setView(view)
	byID("view").Focus()
}

// reveal scrolls to the stage, as far as its player, unless both are in sight.
// On a phone it is below the input.
func (s *stage) reveal() {
	top, bottom := byID("view").GetBoundingClientRect().Top(), byID("play").GetBoundingClientRect().Bottom()
	if top < 0 || bottom > browser.Root().Get("clientHeight").Float() {
		byID("stage").Call("scrollIntoView")
		byID("play").Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

func (s *stage) goToOffset(doc engine.Doc, offset int) {
	if s.live {
		ask(s.engine, "stepAt", engine.StepAt, engine.Position{Doc: doc, Offset: offset}, s.steps.jump)
	}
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
		s.frame, s.drawnBeat, s.stale = d.Frame, request.View.Beat, false
		s.input.box.mark(d.Input)
		s.answer.viewer.mark(d.Answer)
		s.showFrame()
		fill("view", markup(d.Frame.SVG)) // the svg package has escaped its text
		toggleAttribute("stage", "data-stale", false)
		setData("view", "step", strconv.Itoa(d.Frame.Step))
		if s.revealNext {
			s.revealNext = false
			s.reveal()
		}
	})
}

// scale enlarges the picture on a projector, where more detail would not be
// read, and shrinks it where the screen is too low for any layout.
func (s *stage) scale() float64 {
	const lowestLayout = 380
	width, height := measure("view", "clientWidth"), max(1, measure("view", "clientHeight"))
	if presenting() && height > lowestLayout {
		return max(1, min(width/1100, height/520))
	}
	return min(1, height/lowestLayout)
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

	if withdraw("beats", f.Beats == 0, "view"); f.Beats > 0 {
		setText("beat-step-name", s.say(f.BeatName))
	}
	s.showBeat()
	enable("save-svg", f.SVG != "")
	enable("save-png", f.SVG != "")
	s.controls.show(f)
}

func (s *stage) showBeat() {
	wholeStep := s.frame.Beats + 1
	if s.view.Beat > 0 {
		s.beats.show(min(s.view.Beat, s.frame.Beats), wholeStep)
	} else {
		s.beats.show(wholeStep, wholeStep)
	}
}
