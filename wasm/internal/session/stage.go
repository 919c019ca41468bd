package session

import (
	"strings"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/engine"
)

// The view, and the frame that the engine draws for it.

// Resize says how much room the picture has.
func (s *Session) Resize(width, height float64) {
	s.room = Point{width, height}
	s.draw()
}

// scale enlarges the picture on a projector, where more detail would not be
// read, and shrinks it where the room is too low for any layout.
func (s *Session) scale() float64 {
	const lowestLayout = 380
	if s.state.Presenting && s.room.Y > lowestLayout {
		return max(1, min(s.room.X/1100, s.room.Y/520))
	}
	return min(1, max(1, s.room.Y)/lowestLayout)
}

// inPicture turns the page's pixels into the picture's own.
func (s *Session) inPicture(p Point) Point { return Point{p.X / s.scale(), p.Y / s.scale()} }

// Speak changes the page's language.
func (s *Session) Speak(language string) {
	defer s.publish()
	s.state.Language = language
	s.draw()
}

// Present gives the picture the whole screen, or takes it back.
func (s *Session) Present(on bool) {
	defer s.publish()
	s.state.Presenting = on
}

// TogglePresenting is Present the other way.
func (s *Session) TogglePresenting() { s.Present(!s.state.Presenting) }

func (s *Session) drawRequest() engine.DrawRequest {
	size := s.inPicture(s.room)
	return engine.DrawRequest{View: s.state.View, Width: int(size.X), Height: int(size.Y), Language: s.state.Language, Guessing: s.state.Practice.On}
}

// clamped fits a view to the solved input.
func (st *State) clamped(view problem.View) problem.View {
	view.Name, view.Step = st.offered(view.Name), max(0, min(view.Step, st.lastOpenStep()))
	return view
}

// draw asks for one frame at a time, and shows each: dropping those that a drag
// has overtaken would leave the picture still.
func (s *Session) draw() {
	if s.state.Phase != Solved {
		return
	}
	// The tutor may be long in coming, and no other view's frame can stand in for its own.
	if artist := s.artistOf(s.state.View); artist != s.artist || s.state.lastOpenStep() < 0 {
		s.artist, s.state.Picture = artist, Result[Picture]{}
		s.forget(drawing)
	}
	if s.awaits(drawing) || s.state.lastOpenStep() < 0 {
		return
	}
	s.state.Lesson.Failed = false
	wanted, old := s.drawRequest(), s.state.Picture.Value
	if s.viewIsForeign && (wanted.View.X > 0 || wanted.View.Y > 0) {
		s.viewIsForeign = false
		ask(s, drawing, engine.Reframe, wanted, func(view problem.View) {
			if s.state.View == wanted.View {
				s.state.View = view
			}
			s.draw()
		})
		return
	}
	s.viewIsForeign = false
	request := wanted
	request.Legend = old.Legend
	s.askDrawing(drawing, request, func(d engine.Drawing) {
		if d.Legend == old.Legend {
			d.Frame.Legend = old.Frame.Legend
		}
		beat := min(wanted.View.Beat, d.Frame.Beats)
		moved := old.Frame.SVG != "" && (d.Frame.Step != old.Frame.Step || beat != old.Beat)
		moved = s.hadTimeToAnimate() && moved
		s.state.Picture = Result[Picture]{Picture{d, beat, moved}, true}
		if s.drawRequest() != wanted {
			s.draw()
		}
	})
}

// hadTimeToAnimate notes a new frame. Of frames that come faster than their marks
// can fade in, an animation would be only flicker, and most of the work.
func (s *Session) hadTimeToAnimate() bool {
	const animation = 300 // milliseconds, in 50-picture.css
	last := s.drawnAt
	s.drawnAt = s.platform.Clock.Now()
	return s.drawnAt-last >= animation
}

func (s *Session) artistOf(view problem.View) *client.Client {
	if view.Name == problem.LessonView {
		return s.tutor
	}
	return s.engine
}

// askDrawing has any view's frame drawn.
func (s *Session) askDrawing(l lane, request engine.DrawRequest, then func(engine.Drawing)) {
	admit := s.expect(l)
	client.AskFor(int(l), s.artistOf(request.View), engine.Draw, request, func(d engine.Drawing) { admit(true, func() { then(d) }) })
}

// Placeholder says why there is no picture.
func (st *State) Placeholder() text.Message {
	switch {
	case st.Phase != Solved:
		return text.New("stage.empty")
	case st.lastOpenStep() < 0:
		return text.New("practice.hidden")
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
	if view.Name != st.View.Name && st.Playing == Beats {
		s.pause()
	}
	if st.Phase == Solved {
		view = st.clamped(view)
	}
	st.View = view
	s.closeShare()
	s.draw()
}

// ChooseView turns to another picture of the same step.
func (s *Session) ChooseView(name string) {
	defer s.publish()
	s.setView(s.state.View.Apply("view:" + name))
	if s.state.InLesson() {
		s.reveal = ShowPicture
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
		ask(s, locating, engine.StepAt, offset, func(step int) { s.Jump(Steps, step) })
	}
}

// GoToAnswer goes to the step that gives a byte of the answer.
func (s *Session) GoToAnswer(offset int) {
	if s.state.Phase == Solved {
		s.Jump(Steps, s.state.Solution.Value.Layout.StepOfPiece(offset))
	}
}
