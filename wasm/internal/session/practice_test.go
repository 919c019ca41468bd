//go:build !js

package session

import (
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
)

func practising(t *testing.T, fragment string) *tab {
	w := newBrowser(t)
	w.address += "?practice"
	return w.visit(fragment)
}

func (b *tab) predict(piece string) {
	b.Predict(piece)
	b.settle()
}

func TestPracticeTellsEachPieceOnlyAfterItsPrediction(t *testing.T) {
	for _, p := range solvers.Problems() {
		b, answer := practising(t, "#"+p.ID), p.Samples[0].Output
		right := answer
		if p.ID == "joi" {
			right = "jJoiIi"
		}
		layout := b.shown.Solution.Value.Layout
		b.is("only the default view is offered", b.shown.Phase == Solved && len(b.shown.Views()) == 1)
		for step := layout.FirstAnswer; step <= layout.Steps; step++ {
			from, to := layout.Piece(step)
			b.JumpToEnd(Steps, true)
			b.settle()
			drawn := b.shown.Picture.Value.Frame
			b.is("the piece is hidden", b.shown.Asked() == step && len(b.shown.Answer()) <= from && (drawn.SVG == "" || drawn.Step < step))
			b.is("the step's input is quoted", b.shown.Practice.Question.Value.Quote != "" && strings.Contains(p.Samples[0].Input, b.shown.Practice.Question.Value.Quote))

			guess, meansWell := right[from:to], step%2 == 0
			if !meansWell {
				guess = strings.Trim(p.OutputLetters, guess[:1])[:1] + guess[1:]
			}
			b.predict(guess)
			last := b.shown.Practice.Last
			b.is("it is judged, with a reason", last.Right == meansWell && last.Expected == right[from:to] && !strings.Contains(english.Say(last.Why[0]), "⟦"))
			b.is("the step is shown", b.shown.Picture.Current && b.shown.Picture.Value.Frame.Step == step && strings.HasPrefix(string(b.shown.Answer()), answer[:from]+right[from:to]))
		}
		b.is("all is told in the end", string(b.shown.Answer()) == answer && b.shown.Practice.Question.Value.Tally.Right == layout.Steps/2+1-layout.FirstAnswer)
	}
}

func TestAMistypedPredictionCostsNothing(t *testing.T) {
	b := practising(t, "#rps")
	for _, typo := range []string{"", "PP", "PPPP", "PXP", "PéP"} {
		b.predict(typo)
		b.is(typo+" is refused", b.shown.Asked() == 1 && pageWords.Say(b.shown.Practice.Invalid) == "Type exactly 3 letters, using only P, R, S.")
	}
	b.Predict(" p p p")
	b.Predict("RRR")
	b.settle()
	b.is("case, spaces and a second press do not matter", b.shown.Practice.Last.Right && b.shown.Asked() == 2 && b.shown.Practice.Invalid.Key == "")
	b.predict("RRR")
	b.is("a wrong list plays beside hers", b.shown.View.Attempt == "RRR")
	b.Skip()
	b.settle()
	b.is("a skip shows the step and scores nothing", b.shown.View.Step == 3 && b.shown.Practice.Question.Value.Tally.Right == 1 && b.shown.Practice.Last.Guess == "")
}

func TestAOneLetterPredictionCanBeTyped(t *testing.T) {
	for _, c := range [][3]string{{"#phf", "f", "F"}, {"#phf", "H", "H"}, {"#joi", "j", "j"}, {"#joi", "J", "J"}, {"#phf", "x", ""}, {"#rps", "p", ""}} {
		b := practising(t, c[0])
		b.Press(c[1], false)
		b.settle()
		b.is(c[1]+" in "+c[0], b.shown.Practice.Last.Guess == c[2] && b.shown.Practice.Invalid.Key == "" && !b.shown.Layout.Presenting)
	}
}

func TestProgressStaysWithItsInput(t *testing.T) {
	b := practising(t, "#phf")
	b.predict("P")
	b.predict("P")
	resumes := func() bool {
		p := b.shown.Practice
		return p.Done == 2 && p.Question.Value.Tally.Right == 1 && p.Question.Value.Quote == "4 F" && b.shown.Picture.Value.Frame.Step == 1
	}
	b.choose("rps")
	b.is("another problem starts afresh", b.shown.Practice.Done == 0)
	b.choose("phf")
	b.is("the tab leads back to it", resumes())
	b.fill(in, w1)
	b.is("an edit starts afresh", b.shown.Practice.Done == 0)
	b.Undo()
	b.settle()
	b.is("Undo leads back to it", resumes())
}

func TestNoLinkOrViewGetsPastPractice(t *testing.T) {
	b := practising(t, fragmentOf(link.State{Input: []byte(w1), View: problem.View{Name: problem.LessonView, Step: 2}}))
	b.is("nothing is shown", b.shown.Phase == Solved && !b.shown.InLesson() && b.shown.Placeholder().Key == "practice.hidden")
	b.StartLesson()
	b.look("tree")
	b.GoToInput(len(w1) - 2)
	b.Toggle(Steps)
	b.wait(5000)
	b.DownloadAnswer()
	b.settle()
	b.is("still nothing is", b.shown.Picture.Value.Frame.SVG == "" && len(b.shown.Answer())+len(b.saved["phf.out"]) == 0)

	b.predict("F")
	b.fill(in, phfSample)
	b.is("another input starts afresh", b.shown.Practice.Done == 0 && b.shown.Picture.Value.Frame.SVG == "" && b.shown.Practice.Question.Value.Quote == "PHFPP")

	b.fill(out, "PHPP")
	b.ShowWrongStep()
	b.settle()
	b.is("a verdict leads to its step, and no further", b.shown.Picture.Value.Frame.Step == 2 && string(b.shown.Answer()) == "PHF")

	b.Practise(false)
	b.settle()
	b.is("it is no lock", string(b.shown.Answer()) == "PHFP\n" && b.shown.Picture.Value.Frame.Step == 3 && len(b.shown.Views()) > 1)
	b.Practise(true)
	b.settle()
	b.RestartPractice()
	b.is("it can be begun again", len(b.shown.Answer()) == 0 && b.shown.Picture.Value.Frame.SVG == "")
}

func TestTheQueryFollowsPracticeAndKeepsTheRest(t *testing.T) {
	for _, c := range [][3]string{
		{"", "", "?practice"}, {"?practice", "", "?practice"}, {"?a=1&practice=1&b", "?a=1&b", "?a=1&practice=1&b"}, {"?practiced", "?practiced", "?practiced&practice"},
	} {
		if off, on := (&State{}).Query(c[0]), (&State{Practice: Practice{On: true}}).Query(c[0]); off != c[1] || on != c[2] {
			t.Errorf("%q becomes %q and %q", c, off, on)
		}
	}
}

func TestTheAddressNamesTheProblemInFront(t *testing.T) {
	w := newBrowser(t)
	b := w.visit("")
	b.fill(in, w1)
	b.is("a bare address stays so", b.shown.Address == "")
	b.choose("joi")
	b.is("it follows the tab", b.shown.Address == "#joi")
	b.fill(in, "1 1 1 1\nP\n")
	b.is("it follows the input", b.shown.Address == "#rps")
	b.reload().shows("1 1 1 1\nP\n", "")

	b = w.visit("#PHF")
	b.shows(w1, "")
	b.Open(someonesLink)
	b.settle()
	b.is("a link is its own address", b.shown.Address == someonesLink)
	b.Open("#joi")
	b.settle()
	b.is("Back leaves the link", b.shown.Address == "#joi" && b.shown.Problem.ID == "joi" && b.shown.Phase == Solved && !b.shown.CanGoHome)
}
