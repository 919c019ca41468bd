//go:build !js

package session

import (
	"math"
	"strings"
	"testing"

	"ringside/solvers/problem"
)

func (b *tab) across() problem.Axis { return b.shown.Picture.Value.Frame.Across }

func (b *tab) drag(from, to Point) {
	g := b.Gestures()
	g.Press(1, from, true, "")
	g.Move(1, to)
	g.Release(1)
	b.settle()
}

func longRow(t *testing.T) *tab {
	b := newBrowser(t).visit("")
	b.fill(in, "100000 1\n"+strings.Repeat("P", 100_000)+"\n12345 H\n")
	return b
}

func TestZoomKeepsTheSubject(t *testing.T) {
	b := longRow(t)
	for _, late := range []string{"draw", "nothing"} {
		for _, key := range "+++--" + strings.Repeat("-", 16) + strings.Repeat("+", 16) {
			b.Press(string(key), false)
			b.settle(late)
			b.is("the changed player is in sight", showsSubject(b.across()) && b.across().Subject == 12345)
		}
		b.settle()
		b.is("it has come all the way in", b.across().Span == b.across().MinSpan && showsSubject(b.across()))
		b.ZoomOut()
	}

	b.Do("span:40;x:500")
	b.settle()
	b.Zoom(0.5)
	b.settle()
	b.is("a window that has left the subject keeps its middle", b.across().First == 510 && b.across().Span == 20)
}

func TestTheFrameOnTheWholeRowFollowsThePointer(t *testing.T) {
	b := longRow(t)
	bar := b.across().Bar
	at := func(share float64) Point { return Point{float64(bar.X) + share*float64(bar.Width), float64(bar.Y + 5)} }
	b.drag(at(0.125), at(0.75))
	b.is("a thin frame is held by its middle", math.Abs(float64(b.across().First+b.across().Span/2-75_000)) <= 2)
	b.Do("span:20000;x:10001")
	b.settle()
	b.drag(at(0.12), at(0.52))
	b.is("a wide frame is held where it was gripped", b.across().First == 50_001)
	b.drag(Point{400, 150}, Point{400 + float64(b.across().Length)/10, 150})
	b.is("the players themselves still follow the pointer", b.across().First == 48_001)
}

func TestAScrollbarFollowsThePointer(t *testing.T) {
	b := newBrowser(t).visit("")
	b.fill(in, "200 200 1 1\n"+strings.Repeat(strings.Repeat("R", 200)+"\n", 200))
	bar := b.across().Bar
	b.drag(Point{float64(bar.X), float64(bar.Y)}, Point{float64(bar.X) + float64(bar.Width)/2, float64(bar.Y - 90)})
	down := b.shown.Picture.Value.Frame.Down
	b.is("only the rounds have moved", b.across().First == 101 && showsSubject(down))
	bar = down.Bar
	b.drag(Point{float64(bar.X), float64(bar.Y + bar.Height - 1)}, Point{0, float64(bar.Y - 20)})
	b.is("only the opponents have moved", b.across().First == 101 && b.shown.Picture.Value.Frame.Down.First == 1)
}

func TestKeysForStepsAndMatches(t *testing.T) {
	b := newBrowser(t).visit("")
	for _, c := range []struct {
		key        string
		step, beat int
	}{{"PageUp", 2, 0}, {"PageUp", 1, 0}, {"PageDown", 2, 0}, {".", 2, 1}, {".", 2, 2}, {",", 2, 1}, {"PageDown", 3, 0}, {",", 3, 4}, {".", 3, 0}} {
		b.Press(c.key, false)
		b.settle()
		b.is(c.key+" leads on", b.shown.View.Step == c.step && b.shown.View.Beat == c.beat)
	}
}
