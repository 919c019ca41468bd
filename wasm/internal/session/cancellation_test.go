//go:build !js

package session

import (
	"testing"

	"ringside/solvers/problem"
	"ringside/solvers/source"
)

// Each test starts some work, does something that outdates it, and looks for what is left of it.

func TestAnotherInputEndsWhatWasBegunForTheOldOne(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Generator.Generate()
	b.OpenFiles(out, filesOf("my.out", "PHFP"))
	b.ChooseSample(1)
	b.shows(b.shown.Problem.Samples[1].Input, "")

	b.Toggle(Steps)
	b.Put(in, []byte(w1))
	b.is("playback stops", b.shown.Playing == NoTrack)
}

func TestALinkIsWithdrawnWhenItNoLongerShowsWhatIsSeen(t *testing.T) {
	for name, change := range map[string]func(*tab){
		"a step":            func(b *tab) { b.Jump(Steps, 0) },
		"a file being read": func(b *tab) { b.OpenFiles(in, filesOf("a.in", w1)) },
		"an edited program": func(b *tab) { b.editSource(cpp + "\n") },
	} {
		b := newBrowser(t).visit("")
		b.editSource(cpp)
		b.Share.IncludeProgram(true)
		b.settle()
		b.is("the link is there", b.shown.Share.Open)
		change(b)
		b.is("it is withdrawn after "+name, !b.shown.Share.Open)
	}
}

func TestALessonWorkerThatHangsOnAnOldInputIsReplaced(t *testing.T) {
	b := newBrowser(t).visit("")
	b.ChooseView(problem.LessonView)
	b.settle("draw")
	b.pending = nil
	b.fill(in, w1)
	b.wait(1000)
	b.settle()
	b.is("the new input's lesson is drawn", b.shown.InLesson() && b.shown.Picture.Current)
}

func TestAStoredProgramThatComesLateLeavesWhatWasTyped(t *testing.T) {
	w := newBrowser(t)
	w.visit("#rps").editSource(python)
	w.settle()
	b := w.visit("#phf")
	b.ChooseProblem("rps")
	b.editSource(cpp)
	b.hasSource(cpp, source.CPP)
}

func TestADeletedProgramLeavesItsProblemsEditor(t *testing.T) {
	b := newBrowser(t).visit("")
	b.editSource(python)
	b.choose("rps")
	b.Delete(b.shown.Stored.Recent()[0])
	b.choose("phf")
	b.is("the starter is back", b.shown.Program.IsStarter)
}
