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
	removed := replaced.To - replaced.From
	oneKey := isOneKey(old[replaced.From:replaced.To]) && isOneKey(inserted)
	isNewText := removed == len(old) && !oneKey
	if !isNewText {
		inserted = withLineEndsOf(old, inserted)
	}
	data := slices.Concat(old[:replaced.From], inserted, old[replaced.To:])
	if bytes.Equal(data, old) || doc == engine.Input && s.typeInEditor(string(inserted)) {
		return
	}
	if !isNewText {
		data = encodedAs(s.document.text(doc), data)
	}
	if s.intercept(doc, inserted, len(data)) {
		return
	}
	if !keepsMost(len(old), removed) || removed > 0 && isNewText {
		s.replace(doc, data)
	} else {
		if !oneKey || !s.typing.open || s.typing.doc != doc || s.typing.caret < replaced.From || s.typing.caret > replaced.To {
			s.pushUndo()
		}
		s.revise(doc, s.document.with(doc, data))
	}
	if !oneKey {
		s.revealOutcome(doc)
	}
	s.typing = typingRun{open: isOneKey(inserted), doc: doc, caret: replaced.From + len(inserted)}
}

// isOneKey reports whether one key can type or erase a piece.
func isOneKey(piece []byte) bool {
	return len(piece) <= utf8.UTFMax && utf8.RuneCount(piece) <= 1 || string(piece) == "\r\n"
}

// keepsMost tells an edit, which leaves over half of a text or takes only one
// character from it, from a replacement.
func keepsMost(size, removed int) bool { return removed <= 1 || 2*removed < size }

// Put replaces a whole text.
func (s *Session) Put(doc engine.Doc, data []byte) {
	defer s.publish()
	if !s.intercept(doc, data, len(data)) {
		s.replace(doc, data)
		s.revealOutcome(doc)
	}
}

// revealOutcome has the fault in a pasted input, or the verdict on a pasted output, brought into sight.
func (s *Session) revealOutcome(changed engine.Doc) {
	if len(s.document.text(changed)) > 0 {
		s.reveal([...]Cue{engine.Input: ShowFault, engine.Output: ShowVerdict}[changed])
	}
}

// intercept refuses a text that is too large, opens a link, and offers a source to the editor.
func (s *Session) intercept(doc engine.Doc, data []byte, size int) (intercepted bool) {
	if size > solvers.MaxInput {
		s.refuse(doc, solvers.TooLarge().Cause)
		return true
	}
	return s.openPastedLink(data) || s.catchMisplaced(data, "")
}

func (s *Session) refuse(doc engine.Doc, why text.Message) {
	if doc == engine.Input || s.state.Phase == Reading {
		s.stop(why)
		return
	}
	s.state.OutputFault = why
}

// revise continues the document in front with one text changed.
func (s *Session) revise(doc engine.Doc, next document) { s.apply(doc, s.saveAsOwn(next, true)) }

// apply shows a document in which one text has changed, and solves or checks it.
func (s *Session) apply(doc engine.Doc, next document) {
	if doc == engine.Output {
		s.dropOutputFromView()
		s.readingOutput.Cancel()
	}
	st, view := &s.state, s.viewOfNext(next)
	loadingLink, fragment := s.isLoadingLink(), st.Fragment
	s.show(next)
	switch {
	case doc == engine.Input:
		s.solve(view)
	case loadingLink:
		st.Fragment, s.forInput.outputAwaitsLink = fragment, true
	case st.Solution.Current || st.Phase == Solving || st.Phase == Reading && s.forInput.opening.Pending():
		s.check()
	default: // nothing is under way, or the user has chosen this input over a stored one
		s.solve(st.View)
	}
}

func (s *Session) replace(doc engine.Doc, data []byte) {
	s.replaceWith(doc, s.document.with(doc, data))
}

func (s *Session) replaceWith(doc engine.Doc, next document) {
	s.pushUndo()
	if doc == engine.Input {
		s.stash(s.front())
		guess := engine.Guess(next.Input)
		next.Problem = cmp.Or(guess, s.state.Problem.ID)
		if s.document.fragment != "" || guess != "" && next.hasOtherProblemsOutput() {
			next = next.with(engine.Output, nil)
		}
	}
	s.apply(doc, s.saveAsOwn(next, next.keepsAllOf(s.document)))
}

// hasOtherProblemsOutput reports whether the output was written for another problem than
// the input's. One that was only given before its input is known by its letters.
func (d document) hasOtherProblemsOutput() bool {
	if len(d.Output) == 0 || d.OutputFor == "" || d.OutputFor == d.Problem {
		return false
	}
	start := solvers.Decode(d.Output[:min(len(d.Output), 256)])
	suits := func(id string) bool { return len(bytes.Trim(start, problemOf(id).OutputLetters+" \t\r\n")) == 0 }
	return suits(d.OutputFor) || !suits(d.Problem)
}

// moveToProblem moves the document to the problem that its input has turned out to be for.
// While a header is typed it reads as one problem after another, so an output is
// split off into a work of its own only once the input is valid.
func (s *Session) moveToProblem(id string, valid bool) {
	next := s.document
	next.Problem = id
	s.addressed = s.addressed || id != s.state.Problem.ID
	if valid && next.hasOtherProblemsOutput() {
		aside := document{}.with(engine.Output, next.Output)
		aside.Problem = next.OutputFor
		s.works.SaveInBackground(aside.Work, "")
		next = next.with(engine.Output, nil)
	}
	if valid && len(next.Output) > 0 {
		next.OutputFor = id
	}
	if next.key != "" && (next.Problem != s.document.Problem || len(next.Output) != len(s.document.Output)) {
		s.show(s.saveAsOwn(next, true))
	} else {
		s.document = next
		s.selectProblem(id)
	}
}

// DownloadInput saves the input as it was given, under the judge's name for it.
func (s *Session) DownloadInput() { s.platform.Save(s.document.Problem+".in", s.document.Input) }

// DownloadOutput saves the user's output.
func (s *Session) DownloadOutput() { s.platform.Save("my.out", s.document.Output) }

// DownloadAnswer saves the whole answer.
func (s *Session) DownloadAnswer() {
	if s.state.Phase == Solved {
		s.platform.Save(s.document.Problem+".out", s.state.Answer())
	}
}
