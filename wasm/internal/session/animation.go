package session

import (
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Animation is the state of the GIF button and its panel.
type Animation struct {
	Choosing bool // the form for a range is open
	// Clip is what the button saves, unless it has a Flaw.
	Clip Clip
	Flaw text.Message
	// Done of Total counts the work on a GIF: each frame is drawn, and later encoded.
	// Total is 0 while none is being made.
	Done, Total int
	Trouble     text.Message // with the last one
}

// Film turns pictures into a GIF. The methods that can fail wait.
type Film interface {
	// Load fetches the encoder.
	Load() *text.Fault
	Plan(pictures []Picture)
	// Add encodes one of the planned pictures. They come in order.
	Add(index int) *text.Fault
	Finish() (gif []byte, fault *text.Fault)
	// Close may come at any time, even while another method waits.
	Close()
}

type filming struct {
	// chosen is the user's own range. Until they give one, the clip follows the view.
	chosen Clip

	film     Film // nil unless a GIF is being made
	name     string
	requests []engine.DrawRequest
	pictures []Picture
}

// CanAnimate reports whether there are frames to save.
func (st *State) CanAnimate() bool { return st.Picture.Value.Frame.SVG != "" }

// NoEncoder is the key of the one trouble that no second try can mend.
const NoEncoder = "animation.lacking"

// CanRetryAnimation reports whether a GIF has failed that might succeed.
func (st *State) CanRetryAnimation() bool {
	a := st.Animation
	return a.Trouble.Key != "" && a.Trouble.Key != NoEncoder && !a.Choosing && st.CanAnimate()
}

func (s *Session) deriveAnimation() {
	st, f := &s.state, &s.filming
	if f.film != nil && !s.awaits(animating) { // its lane was closed with the input's others
		s.endFilm(text.New("animation.interrupted"))
	}
	if !st.Picture.Current {
		st.Animation.Choosing = false
	}
	if !st.Animation.Choosing || st.wholeClip(f.chosen.Track).Frames() == 0 {
		f.chosen = Clip{}
	}
	st.Animation.Clip = f.chosen
	if f.chosen.Track == NoTrack {
		st.Animation.Clip = st.usualClip(st.usualTrack())
	}
	st.Animation.Flaw = st.flawOf(st.Animation.Clip)
}

// ToggleClipForm opens the form for a range, or closes it and forgets the range.
func (s *Session) ToggleClipForm() {
	defer s.publish()
	s.state.Animation.Choosing, s.state.Animation.Trouble = !s.state.Animation.Choosing, text.Message{}
}

// ChooseClip takes any range, and leaves it to the state to say what is wrong with it.
func (s *Session) ChooseClip(c Clip) {
	defer s.publish()
	s.filming.chosen, s.state.Animation.Trouble = c, text.Message{}
}

// ChooseClipTrack starts from the usual range of the steps or of the beats.
func (s *Session) ChooseClipTrack(track Track) { s.ChooseClip(s.state.usualClip(track)) }

// CloseAnimation closes the panel, and gives up a GIF that is being made.
func (s *Session) CloseAnimation() {
	defer s.publish()
	s.endFilm(text.Message{})
	s.state.Animation.Choosing = false
}

// CancelAnimation leaves the form as it is.
func (s *Session) CancelAnimation() {
	defer s.publish()
	s.endFilm(text.Message{})
}

// SaveAnimation saves the clip as playback would show it now. The user may go on meanwhile.
func (s *Session) SaveAnimation(film Film) {
	defer s.publish()
	st, f, clip := &s.state, &s.filming, s.state.Animation.Clip
	if !st.Picture.Current || !st.CanAnimate() || st.Animation.Flaw.Key != "" || f.film != nil {
		return
	}
	f.film, f.name = film, st.clipName(clip)
	for position := clip.From; position <= clip.To; position++ {
		request, action := s.drawRequest(), problem.Action("step", position)
		if clip.Track == Beats {
			action = problem.Action("beat", position)
		}
		request.View = request.View.Apply(action)
		f.requests = append(f.requests, request)
	}
	st.Animation.Total, st.Animation.Trouble = 2*clip.Frames(), text.Message{}
	s.onFilm(film.Load, s.drawNextFrame)
}

// onFilm has the film do some work, and goes on unless that fails.
func (s *Session) onFilm(work func() *text.Fault, then func()) {
	var fault *text.Fault
	s.later(animating, func() { fault = work() }, func() {
		if fault != nil {
			s.endFilm(fault.Cause)
		} else {
			then()
		}
	})
}

func (s *Session) drawNextFrame() {
	f := &s.filming
	if len(f.pictures) == len(f.requests) {
		f.film.Plan(f.pictures)
		s.encodeFrame(0)
		return
	}
	request := f.requests[len(f.pictures)]
	s.askDrawing(animating, request, func(d engine.Drawing) {
		f.pictures = append(f.pictures, Picture{Drawing: d, Beat: request.View.Beat})
		s.state.Animation.Done++
		s.drawNextFrame()
	})
}

func (s *Session) encodeFrame(index int) {
	film := s.filming.film
	if index < len(s.filming.pictures) {
		s.onFilm(func() *text.Fault { return film.Add(index) }, func() {
			s.state.Animation.Done++
			s.encodeFrame(index + 1)
		})
		return
	}
	var gif []byte
	s.onFilm(func() (fault *text.Fault) {
		gif, fault = film.Finish()
		return fault
	}, func() {
		s.platform.Save(s.filming.name, gif)
		s.endFilm(text.Message{})
		s.state.Animation.Choosing = false
	})
}

// dropLessonFilm follows a crash of the tutor, which then answers nothing that it was asked.
func (s *Session) dropLessonFilm() {
	if f := s.filming; len(f.pictures) < len(f.requests) && s.artistOf(f.requests[0].View) == s.tutor {
		s.endFilm(text.New("animation.failed"))
	}
}

func (s *Session) endFilm(trouble text.Message) {
	if s.filming.film != nil {
		s.filming.film.Close()
	}
	s.forget(animating)
	s.filming = filming{chosen: s.filming.chosen}
	a := &s.state.Animation
	a.Done, a.Total, a.Trouble = 0, 0, trouble
}
