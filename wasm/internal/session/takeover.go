package session

// The build draws a first screen, which the page takes over once the module runs.

// CanTakeOver reports whether this state may replace a first screen. A sample
// stays until the same can be drawn again, so that nothing blinks. What the user
// gave that screen waits for the desk that it belongs on, but not for a host.
func (st *State) CanTakeOver(showsSample, hasWork bool) bool {
	if showsSample {
		return st.Phase >= Solved && !st.Redrawing
	}
	return !hasWork || st.Phase != Starting && st.Phase != Opening
}

// DropOutdated removes an earlier input's results at once. Dimming them would show
// again what the first screen has taken away.
func (s *Session) DropOutdated() {
	defer s.publish()
	s.blankOutdated()
}
