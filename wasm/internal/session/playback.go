package session

import "ringside/solvers/problem"

// Track is a range of positions to move through.
type Track int

// The steps are one track, and the beats inside a step another.
const (
	NoTrack Track = iota
	Steps
	Beats
)

// Place is a position on a track. On Beats, Last stands for the whole step.
type Place struct{ First, At, Last int }

// PlaceOn returns where the view is on a track.
func (st *State) PlaceOn(track Track) Place {
	if track == Steps {
		if st.Phase != Solved { // the view is already the next input's
			return Place{0, st.Picture.Value.Frame.Step, max(st.Steps(), st.Picture.Value.Frame.Step)}
		}
		return Place{0, st.View.Step, max(0, st.lastVisibleStep())}
	}
	beats := st.Picture.Value.Frame.Beats
	if st.View.Beat > 0 {
		return Place{1, min(st.View.Beat, beats), beats + 1}
	}
	return Place{1, beats + 1, beats + 1}
}

func (s *Session) seek(track Track, position int) {
	if s.state.Phase != Solved {
		return
	}
	place := s.state.PlaceOn(track)
	position = min(max(position, place.First), place.Last)
	action := problem.Action("step", position)
	if track == Beats {
		action = problem.Action("beat", position%place.Last)
	}
	s.setView(s.state.View.Apply(action))
}

// Jump pauses at a position, or at the nearest.
func (s *Session) Jump(track Track, position int) {
	defer s.publish()
	s.pause()
	s.seek(track, position)
}

// JumpBy is Jump from where the view is.
func (s *Session) JumpBy(track Track, by int) { s.Jump(track, s.state.PlaceOn(track).At+by) }

// JumpToEnd is Jump to the first position or the last.
func (s *Session) JumpToEnd(track Track, last bool) {
	if last {
		s.Jump(track, lastStep)
	} else {
		s.Jump(track, 0)
	}
}

// Toggle plays a track, from its start if it is at its end, or pauses it.
func (s *Session) Toggle(track Track) {
	defer s.publish()
	wasPlaying := s.state.Playing == track
	s.pause()
	if wasPlaying || s.state.Phase != Solved {
		return
	}
	s.state.Playing = track
	switch st, place := &s.state, s.state.PlaceOn(track); {
	case st.playsLesson() && !st.CanStepBeat(false):
		s.setView(lessonStart)
		s.schedule()
	case st.playsLesson() || place.At < place.Last:
		s.tick()
	default:
		s.seek(track, place.First)
		s.schedule()
	}
}

// playsLesson reports whether the steps are being played in a lesson, which goes through all their beats.
func (st *State) playsLesson() bool { return st.Playing == Steps && st.InLesson() }

// SetSpeed takes positions a second.
func (s *Session) SetSpeed(speed float64) {
	defer s.publish()
	s.state.Speed = speed
}

// frameTiming returns the time between frames, and how far each one moves.
func (s *Session) frameTiming() (milliseconds, stride int) {
	const shortestFrame = 40
	const readingTime = 5 // in seconds, for a sentence of a lesson
	speed := s.state.Speed
	if s.state.InLesson() {
		speed /= readingTime
	}
	interval := max(shortestFrame, 1000/speed)
	return int(interval), int(speed*interval/1000 + 0.5)
}

func (s *Session) schedule() {
	milliseconds, _ := s.frameTiming()
	s.playTimer.Reset(milliseconds)
}

func (s *Session) tick() {
	track := s.state.Playing
	_, stride := s.frameTiming()
	if s.state.playsLesson() {
		s.playLesson(stride)
		return
	}
	s.seek(track, s.state.PlaceOn(track).At+stride)
	if place := s.state.PlaceOn(track); place.At < place.Last {
		s.schedule()
	} else {
		s.pause()
	}
}

func (s *Session) pause() {
	if s.state.Playing != NoTrack {
		s.state.Playing = NoTrack
		s.playTimer.Stop()
	}
}
