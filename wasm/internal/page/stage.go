//go:build js

package page

import (
	"slices"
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
	legendName   string // that of the frame, as engine.Drawing has it
	drawnBeat    int
	shapes       *browser.Children // of the <svg> element, if there is one
	size         point             // of the room for it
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
	s.measure()
	browser.OnResize(byID("view"), func() {
		s.measure()
		s.draw()
	})
	p.retell = append(p.retell, s.draw)
	return s
}

// measure is kept out of draw, where it would force a layout at every step.
func (s *stage) measure() {
	s.size = point{measure("view", "clientWidth"), measure("view", "clientHeight")}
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
	s.frame, s.legendName = problem.Frame{}, ""
	s.steps.show(0, 0)
	s.showFrame()
	fill("view", tag("p", plain(s.words.Text("stage.empty")), "data-text", "stage.empty"))
	s.shapes = nil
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
