package session

// The build draws a first screen, which the page takes over once the module runs.

// CanTakeOver reports whether this state may replace a first screen. A sample
// stays until the same can be drawn again, so that nothing blinks. If the user has
// typed or pasted, the takeover waits for the stored work, but not for a short link.
func (st *State) CanTakeOver(showsSample, hasWork bool) bool {
	if showsSample {
		return !st.Phase.IsBusy() && !st.Redrawing
	}
	return !hasWork || st.Phase != Starting && st.Phase != Opening
}

// DropOutdated removes an earlier input's results at once. Dimming them would show
// again what the first screen has taken away.
func (s *Session) DropOutdated() {
	defer s.publish()
	s.clearOutdated()
}
