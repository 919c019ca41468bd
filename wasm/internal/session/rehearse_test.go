//go:build !js

package session

import (
	"reflect"
	"strings"
	"testing"

	"ringside/wasm/internal/engine"
)

// rehearsed lets some time pass, and counts the rehearsals in it.
func (b *tab) rehearsed() (count int) {
	for range 20 {
		b.wait(100)
		for len(b.pending) > 0 {
			h := b.take(0)
			if h.kind == engine.Rehearse.Name() {
				count++
			}
			h.run()
		}
	}
	return count
}

func TestRehearsalsLeaveNoTrace(t *testing.T) {
	b := newWorld(t).visit("")
	before := b.shown.Picture
	b.Rehearse()
	b.is("each is made once", b.rehearsed() == len(engine.Rehearsals()) && len(engine.Rehearsals()) > 1)
	b.Resize(700, 400)
	b.fill(out, "PHFP")
	b.is("the engine still has the input", reflect.DeepEqual(b.shown.Picture, before) && b.shown.Verdict.Value.Outcome == "accepted")
}

func TestRehearsalsGiveWayToTheUser(t *testing.T) {
	b := newWorld(t).visit("")
	b.Rehearse()
	b.Put(in, []byte(w1))
	b.wait(1000)
	b.settle()
	b.is("none starts while there is work", len(b.rehearsals) == len(engine.Rehearsals()))
	b.fill(in, "2000 1 1 1\n"+strings.Repeat("R\n", 2000))
	b.is("a large input ends them", b.rehearsed() == 0)
}

func TestOnlyAnUnhurriedStepIsAnimated(t *testing.T) {
	b := newWorld(t).visit("")
	for step, c := range []struct {
		pause int64
		moved bool
	}{{1000, true}, {100, false}, {300, true}} {
		b.wait(c.pause)
		b.Jump(Steps, step)
		b.settle()
		b.is("the pause decides", b.shown.Picture.Value.Moved == c.moved)
	}
}
