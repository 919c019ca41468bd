package session

import (
	"bytes"
	"math"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/workstore"
)

// A desk is an input with its output, as the user left them. It is a value:
// Undo and the problems' tabs keep whole desks, so the two never come apart.
type desk struct {
	workstore.Work
	// key is its place on the shelf. A sample has none, nor has a link, which has its fragment.
	key, fragment string
	view          problem.View
	progress      Progress // of the practice; the desk in front has it in the state
	// given marks the texts that the page supplied, and can supply again.
	given    [engine.DocCount]bool
	edited   bool // made in the picture, from the desk before it
	retraced bool // an earlier version, which Undo has put back on the shelf
}

// lastStep is the step at which a new input opens: the one with the final answer.
const lastStep = math.MaxInt32

func (s *Session) freshView() problem.View {
	return problem.View{Name: s.state.View.Name, Step: lastStep}
}

func (d desk) text(doc engine.Doc) []byte { return [...][]byte{d.Input, d.Output}[doc] }

func (d desk) isSample() bool { return d.given[engine.Input] && d.key == "" }

// front returns the desk in front, with the view and the progress that it has now.
func (s *Session) front() desk {
	d := s.desk
	d.view, d.progress = s.state.View, s.state.Practice.Progress
	return d
}

func (s *Session) sample(p *problem.Problem, index int) desk {
	d := desk{view: s.freshView()}
	d.Problem, d.Input, d.given[engine.Input] = p.ID, []byte(p.Samples[index].Input), true
	return d
}

// turnTo puts another desk in front. Undo and its own tab lead back to the old one.
func (s *Session) turnTo(next desk) {
	s.remember()
	s.swap(next)
}

func (s *Session) swap(next desk) {
	s.park(s.front())
	s.forget(readingOutput)
	s.show(next)
	s.solve(next.view)
}

func (s *Session) park(d desk) {
	if !d.Blank() {
		d.edited = false
		s.parked[d.Problem] = d
	}
}

// own returns a changed desk as the user's work, saved. It takes the old one's
// place on the shelf only if that loses nothing worth keeping.
func (s *Session) own(next desk, continues bool) desk {
	old := ""
	if continues {
		old = s.desk.key
	}
	next.key, next.fragment = s.shelf.Keep(next.Work, old), ""
	return next
}

// outlives reports whether next still holds all that the user gave to d.
func (next desk) outlives(d desk) bool {
	for doc := range engine.DocCount {
		if old := d.text(doc); len(old) > 0 && !d.given[doc] && !bytes.Equal(old, next.text(doc)) {
			return false
		}
	}
	return true
}

// keepsMost tells an edit, which leaves over half of a text or takes only one
// character from it, from a replacement.
func keepsMost(size, removed int) bool { return removed <= 1 || 2*removed < size }

// removedBy counts the bytes that are gone, if the change was made in one place.
func removedBy(old, now []byte) int {
	removed, _ := largetext.Difference(old, now)
	return removed.To - removed.From
}

// show hands a desk's texts to the page and the engine.
func (s *Session) show(next desk) {
	if next.key != "" && !s.shelf.Has(next.key) { // it was continued since, or crowded out
		next.key = s.shelf.Keep(next.Work, "")
	} else if next.key != "" {
		s.shelf.Bookmark(next.key)
	}
	if !bytes.Equal(next.Input, s.desk.Input) {
		s.state.Practice.Progress = next.progress
	}
	next.progress = Progress{}
	for doc := range engine.DocCount {
		if data := next.text(doc); !bytes.Equal(data, s.desk.text(doc)) {
			s.setText(doc, data)
		}
	}
	s.selectProblem(next.Problem)
	if next.Recipe != nil && next.Recipe != s.desk.Recipe {
		s.state.Form.fillIn(*next.Recipe)
	}
	delete(s.parked, next.Problem)
	s.desk, s.state.Fragment, s.state.OutputFault = next, next.fragment, text.Message{}
	s.closeShare()
}

// setText ends all that belonged to the old text.
func (s *Session) setText(doc engine.Doc, data []byte) {
	s.state.Texts[doc] = doc.Decode(data)
	s.large[doc], s.sharing.tooLarge = IsLarge(s.state.Texts[doc]), false
	s.engine.Put(doc, data)
	if doc == engine.Input {
		s.tutor.Put(doc, data)
		s.dropRun()
	}
	if s.large[doc] {
		s.askHost()
	}
}

// ChooseSample opens one of the problem's samples.
func (s *Session) ChooseSample(index int) {
	defer s.publish()
	s.turnTo(s.sample(s.state.Problem, index))
}

// ChooseProblem goes back to what was last seen under a problem's tab, or else
// to the latest work on it, or else to its first sample.
func (s *Session) ChooseProblem(id string) {
	defer s.publish()
	if id == s.state.Problem.ID {
		return
	}
	s.addressed = true
	if id == s.desk.Problem && !s.desk.Blank() { // the other tab's work is still on its way
		s.Retry(SolveAgain)
	} else if d, seen := s.parked[id]; seen {
		s.turnTo(d)
	} else {
		s.selectProblem(id)
		s.openLatestOn(s.state.Problem)
	}
}
