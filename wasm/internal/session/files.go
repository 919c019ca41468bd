package session

import (
	"bytes"
	"cmp"
	"path"
	"strings"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// OpenFiles takes what the user picked or dropped for one of the texts: a text,
// an input with its output, a file that Share saved, or many tests to choose
// from. list may block, as it does for a folder.
func (s *Session) OpenFiles(doc engine.Doc, list func() []PickedFile) {
	defer s.publish()
	s.readFiles(doc, func() loaded { return s.loadFiles(doc, list()) })
}

// OpenTest opens one of State.Tests.
func (s *Session) OpenTest(index int) {
	defer s.publish()
	test := s.state.Tests[index]
	s.readFiles(engine.Input, func() loaded {
		found := test.load()
		found.chosen = true
		return found
	})
}

func (s *Session) readFiles(doc engine.Doc, read func() loaded) {
	kind := &s.readingOutput
	if doc == engine.Input {
		kind = &s.forInput.opening
		s.enter(Reading)
	}
	var found loaded
	token := kind.Start()
	s.background(func() { found = read() }, func() {
		if token.Finish() {
			s.takeLoaded(doc, found)
		} else if doc == engine.Input {
			s.storeLateInput(found)
		}
	})
}

func (s *Session) takeLoaded(doc engine.Doc, found loaded) {
	hasInput, hasOutput, hasAnswer := found.input.data != nil, found.output.data != nil, found.answer.data != nil
	switch {
	case found.fault != nil:
		s.refuse(doc, found.fault.Cause)
	case found.handedIn != nil:
		s.resume()
		s.GradeClass(func() []PickedFile { return found.handedIn })
	case found.tests != nil:
		s.state.Tests = found.tests
		s.cue(ChooseTest)
		s.resume()
	case hasInput && (hasOutput || hasAnswer || found.chosen):
		s.takeTest(found)
	case hasInput:
		s.takeText(engine.Input, found.input)
	default:
		if hasAnswer {
			s.document.answer = found.answer
			s.compareAnswer()
		}
		if hasOutput {
			s.takeText(engine.Output, found.output)
		} else {
			s.resume()
		}
	}
}

// resume goes back to the input in front, if a file that was to replace it has not.
func (s *Session) resume() {
	if s.state.Phase == Reading {
		s.Recover(SolveAgain)
	}
}

func (s *Session) takeText(doc engine.Doc, file namedText) {
	if link.IsPayload(file.data) || strings.HasSuffix(file.name, ".ringside") {
		s.enter(Opening)
		s.openPayload(file.data, "")
	} else if s.openPastedLink(file.data) || s.catchMisplaced(file.data, file.name) {
		s.resume()
	} else if fault := s.wrongKindOfFile(doc, file.data); fault != nil {
		s.refuse(doc, fault.Cause)
	} else {
		s.replaceWith(doc, s.document.withFile(doc, file))
		s.revealOutcome(doc)
	}
}

// withFile returns the document with a file's text. An output keeps the file's name, for its verdict.
func (d document) withFile(doc engine.Doc, file namedText) document {
	if doc == engine.Input {
		return d.with(doc, file.data)
	}
	d = d.with(doc, asOutput(file.data))
	d.FileName = file.name
	return d
}

// wrongKindOfFile names a file that is no input or output at all. One that starts
// as it should is let through, to have its real fault named.
func (s *Session) wrongKindOfFile(doc engine.Doc, data []byte) *text.Fault {
	start := bytes.ReplaceAll(data[:min(len(data), 4)], []byte{0}, nil)
	startsAsOutput := len(bytes.Trim(start, s.state.Problem.OutputLetters+" \r\n")) == 0
	if doc == engine.Input && engine.Guess(data) != "" || doc == engine.Output && startsAsOutput {
		return nil
	}
	return solvers.WrongFileType(data)
}

func (s *Session) takeTest(found loaded) {
	if fault := s.wrongKindOfFile(engine.Input, found.input.data); fault != nil {
		s.stop(fault.Cause)
		return
	}
	next := found.document()
	next.Problem, next.view = cmp.Or(next.Problem, s.state.Problem.ID), s.freshView()
	s.switchTo(s.saveAsOwn(next, next.keepsAllOf(s.document)))
	s.revealOutcome(engine.Output)
}

func (found loaded) document() document {
	d := document{view: problem.View{Step: lastStep}, supplied: found.chosen, answer: found.answer}
	d.Input, d.Problem = found.input.data, engine.Guess(found.input.data)
	if found.output.data != nil {
		d = d.withFile(engine.Output, found.output)
	}
	return d
}

// asOutput turns an empty output into an empty line, so that it gets a verdict too.
func asOutput(printed []byte) []byte {
	if len(printed) == 0 {
		return []byte("\n")
	}
	return printed
}

// storeLateInput keeps an input that was read after the user had moved on, under its own problem's tab.
func (s *Session) storeLateInput(found loaded) {
	d := found.document()
	if d.Problem == "" {
		return
	}
	d.key = s.works.Save(d.work(), "")
	if d.Problem != s.document.Problem {
		s.stash(d)
	}
	s.keepInFront()
}

// compareAnswer says whether the judge's answer to the solved input has the same letters as ours.
func (s *Session) compareAnswer() {
	st, answer := &s.state, s.document.answer
	if answer.data == nil || st.Phase != Solved {
		return
	}
	letters := func(data []byte) []byte {
		return bytes.Map(func(c rune) rune {
			if c <= ' ' {
				return -1
			}
			return c
		}, data)
	}
	st.AnswerDiffers = !bytes.Equal(letters(solvers.Decode(answer.data)), letters(st.Solution.Value.Answer))
	st.AnswerNote = text.New("answer.agrees", "name", path.Base(answer.name))
	if st.AnswerDiffers {
		st.AnswerNote = text.New("answer.differs", "name", path.Base(answer.name))
	}
}
