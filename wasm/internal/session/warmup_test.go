//go:build !js

package session

import (
	"reflect"
	"strings"
	"testing"

	"ringside/wasm/internal/engine"
)

// warmUps lets some time pass, and counts the warm-ups in it.
func (b *tab) warmUps() (count int) {
	for range 20 {
		b.wait(100)
		for len(b.pending) > 0 {
			h := b.take(0)
			if h.kind == engine.WarmUp.Name() {
				count++
			}
			h.run()
		}
	}
	return count
}

func TestWarmUpsLeaveNoTrace(t *testing.T) {
	b := newBrowser(t).visit("")
	before := b.shown.Picture
	b.WarmUp()
	b.is("each is made once", b.warmUps() == len(engine.WarmUpTests()) && len(engine.WarmUpTests()) > 1)
	b.Resize(700, 400)
	b.fill(out, "PHFP")
	b.is("the engine still has the input", reflect.DeepEqual(b.shown.Picture, before) && b.shown.Check.Value.Outcome == "accepted")
}

func TestWarmUpsGiveWayToTheUser(t *testing.T) {
	b := newBrowser(t).visit("")
	b.WarmUp()
	b.Put(in, []byte(w1))
	b.wait(1000)
	b.settle()
	b.is("none starts while there is work", len(b.warmUp.tests) == len(engine.WarmUpTests()))
	b.fill(in, "2000 1 1 1\n"+strings.Repeat("R\n", 2000))
	b.is("a large input ends them", b.warmUps() == 0)
}

func TestOnlyAnUnhurriedStepIsAnimated(t *testing.T) {
	b := newBrowser(t).visit("")
	for step, c := range []struct {
		pause int64
		moved bool
	}{{1000, true}, {100, false}, {300, true}} {
		b.wait(c.pause)
		b.Jump(Steps, step)
		b.settle()
		b.is("the pause decides", b.shown.Picture.Value.Animated == c.moved)
	}
}
