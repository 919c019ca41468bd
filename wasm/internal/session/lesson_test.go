//go:build !js

package session

import (
	"slices"
	"strings"
	"testing"

	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
)

func (b *tab) look(view string) {
	b.ChooseView(view)
	b.settle()
}

func TestTheLessonRunsOnTheInputAtTheStepInSight(t *testing.T) {
	b := newBrowser(t).visit("#rps")
	b.Jump(Steps, 2)
	b.ChooseView(problem.LessonView)
	b.is("no other view's picture stands in", b.shown.Picture.Value.Frame.SVG == "" && b.shown.Placeholder().Key == "lesson.loading")
	b.settle()
	frame := b.shown.Picture.Value.Frame
	b.is("it is drawn", b.shown.InLesson() && frame.Step == 2 && frame.Beats > 3 && b.shown.Listing().Line > 0)
	b.is("the page can say its caption", !strings.Contains(pageWords.Say(frame.Caption), "⟦"))

	b.fill(in, "1 1 7 5\nR\n")
	b.is("it follows the input", b.shown.Picture.Current && b.shown.View == lessonStart && b.shown.Steps() == 1)
	english := b.shown.Picture.Value.Frame
	b.SetLocale("fi")
	b.settle()
	finnish := b.shown.Picture.Value.Frame
	b.is("it follows the language", pageWords.Say(finnish.Caption) != pageWords.Say(english.Caption) &&
		pageWords.Say(finnish.Legend[0].Label) != pageWords.Say(english.Legend[0].Label))
}

func TestWalkingPassesEveryBeatOfEveryStepOnce(t *testing.T) {
	b := newBrowser(t).visit("#rps")
	b.ChooseLessonSample(0)
	b.settle()
	walk := func(back bool) (places [][2]int) {
		for {
			places = append(places, [2]int{b.shown.Picture.Value.Frame.Step, b.shown.Picture.Value.Beat})
			if !b.shown.CanStepBeat(back) {
				return places
			}
			b.Press(map[bool][]string{true: {",", "PageUp"}, false: {".", "PageDown"}}[back][len(places)%2], false)
			b.settle()
		}
	}
	there, back := walk(false), walk(true)
	var want [][2]int
	for step := range b.shown.Steps() + 1 {
		b.Jump(Steps, step)
		b.settle()
		for beat := range b.shown.Picture.Value.Frame.Beats {
			want = append(want, [2]int{step, beat + 1})
		}
	}
	slices.Reverse(back)
	if !slices.Equal(there, want) || !slices.Equal(back, want) {
		t.Errorf("walked %v and back %v, want %v", there, back, want)
	}
	b.StepBeat(false)
	b.is("a whole step leads to its own first beat", b.shown.View.Step == b.shown.Steps() && b.shown.View.Beat == 1)
}

func TestAHurriedWalkSkipsNoBeat(t *testing.T) {
	b := newBrowser(t).visit("#rps")
	b.ChooseLessonSample(0)
	b.settle()
	for range 9 {
		b.StepBeat(false)
	}
	b.settle()
	b.is("it waits at the next step's start", b.shown.View.Step == 1 && b.shown.View.Beat == 1)
}

func TestAPlayedLessonLeavesTimeToRead(t *testing.T) {
	b := newBrowser(t).visit("#rps")
	b.look(problem.LessonView)
	b.JumpToEnd(Beats, true)
	b.Toggle(Beats)
	b.wait(4900)
	b.is("the first sentence stays", b.shown.View.Beat == 1)
	b.wait(200)
	b.is("then comes the next", b.shown.View.Beat == 2)
}

func TestALargeInputIsOfferedASmallOneAndKept(t *testing.T) {
	b := newBrowser(t).visit("")
	large := "500 1 1 1\n" + strings.Repeat("R\n", 500)
	b.fill(in, large)
	b.look(problem.LessonView)
	b.is("it is too large", b.shown.Placeholder().Key == "lesson.tooLarge" && !b.shown.CanStepBeat(false) && b.shown.Listing().Source != "")
	b.ChooseLessonSample(1)
	b.shows(b.shown.Problem.LessonSamples[1], "")
	b.is("the lesson starts", b.shown.View == lessonStart && b.shown.Picture.Value.Frame.SVG != "")
	b.Undo()
	b.shows(large, "")
}

func TestALessonThatDoesNotArriveHoldsNothingUp(t *testing.T) {
	b := newBrowser(t).visit("#rps")
	b.ChooseView(problem.LessonView)
	b.ChooseView("trie")
	b.settle("ready")
	b.is("the other views work meanwhile", b.shown.Picture.Current && b.shown.Listing().Source == "")

	b.ChooseView(problem.LessonView)
	b.settle("draw")
	b.take(0).crash()
	b.is("the failure is told, beside the answer", b.shown.Placeholder().Key == "lesson.failed" && b.shown.Phase == Solved)
	b.RetryLesson()
	b.settle()
	b.is("it can be tried again", b.shown.Picture.Current && !b.shown.Lesson.Failed)
}

func TestAListingOpensInTheEditorAndLosesNothing(t *testing.T) {
	b := newBrowser(t).visit("#rps")
	b.editSource(python)
	b.look(problem.LessonView)
	b.is("the program's language comes first", b.shown.Listing().Extension == ".py")
	b.ChooseListing(".go")
	b.is("Go is only to read", b.shown.Listing().Extension == ".go" && !b.shown.CanEditListing())
	b.ChooseListing(".cpp")
	listed := b.shown.Listing().Source
	b.EditListing()
	b.settle()
	p := b.shown.Program
	b.is("it is the program, and has the room", b.shown.Layout.Screen == Workspace && p.Language == source.CPP && p.Source == listed && !b.shown.InLesson())
	var sources []string
	for _, work := range b.database.Works() {
		sources = append(sources, string(work.Source))
	}
	b.is("the old one is kept", slices.Contains(sources, python))
	b.is("the user is told where", len(p.Notices) == 1 && p.Notices[0].Key == "program.replaced")
	b.editSource(listed + "\n")
	b.is("until the next edit", b.shown.Program.Notices == nil)
}

func TestALinkOpensAtItsBeatOfTheLesson(t *testing.T) {
	view := problem.View{Name: problem.LessonView, Step: 2, Beat: 3}
	b := newBrowser(t).visit(fragmentOf(link.State{Input: []byte(rpsSample), View: view}))
	b.is("it is there", b.shown.View == view && b.shown.Picture.Value.Beat == 3 && b.shown.Listing().Line > 0)
}

func TestTheLessonOpensAtItsStartAndSpacePlaysEveryBeat(t *testing.T) {
	b := newBrowser(t).visit("#joi")
	b.look(problem.LessonView)
	b.is("it opens at its start", b.shown.View == lessonStart)
	var walked, played []problem.View
	for b.shown.CanStepBeat(false) {
		b.StepBeat(false)
		b.settle()
		walked = append(walked, b.shown.View)
	}
	b.Press(" ", false)
	b.is("from its end it plays again", b.shown.View == lessonStart)
	for range walked {
		b.settle()
		b.wait(5000)
		played = append(played, b.shown.View)
	}
	b.settle()
	b.wait(5000)
	if !slices.Equal(played, walked) || b.shown.Playing != NoTrack || b.shown.View != walked[len(walked)-1] {
		t.Errorf("played %v, want %v", played, walked)
	}
}
