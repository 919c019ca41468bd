package session

import (
	"bytes"
	"math"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/workstore"
)

// A document is an input with its output, as the user left them. It is a value:
// Undo and the problems' tabs keep whole documents, so the two texts never come apart.
type document struct {
	workstore.Work
	// key is its record in the store. It is "" for a sample and for a link.
	key string
	// fragment is the link that it came from. It is "" for any other document, and once a link is edited.
	fragment string

	view problem.View // that it had when it left the front

	// handedIn holds the answers to a practice that its link brought, or is nil.
	handedIn *link.Practice
	// withheld is the output of a link that was opened for practice. It comes back when that ends.
	withheld []byte

	// supplied is set if the page gave the input and can give it again, as it can a sample or a generated test.
	supplied bool
	// printedBy is the version of the program that printed the output, or 0 if the output is the user's.
	// A program's output lasts only as long as that version and this input, and is never stored.
	printedBy int
	// answer is the judge's own, if one came with the input.
	answer namedText

	edited   bool // it was made in the picture, from the document before it
	restored bool // it is an earlier version, which Undo has put back in the store
}

// lastStep is the step at which a new input opens: the one with the final answer.
const lastStep = math.MaxInt32

// freshView is where a new input opens. A lesson begins at its start.
func (s *Session) freshView() problem.View {
	if s.state.View.Name == problem.LessonView && !s.state.Practice.On {
		return lessonStart
	}
	return problem.View{Name: s.state.View.Name, Step: lastStep}
}

func (d document) text(doc engine.Doc) []byte { return [...][]byte{d.Input, d.Output}[doc] }

func (d document) isSample() bool { return d.supplied && d.key == "" }

// with returns the document with a text that the user gave.
func (d document) with(doc engine.Doc, data []byte) document {
	d.edited, d.restored, d.withheld = false, false, nil
	if doc == engine.Input {
		d.Input, d.Recipe, d.supplied, d.answer = data, nil, false, namedText{}
		return d.withoutPrinted()
	}
	d.Output, d.OutputFor, d.FileName, d.printedBy = data, "", "", 0
	if len(d.Input) > 0 {
		d.OutputFor = d.Problem
	}
	return d
}

func (d document) withoutPrinted() document {
	if d.printedBy != 0 {
		d.Output, d.printedBy = nil, 0
	}
	return d
}

// work is the part of the document that is stored.
func (d document) work() workstore.Work { return d.withoutPrinted().Work }

// keepsAllOf reports whether d still holds all that the user gave to an older document.
func (d document) keepsAllOf(old document) bool {
	keeps := func(was, now []byte) bool { return len(was) == 0 || bytes.Equal(was, now) }
	return (old.supplied || keeps(old.Input, d.Input)) && keeps(old.work().Output, d.work().Output)
}

// front returns the document in front, with the view that it has now.
func (s *Session) front() document {
	d := s.document
	d.view = s.state.View
	return d
}

func (s *Session) sample(p *problem.Problem, index int) document {
	d := document{view: s.freshView(), supplied: true}
	d.Problem, d.Input = p.ID, []byte(p.Samples[index].Input)
	return d
}

// switchTo puts another document in front. Undo and its problem's tab lead back to the old one.
func (s *Session) switchTo(next document) {
	s.pushUndo()
	s.swap(next)
}

func (s *Session) swap(next document) {
	s.stash(s.front())
	s.readingOutput.Cancel()
	s.show(next)
	s.solve(next.view)
}

// stash keeps a document for when its problem's tab is chosen.
func (s *Session) stash(d document) {
	if !d.Blank() {
		d.edited = false
		s.stashed[d.Problem] = d
	}
}

// saveAsOwn stores a changed document as the user's work, and returns it with its key.
// It replaces the record of the one in front only if it continues that one.
func (s *Session) saveAsOwn(next document, continues bool) document {
	old := ""
	if continues {
		old = s.document.key
	}
	next.key, next.fragment = s.works.Save(next.work(), old), ""
	return next
}

// show hands a document's texts to the page and the workers.
func (s *Session) show(next document) {
	if !s.Program.IsCurrent(next.printedBy) {
		next = next.withoutPrinted()
	}
	if next.key != "" {
		next.key = s.works.Use(next.key, next.work())
	}
	old := s.document
	s.document, s.state.Fragment, s.state.OutputFault = next, next.fragment, text.Message{}
	for doc := range engine.DocCount {
		if !bytes.Equal(next.text(doc), old.text(doc)) {
			s.textChanged(doc)
		}
	}
	s.selectProblem(next.Problem)
	if !bytes.Equal(next.Input, old.Input) || next.handedIn != old.handedIn {
		s.loadAttempt()
	}
	if next.Recipe != nil && next.Recipe != old.Recipe {
		s.Generator.RecipeOpened(*next.Recipe)
	}
	delete(s.stashed, next.Problem)
	s.Share.ViewChanged()
	if next.fragment == "" {
		s.Program.KeepFromLink()
	}
}

// textChanged passes a text of the document in front on to all that use it.
func (s *Session) textChanged(doc engine.Doc) {
	data := s.document.text(doc)
	s.state.Texts[doc] = solvers.Decode(data)
	s.large[doc] = IsLarge(s.state.Texts[doc])
	s.engine.Put(doc, data)
	s.Share.TextChanged(s.large[doc] && !s.platform.Embedded) // an embedded page has no Share button
	if doc == engine.Input {
		s.lessonWorker.Put(doc, data)
		s.Program.InputChanged(data)
	}
}

// ChooseSample opens one of the problem's samples.
func (s *Session) ChooseSample(index int) {
	defer s.publish()
	s.switchTo(s.sample(s.state.Problem, index))
}

// ChooseProblem goes back to what was last seen under a problem's tab, or else
// to the latest work on it, or else to its first sample.
func (s *Session) ChooseProblem(id string) {
	defer s.publish()
	if id == s.state.Problem.ID {
		return
	}
	s.addressed = true
	if id == s.document.Problem && !s.document.Blank() { // the other tab's work is still on its way
		s.Recover(SolveAgain)
	} else if d, seen := s.stashed[id]; seen {
		s.switchTo(d)
	} else {
		s.selectProblem(id)
		s.openLatestOn(s.state.Problem)
	}
}
