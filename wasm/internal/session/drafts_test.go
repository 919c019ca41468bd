//go:build !js

package session

import (
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/link"
)

func withDraft(t *testing.T) *tab {
	b := newBrowser(t).visit("")
	b.fill(in, joiInput)
	b.fill(out, "jOO\n")
	return b
}

func (b *tab) showsDraft() {
	b.t.Helper()
	b.shows(joiInput, "jOO\n")
	b.is("its output is accepted", b.shown.Check.Value.Outcome == checker.Accepted)
}

func TestADraftSurvivesALookAtASampleAndAReload(t *testing.T) {
	b := withDraft(t)
	b.choose("rps")
	b.shows(rpsSample, "")
	b = b.reload() // its address names Rps
	b.visit("").showsDraft()
	b.choose("joi")
	b.showsDraft()
}

func TestLeavingALinkByATabOrByUndoKeepsTheDraftsOutput(t *testing.T) {
	b := withDraft(t)
	for _, leave := range []func(){func() { b.choose("joi") }, b.Undo} {
		b.Open(fragmentOf(link.State{Input: []byte(rpsSample), Output: []byte("SSS\n")}))
		b.shows(rpsSample, "SSS\n")
		leave()
		b.showsDraft()
	}
	b.reload().showsDraft()
}

func TestAGeneratedDraftKeepsItsRecipe(t *testing.T) {
	b := newBrowser(t).visit("")
	b.Generator.SetSeed("42")
	b.Generator.Generate()
	b.settle()
	b = b.reload()
	b.shows(phfTest(42), "")
	b.is("the form has its seed", b.shown.Generator.Seed == "42")
}

func TestATabKeepsTheInputLastSeenUnderIt(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, duel)
	b.choose("rps")
	b.shows(rpsSample, "")
	b.choose("phf")
	b.shows(duel, "")
}
