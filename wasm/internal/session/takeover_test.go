//go:build !js

package session

import (
	"testing"

	"ringside/wasm/internal/engine"
)

func TestASampleIsTakenOverOnlyWithItsPicture(t *testing.T) {
	b := newBrowser(t).open("")
	b.watch = func(st *State) {
		if can := st.CanTakeOver(true, false); can != st.Picture.Current {
			t.Errorf("in phase %d, taking over is %t and having a picture is not", st.Phase, can)
		}
	}
	b.settle()
	if !b.shown.CanTakeOver(true, false) {
		t.Error("it is never taken over")
	}
	if b.shown.Picture.Value.Animated {
		t.Error("the picture that was in sight already would be animated")
	}
}

func TestEarlyWorkWaitsForItsDocumentAndSeesNoneOfItsResults(t *testing.T) {
	b := newBrowser(t).open("")
	if !b.shown.CanTakeOver(false, false) || b.shown.CanTakeOver(false, true) {
		t.Error("only work should wait for the store")
	}
	b.settle()
	b.Put(engine.Input, []byte("3\njoi\n"))
	b.DropOutdated()
	if b.shown.Answer() != nil || b.shown.Picture.Value.Frame.SVG != "" {
		t.Errorf("the sample's answer %q or its picture stays", b.shown.Answer())
	}
}
