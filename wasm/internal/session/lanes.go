package session

import (
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/engine"
)

// A lane is a kind of request, of which only the latest is wanted.
type lane int

const (
	// These are about the input, and end when it changes.
	arriving lane = iota // a file, a link or a stored work that is to be the input
	solving
	drawing
	checking
	locating
	editing
	generating
	predicting
	quoting
	animating
	rehearsing
	linkingInput
	packingLink

	readingOutput
	readingSource
	handingLink // to the host or the clipboard
	packingTests
	trying
	laneCount
)

// expect opens a lane for a new request. It returns the one way for replies to
// get in, which drops those that are no longer wanted. The last closes the lane.
func (s *Session) expect(l lane) (admit func(last bool, handle func()) (wanted bool)) {
	s.revision++
	revision := s.revision
	s.awaited[l] = revision
	return func(last bool, handle func()) bool {
		if s.awaited[l] != revision {
			return false
		}
		if last {
			s.forget(l)
		}
		s.event(handle)()
		return true
	}
}

func (s *Session) forget(l lane)      { s.awaited[l] = 0 }
func (s *Session) awaits(l lane) bool { return s.awaited[l] != 0 }

// ask has the engine answer a call.
func ask[Request, Reply any](s *Session, l lane, call engine.Call[Request, Reply], request Request, then func(Reply)) {
	admit := s.expect(l)
	client.Ask(s.engine, call, request, func(reply Reply) { admit(true, func() { then(reply) }) })
}

// later has the platform do work that waits.
func (s *Session) later(l lane, work, then func()) {
	admit := s.expect(l)
	s.platform.Go(work, func() { admit(true, then) })
}
