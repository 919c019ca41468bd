package session

import (
	"bytes"
	"hash/crc32"
	"strconv"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/request"
	"ringside/wasm/internal/workstore"
)

// An attempt is the user's answers in a practice. It is a stored work of its own, which
// is found again by its input, whether that comes from a link, a file or a sample.

// storedAttempt ties the attempt in front to the store.
type storedAttempt struct {
	key     string // of the record that the next answer replaces, or ""
	loading request.Latest
}

// exerciseID is a checksum of an input, by which the store's list tells which attempts may be on it.
func exerciseID(input []byte) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(input)), 16) + "-" + strconv.Itoa(len(input))
}

// loadAttempt brings up the answers that the link in front holds, or else the user's latest on its input.
func (s *Session) loadAttempt() {
	s.attempt = storedAttempt{}
	s.setAttempt(link.Practice{})
	switch d := s.document; {
	case !s.state.Practice.On || len(d.Input) == 0:
	case d.fragment != "" && d.handedIn != nil:
		s.setAttempt(*d.handedIn)
		s.state.Practice.FromLink = true
	default:
		token := s.attempt.loading.Start()
		s.works.Refresh(func() { s.fetchAttempt(token) })
	}
}

func (s *Session) fetchAttempt(token *request.Token) {
	input := s.state.Texts[engine.Input]
	id := exerciseID(input)
	key := s.works.Latest(func(l workstore.Label) bool { return l.Kind == workstore.Attempt && l.Exercise == id }).Key
	if !token.IsLatest() || key == "" {
		token.Finish()
		return
	}
	s.works.Fetch(key, func(w workstore.Work, found bool) {
		if !found { // it has left the list, and another tab's later version may have joined it
			s.fetchAttempt(token)
		} else if token.Finish() && bytes.Equal(solvers.Decode(w.Input), input) {
			s.attempt.key = s.works.Use(key, w)
			s.keepInFront()
			s.setAttempt(link.Practice{Student: w.Student, Answers: link.Answers(w.Output)})
			s.showProgress()
		}
	})
}

// saveAttempt stores the answers. If a link brought some, the address stops being that link,
// or a reload would show the link's answers in place of these.
func (s *Session) saveAttempt() {
	p, w := s.state.Practice, workstore.Work{Input: s.document.Input}
	w.Kind, w.Problem, w.Recipe = workstore.Attempt, s.document.Problem, s.document.Recipe
	w.Exercise, w.Student, w.Answered, w.Output = exerciseID(s.state.Texts[engine.Input]), p.Attempt.Student, p.Done, []byte(p.Attempt.Answers)
	s.attempt.loading.Cancel()
	s.state.Practice.FromLink = false
	s.attempt.key = s.works.Save(w, s.attempt.key)
	s.Share.ViewChanged()
	s.linkInput()
	if s.document.handedIn != nil && !s.platform.Embedded {
		s.leaveLink()
	}
	s.keepInFront()
}

// keepInFront has a reload open the document in front, and not a work that was saved after it.
func (s *Session) keepInFront() {
	if s.document.key != "" {
		s.document.key = s.works.Use(s.document.key, s.document.work())
	}
}

// openAttempt goes on with a stored attempt. Its record holds the input, so that needs none of its own.
func (s *Session) openAttempt(key string, w workstore.Work) {
	d := document{view: s.freshView(), supplied: true}
	d.Problem, d.Input, d.Recipe = problemOf(w.Problem).ID, w.Input, w.Recipe
	s.works.Use(key, w)
	s.setPractising(true)
	s.switchTo(d)
	s.loadAttempt()
}

// opensByDefault reports whether a reload or a problem's tab may open a work.
func (s *Session) opensByDefault(l workstore.Label) bool {
	return l.IsInput() || l.Kind == workstore.Attempt && s.state.Practice.On
}
