package session

import "ringside/wasm/internal/engine"

// Rehearse has the engine go through some tests of its own whenever the user
// pauses, so that their first large input meets optimised code.
func (s *Session) Rehearse() {
	defer s.publish()
	s.rehearsals = engine.Rehearsals()
}

// deriveRehearsal counts the pause from the last event, or from the last rehearsal.
func (s *Session) deriveRehearsal() {
	const pause = 50
	if s.large[engine.Input] { // that was a better rehearsal
		s.rehearsals = nil
	}
	if len(s.rehearsals) > 0 {
		s.rehearsalTimer.Reset(pause)
	}
}

func (s *Session) rehearseNext() {
	if st := &s.state; len(s.rehearsals) == 0 || st.Task.Key != "" || st.Redrawing || st.Phase != Solved || s.awaits(rehearsing) {
		return
	}
	ask(s, rehearsing, engine.Rehearse, s.rehearsals[0], func(engine.None) {})
	s.rehearsals = s.rehearsals[1:]
}
