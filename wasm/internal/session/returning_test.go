//go:build !js

package session

import (
	"reflect"
	"strings"
	"testing"

	"ringside/solvers/link"
	"ringside/wasm/internal/largetext"
)

func TestAnEntryOfTheHistoryOpensItsOwnWork(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, w1)
	own, fragment := b.shown.Stored.InputKey, fragmentOf(link.State{Input: []byte(rpsSample)})
	b.Open(fragment)
	b.settle()
	b.press(in, " ")
	edited := b.shown.Stored.InputKey
	for _, entry := range [][3]string{{fragment, "", rpsSample}, {"", own, w1}, {fragment, "", rpsSample}, {"", edited, rpsSample + " "}, {"#phf", "gone", w1}} {
		b.Return(entry[0], entry[1])
		b.shows(entry[2], "")
	}
}

func TestALinkOpensOnTheVerdictOfItsWrongStep(t *testing.T) {
	for input, output := range map[string]string{rpsSample: "RRR\nPPS\nSSS\nPPP\n", "6\njjoiii\n": "jjoiiI\n", phfSample: "HHPH\n"} {
		sender := newBrowser(t).visit("")
		sender.fill(in, input)
		sender.fill(out, output)
		count := sender.shown.Check.Value.Details[0]
		for sender.shown.Check.Value.HasNext {
			sender.StepToWrong(false)
			sender.settle()
			sent := sender.shown.Check.Value
			sender.is("the count of wrong steps stays", count.Key == "check.count" && reflect.DeepEqual(sent.Details[0], count))
			sender.Share.MakeLink()
			sender.settle()
			got := newBrowser(t).visit(sender.copied[strings.Index(sender.copied, "#"):]).shown.Check.Value
			// Both letters of a pair have the same picture.
			if got.View != sent.View || got.Step != sent.Step && sender.shown.Problem.ID != "joi" {
				t.Errorf("%q: step %d opens as step %d", input, sent.Step, got.Step)
			}
		}
	}
}

func TestACapitalTypedIntoTheEmptyEditorIsAKey(t *testing.T) {
	b := newBrowser(t).visit("#joi")
	b.Put(in, nil)
	b.settle()
	b.Type(in, largetext.Range{}, []byte("J"))
	b.shows("1\nj\n", "")
}
