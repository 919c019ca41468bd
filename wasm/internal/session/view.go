package session

import (
	"strconv"
	"strings"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/engineclient"
	"ringside/wasm/internal/session/request"
)

// The view, and the frame that the engine draws for it.

// Resize says how much room the picture has.
func (s *Session) Resize(width, height float64) {
	if width == 0 || height == 0 { // it is in a pane that is out of sight
		return
	}
	s.pictureSize = Point{width, height}
	s.draw()
}

// scale enlarges the picture on a projector, where more detail would not be
// read, and shrinks it where the room is too low for any layout.
func (s *Session) scale() float64 {
	const lowestLayout = 380
	if s.state.Layout.Presenting && s.pictureSize.Y > lowestLayout {
		return max(1, min(s.pictureSize.X/1100, s.pictureSize.Y/520))
	}
	return min(1, max(1, s.pictureSize.Y)/lowestLayout)
}

// inPicture turns the page's pixels into the picture's own.
func (s *Session) inPicture(p Point) Point { return Point{p.X / s.scale(), p.Y / s.scale()} }

// SetLocale changes the page's language.
func (s *Session) SetLocale(locale string) {
	defer s.publish()
	s.state.Locale = locale
	s.draw()
}

func (s *Session) drawRequest() engine.DrawRequest {
	size := s.inPicture(s.pictureSize)
	return engine.DrawRequest{View: s.state.View, Width: int(size.X), Height: int(size.Y), Language: s.state.Locale, Guessing: s.state.Practice.On}
}

// clamped fits a view to the solved input.
func (st *State) clamped(view problem.View) problem.View {
	view.Name, view.Step = st.viewOrDefault(view.Name), max(0, min(view.Step, st.lastVisibleStep()))
	return view
}

// draw asks for one frame at a time, and shows each: dropping those that a drag
// has overtaken would leave the picture still.
func (s *Session) draw() {
	if s.state.Phase != Solved {
		return
	}
	// The lesson's worker may take long to load, and another view's frame must not be shown meanwhile.
	if worker := s.workerFor(s.state.View); worker != s.drawingWorker || s.state.lastVisibleStep() < 0 {
		s.drawingWorker, s.state.Picture = worker, Derived[Picture]{}
		s.forInput.drawing.Cancel()
	}
	if s.forInput.drawing.Pending() || s.state.lastVisibleStep() < 0 {
		return
	}
	s.state.Lesson.Failed = false
	wanted, old := s.drawRequest(), s.state.Picture.Value
	if s.forInput.viewIsFromLink && (wanted.View.X > 0 || wanted.View.Y > 0) {
		s.forInput.viewIsFromLink = false
		ask(s, &s.forInput.drawing, engine.Reframe, wanted, func(view problem.View) {
			if s.state.View == wanted.View {
				s.state.View = view
			}
			s.draw()
		})
		return
	}
	s.forInput.viewIsFromLink = false
	sent := wanted
	sent.Legend = old.Legend
	engineclient.Ask(s.drawingWorker, engine.Draw, sent, onReply(s, request.IfLatest(&s.forInput.drawing, func(d engine.Drawing) {
		if d.Legend == old.Legend {
			d.Frame.Legend = old.Frame.Legend
		}
		beat := min(wanted.View.Beat, d.Frame.Beats)
		moved := old.Frame.SVG != "" && (d.Frame.Step != old.Frame.Step || beat != old.Beat)
		moved = s.hadTimeToAnimate() && moved
		s.state.Picture = Derived[Picture]{Picture{d, beat, moved}, true}
		if s.drawRequest() != wanted {
			s.draw()
		}
	})))
}

// hadTimeToAnimate notes a new frame, and reports whether the last one's animation
// has ended. Animating faster frames would only flicker, and double their cost.
func (s *Session) hadTimeToAnimate() bool {
	const animation = 300 // milliseconds, in 50-picture.css
	last := s.drawnAt
	s.drawnAt = s.platform.Clock.Now()
	return s.drawnAt-last >= animation
}

func (s *Session) workerFor(view problem.View) *engineclient.Client {
	if view.Name == problem.LessonView {
		return s.lessonWorker
	}
	return s.engine
}

func (st *State) filePrefix() string { return st.Problem.ID + "-" + st.ViewName() + "-" }

// PictureName is for a file of the frame in sight, without an extension.
func (st *State) PictureName() string {
	name := st.filePrefix() + strconv.Itoa(st.Picture.Value.Frame.Step)
	if beat := st.Picture.Value.Beat; beat > 0 {
		name += "-beat-" + strconv.Itoa(beat)
	}
	return name
}

// Placeholder says why there is no picture.
func (st *State) Placeholder() text.Message {
	switch {
	case st.Phase != Solved:
		return text.New("stage.empty")
	case st.lastVisibleStep() < 0:
		return text.New("practice.hidden")
	case st.InLesson() && st.Lesson.Failed && st.Lesson.Outdated:
		return asset.Explain(asset.ErrOutdated)
	case st.InLesson() && st.Lesson.Failed:
		return text.New("lesson.failed")
	case st.InLesson() && st.Picture.Current:
		return text.New("lesson.tooLarge")
	case st.InLesson():
		return text.New("lesson.loading")
	}
	return text.Message{}
}

// setView changes the view, even that of an input which is still being solved.
func (s *Session) setView(view problem.View) {
	st := &s.state
	if view.Name != st.View.Name && (st.Playing == Beats || view.Name == problem.LessonView) {
		s.pause()
	}
	if st.Phase == Solved {
		view = st.clamped(view)
	}
	st.View = view
	s.Share.ViewChanged()
	s.draw()
}

// ChooseView shows another picture of the same step. The lesson opens at that step's first
// beat, or at its own start if that step is the last, at which every input opens.
func (s *Session) ChooseView(name string) {
	defer s.publish()
	st := &s.state
	view := st.View.Apply("view:" + name)
	switch {
	case name != problem.LessonView || st.Practice.On:
	case st.InLesson():
		view = st.View
	case view.Step >= st.Steps():
		view = lessonStart
	default:
		view.Beat = 1
	}
	s.setView(view)
	if s.state.InLesson() {
		s.reveal(ShowPicture)
	}
}

// Do carries out an action of the frame in sight.
func (s *Session) Do(action string) {
	defer s.publish()
	if command, isEdit := strings.CutPrefix(action, problem.EditAction); isEdit {
		s.edit(command)
	} else if action != "" && s.state.Picture.Current {
		s.pause()
		s.setView(s.state.View.Apply(action))
	}
}

// GoToInput goes to the step that reads a byte of the input.
func (s *Session) GoToInput(offset int) {
	if s.state.Phase == Solved {
		ask(s, &s.forInput.locating, engine.StepAt, offset, func(step int) { s.Jump(Steps, step) })
	}
}

// GoToAnswer goes to the step that gives a byte of the answer.
func (s *Session) GoToAnswer(offset int) {
	if s.state.Phase == Solved {
		s.Jump(Steps, s.state.Solution.Value.Layout.StepOfPiece(offset))
	}
}
