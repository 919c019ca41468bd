package session

import (
	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/workstore"
)

// The user's own work, from the shelf.

// GoHome leaves a link for the user's own work.
func (s *Session) GoHome() {
	defer s.publish()
	s.goHome()
	s.cue(FocusInput)
}

// goHome asks the store first: another tab may have gone on with the work.
func (s *Session) goHome() {
	const patience = 3000 // a browser may never answer
	s.state.Fragment = ""
	s.dropVisitingPrograms()
	if s.state.Phase == Starting {
		s.enter(Starting)
	} else {
		s.enter(Opening)
	}
	admit := s.expect(arriving)
	s.storeTimer.Reset(patience)
	s.shelf.Refresh(func() { admit(true, s.openHome) })
}

func (s *Session) openHome() {
	s.storeTimer.Stop()
	if s.addressed {
		s.openLatestOn(s.state.Problem)
	} else {
		s.openLatest(func(workstore.Label) bool { return true }, s.homeProblem())
	}
}

// homeProblem is that of the user's latest program, for one who has nothing else.
func (s *Session) homeProblem() *problem.Problem {
	key := s.shelf.Latest(workstore.Label.IsProgram)
	for _, e := range s.shelf.Entries() {
		if e.Key == key {
			return problemOf(e.Problem)
		}
	}
	return solvers.Problems()[0]
}

// stopWaitingForStore shows a sample, which gives way to the user's work if the
// store answers before they have done anything.
func (s *Session) stopWaitingForStore() {
	s.openHome()
	if len(s.shelf.Entries()) > 0 {
		return
	}
	admit := s.expect(arriving)
	s.shelf.Refresh(func() {
		admit(true, func() {
			if s.desk.isSample() && len(s.shelf.Entries()) > 0 {
				s.openHome()
			}
		})
	})
}

func (s *Session) openLatestOn(p *problem.Problem) {
	s.openLatest(func(l workstore.Label) bool { return l.Problem == p.ID }, p)
}

// openLatest opens the latest wanted input on the shelf, or else a problem's first sample.
func (s *Session) openLatest(wanted func(workstore.Label) bool, otherwise *problem.Problem) {
	key := s.shelf.Latest(func(l workstore.Label) bool { return !l.IsProgram() && wanted(l) })
	if key == "" {
		s.turnTo(s.sample(otherwise, 0))
		return
	}
	s.openStored(key, func() { s.openLatest(wanted, otherwise) })
}

// openStored calls missing if the work is gone, once it knows what took its place.
func (s *Session) openStored(key string, missing func()) {
	if s.state.Phase != Starting {
		s.enter(Opening)
	}
	admit := s.expect(arriving)
	s.shelf.Fetch(key, func(w workstore.Work, found bool) {
		if !found {
			admit(true, missing)
			return
		}
		d := desk{Work: w, key: key, view: s.freshView()}
		d.Problem, d.given[engine.Input] = problemOf(w.Problem).ID, w.Recipe != nil
		admit(true, func() { s.turnTo(d) })
	})
}

// Reopen brings back one of the recent works.
func (s *Session) Reopen(entry workstore.Entry) {
	defer s.publish()
	if entry.IsProgram() {
		s.reopenProgram(entry)
		return
	}
	s.openStored(entry.Key, func() { s.stop(text.New("recent.gone")) })
}

// Discard takes a work off the shelf, unless it is in front.
func (s *Session) Discard(entry workstore.Entry) {
	defer s.publish()
	if entry.Key == s.desk.key || entry.Key == s.state.Program.Key {
		return
	}
	s.shelf.Discard(entry.Key)
	if s.parked[entry.Problem].key == entry.Key {
		delete(s.parked, entry.Problem)
	}
	if p := s.programs[entry.Problem]; p != nil && p.Key == entry.Key {
		delete(s.programs, entry.Problem)
	}
}

// LookAtShelf learns what other tabs have saved.
func (s *Session) LookAtShelf() {
	defer s.publish()
	s.shelf.Refresh(func() {})
}

// Hide is for a page that goes out of sight, and may never come back.
func (s *Session) Hide() { s.shelf.Flush() }
