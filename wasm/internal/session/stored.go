package session

import (
	"slices"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/workstore"
)

// The user's own work, from the store.

// Stored describes the store.
type Stored struct {
	works []workstore.Entry
	// InputKey is that of the document in front, and AttemptKey that of the practice. Each may be "".
	InputKey, AttemptKey string
	Deleted              int  // counts the works that Undelete can bring back
	Refused              bool // some work is only in memory, because the store is blocked or full
}

// Recent lists the inputs, the programs and the attempts at practice, the latest first.
func (s Stored) Recent() []workstore.Entry {
	return slices.DeleteFunc(slices.Clone(s.works), func(e workstore.Entry) bool { return !e.IsListed() })
}

// Versions lists the programs for one problem, the latest first.
func (s Stored) Versions(problemID string) []workstore.Entry {
	return slices.DeleteFunc(s.Recent(), func(e workstore.Entry) bool { return !e.HasSource() || e.Problem != problemID })
}

// GoHome leaves a link for the user's own work.
func (s *Session) GoHome() {
	defer s.publish()
	s.goHome("")
	s.cue(FocusInput)
}

// goHome opens the user's own work: the one with a key if that is still there, and else the latest.
// It lists the store first, since another tab may have gone on with the work.
func (s *Session) goHome(key string) {
	const timeout = 3000 // milliseconds; a browser may never answer
	s.state.Fragment = ""
	s.Program.DropFromLinks()
	if s.state.Phase == Starting {
		s.enter(Starting)
	} else {
		s.enter(Opening)
	}
	s.storeTimer.Reset(timeout)
	s.afterRefresh(func() {
		if s.works.Has(key) {
			s.storeTimer.Stop()
			s.openStored(key, s.openHome)
		} else {
			s.openHome()
		}
	})
}

// afterRefresh goes on once the store has been listed, unless the user has chosen another input by then.
func (s *Session) afterRefresh(next func()) {
	token := s.forInput.opening.Start()
	s.works.Refresh(func() {
		if token.Finish() {
			next()
		}
	})
}

func (s *Session) openHome() {
	s.storeTimer.Stop()
	if s.addressed {
		s.openLatestOn(s.state.Problem)
		return
	}
	fallback := solvers.Problems()[0]
	if latest := s.works.Latest(workstore.Label.HasSource); latest.Key != "" {
		fallback = problemOf(latest.Problem)
	}
	s.openLatest(s.opensByDefault, fallback)
}

// stopWaitingForStore shows a sample, which gives way to the user's work if the
// store answers before they have done anything.
func (s *Session) stopWaitingForStore() {
	s.openHome()
	if len(s.works.All()) > 0 {
		return
	}
	s.afterRefresh(func() {
		if s.document.isSample() && len(s.works.All()) > 0 {
			s.openHome()
		}
	})
}

func (s *Session) openLatestOn(p *problem.Problem) {
	s.openLatest(func(l workstore.Label) bool { return s.opensByDefault(l) && l.Problem == p.ID }, p)
}

// openLatest opens the latest wanted input in the store, or else a problem's first sample.
func (s *Session) openLatest(wanted func(workstore.Label) bool, fallback *problem.Problem) {
	key := s.works.Latest(wanted).Key
	if key == "" {
		s.switchTo(s.sample(fallback, 0))
		return
	}
	s.openStored(key, func() { s.openLatest(wanted, fallback) })
}

// openStored calls missing if the work is gone, once the store has listed what took its place.
func (s *Session) openStored(key string, missing func()) {
	if s.state.Phase != Starting {
		s.enter(Opening)
	}
	token := s.forInput.opening.Start()
	s.works.Fetch(key, func(w workstore.Work, found bool) {
		switch {
		case !token.Finish():
		case !found:
			missing()
		case w.Kind == workstore.Attempt:
			s.openAttempt(key, w)
		default:
			d := document{Work: w, key: key, view: s.freshView(), supplied: w.Recipe != nil}
			d.Problem = problemOf(w.Problem).ID
			s.switchTo(d)
		}
	})
}

// Reopen brings back a stored input or program.
func (s *Session) Reopen(entry workstore.Entry) {
	defer s.publish()
	if !entry.HasSource() {
		s.openStored(entry.Key, func() { s.stop(text.New("recent.gone")) })
		return
	}
	target, pane := problemOf(entry.Problem), s.state.Layout.Pane
	s.Program.DropFromLinks()
	s.ChooseProblem(target.ID)
	s.Program.Restore(target, entry.Key)
	if s.state.Layout.Screen != Workspace || s.state.Layout.Narrow || pane != VersionsPane {
		s.OpenWorkspace()
	}
}

// Delete takes a work out of the store, unless it is in front.
func (s *Session) Delete(entry workstore.Entry) {
	defer s.publish()
	if entry.Key == s.document.key || entry.Key == s.attempt.key || entry.Key == s.Program.Draft().Key {
		return
	}
	s.works.Delete(entry.Key)
	s.Program.WorkDeleted(entry.Key)
	if s.stashed[entry.Problem].key == entry.Key {
		delete(s.stashed, entry.Problem)
	}
}

// Undelete takes the last Delete back.
func (s *Session) Undelete() {
	defer s.publish()
	s.works.Undelete()
}

// RefreshWorks learns what other tabs have saved.
func (s *Session) RefreshWorks() {
	defer s.publish()
	s.works.Refresh(func() {})
}

// Flush is for a page that goes out of sight, and may never come back. It starts every
// write, and reports whether closing the page now could still lose work.
func (s *Session) Flush() (atRisk bool) {
	s.works.Flush()
	return s.works.AtRisk() || s.Class.HasUnsaved()
}

// SetClosed is called with true when the page is unloaded, and with false if the browser then restores it.
func (s *Session) SetClosed(closed bool) { s.works.SetClosed(closed) }
