//go:build !js

package session

import (
	"encoding/base64"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/wasm/internal/largetext"
)

var someonesLink = fragmentOf(link.State{Input: []byte("2 1\nPH\n1 F\n"), View: problem.View{Step: 1}})

func TestEachTabReloadsItsOwnWork(t *testing.T) {
	w := newBrowser(t)
	first := w.visit("")
	first.fill(in, w1)
	second := w.visit("")
	second.shows(w1, "")
	second.fill(in, joiInput)
	first.fill(out, w1Answer)
	second.press(out, "j")

	first = first.reload()
	first.shows(w1, w1Answer)
	first.is("the output is accepted", first.shown.Check.Value.Outcome == checker.Accepted)
	second.reload().shows(joiInput, "j")
}

func TestEditingALinkLeavesTheDraft(t *testing.T) {
	w := newBrowser(t)
	first := w.visit("")
	first.fill(in, w1)
	second := w.visit(someonesLink)
	second.Do("edit:2")
	second.shows("2 2\nPH\n1 F\n2 F\n", "")
	second.is("the address is left", second.shown.Fragment == "")
	second.reopen(w1, "")
	first.reload().shows(w1, "")
}

func TestAnOutputStaysWithItsProblem(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	b.fill(out, w1Answer)
	b.choose("rps")
	b.shows(rpsSample, "")
	b.is("there is no verdict", b.shown.Check.Value.Outcome == "")
	b.fill(out, "PPP")
	b = b.reload()
	b.shows(rpsSample, "PPP")
	b.choose("phf")
	b.shows(w1, w1Answer)

	b.Put(in, []byte(joiInput))
	b.shows(joiInput, "")
	b.choose("phf")
	b.shows(w1, w1Answer)
}

func TestAnOutputIsSetAsideOnlyWhenAnotherProblemsInputIsWhole(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(out, w1Answer)
	b.Put(in, nil)
	b.press(in, w1) // it reads as JOI Editor's at first
	b.shows(w1, w1Answer)
	b.Put(in, nil)
	b.press(in, joiInput)
	b.shows(joiInput, "")
	b.reopen("", w1Answer)
}

func TestAnOutputMayComeBeforeItsInput(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(out, "PPP\nPPS\nPPS\nRRP\n")
	b.Put(in, []byte(rpsSample))
	b.settle()
	b.is("it is accepted", b.shown.Check.Value.Outcome == checker.Accepted)
}

func TestTwoTabsGoOnFromOneDraft(t *testing.T) {
	w := newBrowser(t)
	first := w.visit("")
	first.fill(in, w1)
	second := w.visit(someonesLink)
	first.press(out, "FF")
	second.is("there is a way back", second.shown.CanGoHome)
	second.GoHome()
	second.shows(w1, "FF")
	second.press(out, "P")
	first.reload().shows(w1, "FF")
	second.reload().shows(w1, "FFP")
}

func TestATabOpensWhatAnotherHasMadeOfAWorkSince(t *testing.T) {
	w := newBrowser(t)
	first := w.visit("")
	first.fill(in, joiInput)
	second := w.visit(someonesLink)
	first.press(out, "j")
	second.choose("joi")
	second.shows(joiInput, "j")
}

func TestAnOutputMayBeGivenWhileItsInputIsRead(t *testing.T) {
	b := newBrowser(t).visit("")
	b.OpenFiles(in, filesOf("a.in", w1))
	b.Put(out, []byte(w1Answer))
	b.shows(w1, w1Answer)
}

func TestEveryKindOfWorkSurvivesAReload(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(out, "PH")
	b.choose("joi")
	b.fill(in, joiInput)
	b.OpenFiles(in, filesOf("a.ringside", string(link.Native.Pack(link.State{Input: []byte(rpsSample + "\n"), Output: []byte("R")}))))
	b.settle()
	b = b.reload()
	b.shows(rpsSample+"\n", "R")
	b.choose("joi")
	b.shows(joiInput, "")
	b.choose("phf")
	b.shows(phfSample, "PH")
}

func TestTheLastKeysBeforeAReloadAreKept(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Put(in, []byte(w1))
	b.Put(out, []byte("F"))
	b.Type(out, largetext.Range{From: 1, To: 1}, []byte("F"))
	b.reload().shows(w1, "FF")
}

func TestALinkComesBackAsItWas(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	b.fill(out, w1Answer)
	b.Open(someonesLink)
	b.settle()
	b.Jump(Steps, 0)
	b.choose("rps")
	b.is("the address is left", b.shown.Fragment == "")
	b.choose("phf")
	b.shows("2 1\nPH\n1 F\n", "")
	b.is("it is the link, at its step", b.shown.Fragment == someonesLink && b.shown.View.Step == 0)
	b.GoHome()
	b.shows(w1, w1Answer)
}

func TestAShortLinkThatHangsOrFailsHasWaysOn(t *testing.T) {
	w := newBrowser(t)
	w.visit("").fill(in, w1)
	id, _ := host{w}.Upload(link.Native.Pack(link.State{Input: []byte(joiInput)}))
	hasWaysOn := func(b *tab) {
		t.Helper()
		b.shows("", "")
		b.is("there is a retry and a way back", slices.Equal(b.shown.Recoveries, []Recovery{OpenAgain}) && b.shown.CanGoHome)
		b.is("no input is claimed", b.shown.StopReason.Key != "status.cancelled")
	}

	b := w.open("#s." + id)
	w.wait(200)
	b.is("it is slow, and so can be cancelled", b.shown.Slow)
	b.Cancel()
	hasWaysOn(b)
	w.offline = true
	b.Recover(OpenAgain)
	hasWaysOn(b)
	b.Recover(OpenAgain)
	b.Cancel()
	hasWaysOn(b)
	w.offline = false
	b.Recover(OpenAgain)
	b.shows(joiInput, "")

	b = w.open("#s." + id)
	b.Cancel()
	b.GoHome()
	b.shows(w1, "")
}

func TestSavingResumesWhenTheStoreIsBack(t *testing.T) {
	w := newBrowser(t)
	b := w.visit("")
	b.fill(in, w1)
	w.database.Broken = true
	b.press(out, "FF")
	b.Put(in, []byte(joiInput))
	b.settle()
	b.is("the user is told", b.shown.Stored.Refused)
	b.reopen(w1, "FF")
	w.database.Broken = false
	b.press(out, "H")
	b.is("all is saved", !b.shown.Stored.Refused)
	b = b.reload()
	b.shows(w1, "FFH")
	b.reopen(joiInput, "")
	b.is("no earlier version is left", len(b.shown.Stored.Recent()) == 2)
}

func TestALateStoreTakesOnlyASamplesPlace(t *testing.T) {
	for _, typed := range []string{"", joiInput} {
		w := newBrowser(t)
		w.visit("").fill(in, w1)
		b := w.open("")
		w.wait(5000)
		w.settle("work")
		b.is("a sample stands in", string(b.shown.Texts[in]) == phfSample && b.shown.Phase == Solved)
		if typed == "" {
			b.shows(w1, "")
			continue
		}
		b.Put(in, []byte(typed))
		b.shows(typed, "")
		b.reopen(w1, "")
	}
}

func TestUndoReturnsToTheStepAndPlace(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, "200 20\n"+strings.Repeat("PFH", 67)[:200]+"\n"+strings.Repeat("7 P\n190 H\n", 10))
	b.Jump(Steps, 13)
	b.settle()
	b.Do("x:140;focus:150")
	b.settle()
	before, input := b.shown.Picture.Value.Frame, string(b.shown.Texts[in])
	b.Do("edit:150")
	b.settle()
	b.is("the what-if is the next step", b.shown.View.Step == 14 && b.shown.CanUndoEdit)
	b.Undo()
	b.shows(input, "")
	b.is("the picture is as it was", b.shown.Picture.Value.Frame.SVG == before.SVG && b.shown.View.Step == 13)
	b.reload().shows(input, "")
}

func TestUndoBringsBackEitherText(t *testing.T) {
	large := strings.Repeat("P\n", 5000)
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	b.Put(out, []byte(large))
	b.Type(out, largetext.Range{To: len(large)}, []byte("x"))
	b.press(out, "yz")
	b.Undo()
	b.shows(w1, large)
	b.Redo()
	b.shows(w1, "xyz")
	b.Put(in, nil)
	b.Undo()
	b.shows(w1, "xyz")
	b.Type(in, largetext.Range{From: 4, To: 5}, []byte("F"))
	b.Type(in, largetext.Range{From: 9, To: 10}, []byte("2"))
	b.Undo()
	b.shows(strings.Replace(w1, "P", "F", 1), "xyz")
	b.reload().reopen(w1, large)
}

func TestAFileIsKeptWhenItsTabIsLeft(t *testing.T) {
	for _, overtaken := range []string{"work", "solve"} {
		b := newBrowser(t).visit("")
		b.OpenFiles(in, filesOf("big.in", w1))
		b.settle(overtaken)
		b.choose("rps")
		b.shows(rpsSample, "")
		b.choose("phf")
		b.shows(w1, "")
	}
}

func TestAPieceOfTheOutputLeavesThePictureWithIt(t *testing.T) {
	b := newBrowser(t).visit("")
	b.choose("rps")
	b.fill(out, "PPP\nPPP\n")
	b.ShowWrongStep()
	b.settle()
	b.is("the wrong list plays", b.shown.View.Attempt == "PPP" && slices.Contains(b.cues, FocusPicture))
	notes := len(b.shown.Picture.Value.Frame.Notes)
	b.fill(out, "PPP\nPPS\nPPS\nRRP\n")
	b.is("its note is gone", b.shown.View.Attempt == "" && len(b.shown.Picture.Value.Frame.Notes) == notes-1)

	b.Do("attempt:SSS")
	b.press(out, "\n")
	b.is("a list that was typed stays", b.shown.View.Attempt == "SSS")
}

func TestTypingMakesOneEntry(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Put(in, nil)
	b.press(in, rpsSample)
	b.press(out, "PPP\n")
	for range 3 {
		b.choose("joi")
		b.Generator.Generate()
		b.settle()
	}
	b.is("the list has the typing and the last test", len(b.shown.Stored.Recent()) == 2 && len(b.database.Works()) == 2)
	b.choose("phf")
	b.shows(phfSample, "")
}

// The values are those that the first release stored for a generated input and its output.
func TestAVersion1DraftIsMigrated(t *testing.T) {
	const input, output = "16\nijjjoooooooiiiii\n", "iJJjOOOOOOoIIIIi\n"
	recipe, _ := base64.RawURLEncoding.DecodeString("UlNMASooyk_KSc1VMObKys8szkgsSFWw4MpPSdEtKs0rLk5NTVEw4jIxKs6sStXzUzDiMjQDBAAA__8kAdr8")
	w := newBrowser(t)
	w.database.Values = map[string][]byte{"input": []byte(input), "output": []byte(output), "recipe": recipe}

	// The draft stays in the store for as long as its successor is not there.
	b := w.open("")
	w.settle("done")
	w.database.Broken = true
	b.shows(input, output)
	b.is("the draft is still stored", string(w.database.Values["input"]) == input)
	w.database.Broken = false

	for range 2 {
		b = b.reload()
		b.shows(input, output)
		b.is("it has its recipe", b.shown.Problem.ID == "joi" && b.shown.Generator.Shape == "odd-runs" && b.shown.Generator.Seed == "42")
		b.is("it is there once", len(w.database.Works()) == 1 && w.database.Values["input"] == nil)
	}
}
