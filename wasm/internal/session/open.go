package session

import (
	"cmp"
	"strings"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// Addresses and links.

// Open shows what an address's fragment names: a link, or the user's own work on
// one problem or on any.
func (s *Session) Open(fragment string) {
	defer s.publish()
	s.state.Practice.On = s.asksForPractice()
	named, _ := solvers.Find(strings.ToLower(strings.TrimPrefix(fragment, "#")))
	s.addressed = named != nil
	if s.addressed {
		s.selectProblem(named.ID)
	}
	if s.addressed || fragment == "" {
		s.goHome()
		return
	}
	s.shelf.Refresh(func() {}) // to know whether there is work to go back to
	s.state.Fragment = fragment
	payload, id, fault := link.Parse(fragment)
	switch {
	case fault != nil:
		s.refuseLink(fault.Cause)
	case id == "":
		s.openPayload(payload, fragment)
	default:
		s.enter(Fetching)
		var status int
		s.later(arriving, func() { payload, status = s.platform.Host.Download(id) }, func() {
			if status == 200 {
				s.openPayload(payload, fragment)
				return
			}
			s.refuseLink(text.New("link.fetchFailed", "why", hostTrouble(status), "status", status))
			s.state.Remedies = []Remedy{OpenAgain}
		})
	}
}

// refuseLink empties the boxes, lest what they held be taken for the link's.
func (s *Session) refuseLink(why text.Message) {
	empty := desk{fragment: s.state.Fragment}
	empty.Problem = s.state.Problem.ID
	s.remember()
	s.park(s.front())
	s.show(empty)
	s.stop(why)
	s.state.Remedies = nil
}

// openPayload opens a link's payload, or with no fragment a file's. No address
// leads back to a file, so that becomes the user's own work at once.
func (s *Session) openPayload(payload []byte, fragment string) {
	s.enter(Opening)
	ask(s, arriving, engine.Open, payload, func(opened engine.Opened) {
		if opened.Fault != nil && fragment == "" {
			s.stop(link.AsFile(opened.Fault).Cause)
			return
		} else if opened.Fault != nil {
			s.refuseLink(opened.Fault.Cause)
			return
		}
		state := opened.State
		d := desk{fragment: fragment, view: placed(state.View, fragment)}
		d.Input, d.Recipe, d.Output = state.Input, state.Recipe, state.Output
		d.Problem = cmp.Or(engine.Guess(d.Input), state.Program.Problem, s.state.Problem.ID)
		if fragment == "" {
			d = s.own(d, false)
		}
		s.turnTo(d)
		s.receiveProgram(state.Program, fragment == "")
		s.reveal, s.viewIsForeign = showNews, true
	})
}
