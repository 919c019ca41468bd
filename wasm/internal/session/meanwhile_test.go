//go:build !js

package session

import (
	"strings"
	"testing"

	"ringside/solvers/link"
	"ringside/solvers/problem"
)

// What the user does while a reply is on its way.

const duel, duelAnswer = "2 1\nPH\n1 F\n", "HF\n"

// midSolve is a page whose engine has been asked to solve an input, and has not replied.
func midSolve(t *testing.T, input string) *tab {
	b := newBrowser(t).visit("")
	b.Put(in, []byte(input))
	b.settle("solve")
	b.is("the input is being solved", b.shown.Phase == Solving)
	return b
}

// phfTest is the test that the generator's form starts with, from another seed.
func phfTest(seed uint64) string {
	p := problemOf("phf")
	test, _ := p.Generate(problem.Recipe{Problem: p.ID, Shape: p.Shapes[0].Name, Seed: seed, Sizes: p.Presets[0].Sizes})
	return string(test.Text())
}

func TestALateAnswerDoesNotBringItsProblemAlong(t *testing.T) {
	b := midSolve(t, rpsSample)
	b.fill(in, "5 3\n")
	b.is("the fault is PHF's", b.shown.Phase == Rejected && b.shown.Problem.ID == "phf")
	b.is("there is no result", b.shown.Solution.Value.Answer == nil && b.shown.Picture.Value.Frame.SVG == "")
}

func TestAnInputThatIsLeftUnsolvedStaysUnderItsOwnTab(t *testing.T) {
	b := midSolve(t, rpsSample)
	b.choose("joi")
	b.answers("JJoIIi\n")
	b.choose("phf")
	b.answers("PHFP\n")
}

func TestALinkAndAViewThatAreAskedForDuringASolveComeAfterIt(t *testing.T) {
	b := midSolve(t, duel)
	b.ChooseView("tree")
	b.Share.MakeLink()
	b.answers(duelAnswer)
	b.is("the tree is drawn", strings.Contains(english.Say(b.shown.Picture.Value.Frame.Caption), "root"))
	b.is("the link is there", strings.Contains(b.shown.Share.Link, "#l."))
	b.visit(b.copied[strings.Index(b.copied, "#"):]).shows(duel, "")
}

func TestATestThatIsAskedForDuringASolveComesAfterIt(t *testing.T) {
	b := midSolve(t, duel)
	b.Generator.Generate()
	b.shows(phfTest(1), "")
	b.is("it is solved", b.shown.Phase == Solved && b.shown.Picture.Current)
}

func TestOfTwoQuickTestsTheLaterWins(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Generator.Generate()
	b.settle("generate")
	b.Generator.SetSeed("2")
	b.Generator.Generate()
	b.shows(phfTest(2), "")
}

func TestAClickOnTheOldPictureDoesNotEditTheNewInput(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Put(in, []byte(duel))
	b.settle("draw")
	b.is("the old picture is in sight", b.shown.Picture.Value.Frame.Step == 3)
	b.Do("edit:1")
	b.shows(duel, "")
	b.answers(duelAnswer)
}

func TestACrashWhileDrawingIsRecoveredAtTheSameStep(t *testing.T) {
	b := newBrowser(t).visit("")
	b.JumpBy(Steps, -1)
	b.crash("draw")
	b.Recover(SolveAgain)
	b.answers("PHFP\n")
	b.is("the step is the one that was asked for", b.shown.Picture.Value.Frame.Step == 2)
}

func TestAShortLinkThatArrivesAfterACancelDoesNotOpen(t *testing.T) {
	b := newBrowser(t).visit("")
	id, _ := host{b.fakeBrowser}.Upload(link.Native.Pack(link.State{Input: []byte(rpsSample)}))
	b.fill(in, joiInput)
	b.Open("#s." + id)
	b.Cancel()
	b.shows(joiInput, "")
	b.Recover(SolveAgain)
	b.answers("jOO\n")
}
