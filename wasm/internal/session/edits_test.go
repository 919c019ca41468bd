//go:build !js

package session

import (
	"slices"
	"strings"
	"testing"

	"ringside/wasm/internal/largetext"
)

func TestAWhatIfLandsOnItsResult(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Jump(Steps, 0)
	b.Do("edit:4")
	b.shows("5 3\nPHFHP\n5 H\n4 F\n5 P\n", "")
	b.is("the start shows the player", b.shown.View.Step == 0 && b.shown.Picture.Value.Frame.Across.Subject == 4)
	b.Jump(Steps, 1)
	b.Do("edit:5")
	b.Do("edit:5")
	b.shows("5 5\nPHFHP\n5 H\n5 F\n5 P\n4 F\n5 P\n", "")
	b.is("the second follows the first", b.shown.Picture.Value.Frame.Step == 3)
}

func TestOnlyAButtonsWhatIfMovesTheWindow(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, "200 1\n"+strings.Repeat("P", 200)+"\n7 H\n")
	b.Do("x:140")
	b.settle()
	b.Do("edit:7")
	b.settle()
	b.is("player 7 is back in sight", b.across().First <= 7)
	b.Do("x:140")
	b.settle()
	b.Do("edit:141")
	b.settle()
	b.is("a player who was clicked stays put", b.across().First == 140)
}

func TestAFastTypistsKeysActAtTheCaret(t *testing.T) {
	for _, late := range []string{"put", "edit", "solve", "draw", "nothing"} {
		b := newBrowser(t).visit("")
		b.fill(in, "3\njoi\n")
		b.Jump(Steps, 1)
		for key := range strings.FieldsSeq("Backspace Backspace i i ArrowRight j End o Home j ArrowRight") {
			b.is(key+" is taken", b.Press(key, false))
			b.settle(late)
		}
		b.shows("7\njiiojio\n", "")
		b.is("the caret is after key 2", b.shown.Picture.Value.Frame.Step == 2)
	}
}

func TestAnEmptyEditorTakesKeys(t *testing.T) {
	for _, late := range []string{"solve", "draw", "nothing"} {
		for _, firstInBox := range []bool{false, true} {
			b := newBrowser(t).visit("")
			b.choose("joi")
			b.fill(in, "junk")
			b.Put(in, nil)
			b.settle(late)
			if firstInBox {
				b.Type(in, largetext.Range{}, []byte("j"))
				b.is("the picture gets the next keys", slices.Contains(b.cues, FocusPicture))
			} else {
				b.Press("j", false)
			}
			b.Press("o", false)
			b.Press("o", false)
			b.shows("3\njoo\n", "")
		}
	}
}

func TestAnEmptyEditorIsNoInput(t *testing.T) {
	b := newBrowser(t).visit("")
	b.choose("joi")
	b.fill(out, "jOO")
	b.Put(in, nil)
	b.shows("", "jOO")
	solution := b.shown.Solution.Value
	b.is("it has a keyboard", b.shown.Picture.Current && b.shown.Picture.Value.Frame.Keys != "")
	b.is("it invites, and judges nothing", solution.Warnings == nil && b.shown.Check.Value.Outcome == "" &&
		strings.HasPrefix(english.Say(solution.Notices[0]), "The editor is empty"))
	b.press(in, "3\njoo\n")
	b.shows(joiInput, "jOO")

	b.choose("phf")
	b.Put(in, nil)
	b.settle()
	b.is("another problem's empty input is only empty", b.shown.Phase == Rejected)
}

func TestAListOfOnesOwnSurvivesAChangeOfPoints(t *testing.T) {
	b := newBrowser(t).visit("")
	b.choose("rps")
	b.Do("attempt:PPS")
	b.Type(in, largetext.Range{From: 4, To: 5}, nil)
	b.settle()
	b.Type(in, largetext.Range{From: 4, To: 4}, []byte("7"))
	b.settle()
	b.is("it is scored anew", english.Say(b.shown.Picture.Value.Frame.Notes[0]) == "Your list scores 14, the best scores 21.")
	b.Generator.Generate()
	b.settle()
	b.is("it meets a generated test", b.shown.View.Attempt == "PPS")
	b.fill(in, w1)
	b.is("it stays with its problem", b.shown.View.Attempt == "")
}
