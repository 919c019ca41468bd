package session

import (
	"bytes"
	"cmp"
	"slices"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
)

// The ways in which the input and the user's output change.

// Type replaces a stretch of a text.
func (s *Session) Type(doc engine.Doc, replaced largetext.Range, inserted []byte) {
	defer s.publish()
	old := s.state.Texts[doc]
	data := slices.Concat(old[:replaced.From], inserted, old[replaced.To:])
	if bytes.Equal(data, old) || doc == engine.Input && s.typeInEditor(string(inserted)) || s.divert(doc, inserted, len(data)) {
		return
	}
	removed := replaced.To - replaced.From
	oneKey := removed <= utf8.UTFMax && utf8.RuneCount(old[replaced.From:replaced.To]) <= 1 && utf8.RuneCount(inserted) <= 1
	if !keepsMost(len(old), removed) || removed > 0 && removed == len(old) && !oneKey {
		s.replace(doc, data)
	} else {
		if !oneKey || !s.run.open || s.run.doc != doc || s.run.caret < replaced.From || s.run.caret > replaced.To {
			s.remember()
		}
		s.revise(doc, s.desk.with(doc, data))
	}
	if !oneKey {
		s.revealOutcome(doc)
	}
	s.run = run{open: utf8.RuneCount(inserted) <= 1, doc: doc, caret: replaced.From + len(inserted)}
}

// TakesWhole reports whether a paste into a text replaces all of it.
func (s *Session) TakesWhole(doc engine.Doc, data []byte) bool {
	// In a large text, a long piece may have been cut out, to be put back.
	switch inLarge := s.large[doc]; {
	case doc == engine.Output:
		return IsLarge(data) && (!inLarge || len(data)+1 >= len(s.state.Solution.Value.Answer))
	case inLarge && engine.Guess(data) == "":
		return false
	case inLarge:
		_, fault := solvers.Read(data, nil)
		return fault == nil
	}
	// Who pastes several lines, or a whole input, onto a sample means to be rid of it.
	return IsLarge(data) || s.desk.isSample() && (bytes.Contains(bytes.TrimSpace(data), []byte("\n")) || engine.Guess(data) != "")
}

// Put replaces a whole text.
func (s *Session) Put(doc engine.Doc, data []byte) {
	defer s.publish()
	if !s.divert(doc, data, len(data)) {
		s.replace(doc, data)
		s.revealOutcome(doc)
	}
}

// revealOutcome has the fault in a pasted input, or the verdict on a pasted output, brought into sight.
func (s *Session) revealOutcome(changed engine.Doc) {
	if len(s.desk.text(changed)) > 0 {
		s.reveal = [...]Cue{engine.Input: ShowFault, engine.Output: ShowVerdict}[changed]
	}
}

// divert keeps what does not belong in a text out of it.
func (s *Session) divert(doc engine.Doc, data []byte, size int) (diverted bool) {
	if size > solvers.MaxInput {
		s.refuse(doc, solvers.TooLarge().Cause)
		return true
	}
	return s.catchStray(data, "")
}

func (s *Session) refuse(doc engine.Doc, why text.Message) {
	if doc == engine.Input || s.state.Phase == Reading {
		s.stop(why)
		return
	}
	s.state.OutputFault = why
}

// with returns the desk with a text that the user gave. An output that the page
// supplied is that of one input alone, and goes with it.
func (d desk) with(doc engine.Doc, data []byte) desk {
	d.given[doc], d.edited, d.retraced = false, false, false
	if doc == engine.Input {
		d.Input, d.Recipe = data, nil
		if d.given[engine.Output] {
			return d.with(engine.Output, nil)
		}
		return d
	}
	d.Output, d.OutputFor = data, ""
	if len(d.Input) > 0 {
		d.OutputFor = d.Problem
	}
	return d
}

// revise continues the desk in front with one text changed.
func (s *Session) revise(doc engine.Doc, next desk) { s.adopt(doc, s.own(next, true)) }

func (s *Session) adopt(doc engine.Doc, next desk) {
	if doc == engine.Output {
		s.dropAttempt()
		s.forget(readingOutput)
	}
	view := s.viewOfNext(next)
	s.show(next)
	if doc == engine.Input {
		s.solve(view)
	} else if st := &s.state; st.Solution.Current || st.Phase == Solving || st.Phase == Reading && s.awaits(arriving) {
		s.check()
	} else { // nothing is under way, or the user has chosen this input over a link or a stored one
		s.solve(s.state.View)
	}
}

func (s *Session) replace(doc engine.Doc, data []byte) {
	s.replaceWith(doc, s.desk.with(doc, data))
}

func (s *Session) replaceWith(doc engine.Doc, next desk) {
	s.remember()
	if doc == engine.Input {
		s.park(s.front())
		guess := engine.Guess(next.Input)
		next.Problem = cmp.Or(guess, s.state.Problem.ID)
		if s.desk.fragment != "" || guess != "" && next.hasStrayOutput() {
			next = next.with(engine.Output, nil)
		}
	}
	s.adopt(doc, s.own(next, next.outlives(s.desk)))
}

// hasStrayOutput reports whether the output was written for another problem than
// the input's. One that was only given before its input is known by its letters.
func (d desk) hasStrayOutput() bool {
	if len(d.Output) == 0 || d.OutputFor == "" || d.OutputFor == d.Problem {
		return false
	}
	start := solvers.DecodeOutput(d.Output[:min(len(d.Output), 256)])
	suits := func(id string) bool { return len(bytes.Trim(start, problemOf(id).OutputLetters+" \t\r\n")) == 0 }
	return suits(d.OutputFor) || !suits(d.Problem)
}

// file moves the desk to the problem that its input has turned out to be for.
// While a header is typed it reads as one problem after another, so an output is
// set aside only once the input is sound.
func (s *Session) file(id string, sound bool) {
	next := s.desk
	next.Problem = id
	s.addressed = s.addressed || id != s.state.Problem.ID
	if sound && next.hasStrayOutput() {
		aside := desk{}.with(engine.Output, next.Output)
		aside.Problem = next.OutputFor
		s.shelf.Keep(aside.Work, "")
		next = next.with(engine.Output, nil)
	}
	if sound && len(next.Output) > 0 {
		next.OutputFor = id
	}
	if next.key != "" && (next.Problem != s.desk.Problem || len(next.Output) != len(s.desk.Output)) {
		s.show(s.own(next, true))
	} else {
		s.desk = next
		s.selectProblem(id)
	}
}

// DownloadInput saves the input as it was given, under the judge's name for it.
func (s *Session) DownloadInput() { s.platform.Save(s.desk.Problem+".in", s.desk.Input) }

// DownloadAnswer saves the whole answer.
func (s *Session) DownloadAnswer() {
	if s.state.Phase == Solved {
		s.platform.Save(s.desk.Problem+".out", s.state.Answer())
	}
}
