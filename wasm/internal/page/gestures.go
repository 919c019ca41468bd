//go:build js

package page

import (
	"math"

	"ringside/solvers/problem"
	"ringside/wasm/internal/browser"
)

// gestures turns the mouse and fingers on the picture into pans, zooms and clicks.
type gestures struct {
	*stage
	pointers map[int]point // those that are down
	// Where the drag or pinch began, and the window at that time.
	origin       point
	originSpread float64
	across, down problem.Axis
	dragged      bool
	// action is that of the shape under the press. It is read then, because a
	// new frame may replace the shape before the click.
	action     string
	wheelSlack point // scrolling that has not yet added up to a whole item
}

type point struct{ x, y float64 }

const dragThreshold = 6

func wireGestures(s *stage) {
	g := &gestures{stage: s, pointers: map[int]point{}}
	on("view", "pointerdown", g.press)
	on("view", "pointermove", g.move)
	on("view", "pointerup", g.release)
	on("view", "pointercancel", g.release)
	on("view", "click", g.click)
	on("view", "wheel", g.wheel)
	onClick("zoom-in", func() { s.zoom(0.5, 0.5) })
	onClick("zoom-out", func() { s.zoom(2, 0.5) })
	onClick("zoom-all", func() { s.zoom(float64(s.frame.Across.Total), 0.5) })
}

func number(e event, property string) float64 { return e.Get(property).Float() }

// pointOf returns an event's place in the picture's own pixels.
func (g *gestures) pointOf(e event) point {
	x, y := pointOf(e, byID("view"))
	return point{x / g.scale(), y / g.scale()}
}

// grip returns the middle of the pointers, and how far they are from it.
func (g *gestures) grip() (middle point, spread float64) {
	count := float64(len(g.pointers))
	for _, p := range g.pointers {
		middle = point{middle.x + p.x/count, middle.y + p.y/count}
	}
	for _, p := range g.pointers {
		spread += math.Hypot(p.x-middle.x, p.y-middle.y)
	}
	return middle, spread
}

func (g *gestures) regrip() {
	g.origin, g.originSpread = g.grip()
	g.across, g.down = g.currentWindow()
}

func actionOf(e event) string {
	if shape := browser.Closest(e, "[data-do]"); shape != nil {
		return shape.GetAttribute("data-do")
	}
	return ""
}

func (g *gestures) press(e event) {
	if number(e, "button") != 0 {
		return
	}
	if e.Get("isPrimary").Bool() {
		clear(g.pointers)
		g.dragged, g.action = false, actionOf(e)
	}
	id := int(number(e, "pointerId"))
	g.pointers[id] = g.pointOf(e)
	browser.CapturePointer(byID("view"), id)
	g.regrip()
}

func (g *gestures) move(e event) {
	id := int(number(e, "pointerId"))
	if _, isDown := g.pointers[id]; !isDown {
		return
	}
	g.pointers[id] = g.pointOf(e)
	middle, spread := g.grip()
	if g.dragged = g.dragged || spread > 0 || math.Hypot(middle.x-g.origin.x, middle.y-g.origin.y) > dragThreshold; !g.dragged {
		return
	}
	factor := 1.0
	if spread > 0 && g.originSpread > 0 {
		factor = g.originSpread / spread
	}
	across := moved(g.across, factor, along(g.across, g.origin.x), along(g.across, middle.x))
	g.setWindow(across, moved(g.down, 1, along(g.down, g.origin.y), along(g.down, middle.y)))
}

func (g *gestures) release(e event) {
	delete(g.pointers, int(number(e, "pointerId")))
	g.regrip()
}

func (g *gestures) click(e event) {
	action := g.action
	if action == "" { // assistive tools click without a press
		action = actionOf(e)
	}
	if !g.dragged {
		g.do(action)
	}
	g.action, g.dragged = "", false
}

// wheel scrolls a picture that has rows and zooms one that has none. Where it
// would do nothing, the page scrolls as usual.
func (g *gestures) wheel(e event) {
	delta := point{number(e, "deltaX"), number(e, "deltaY")}
	if number(e, "deltaMode") != 0 { // in lines
		delta = point{delta.x * rowHeight, delta.y * rowHeight}
	}
	if e.Get("shiftKey").Bool() && delta.x == 0 {
		delta = point{x: delta.y}
	}
	across, down := g.currentWindow()
	switch {
	case e.Get("ctrlKey").Bool() && across.MinSpan == 0: // the browser's own zoom
		return
	case math.Abs(delta.x) > math.Abs(delta.y) && canScroll(across, delta.x):
		g.setWindow(scrolled(across, &g.wheelSlack.x, delta.x), down)
	case canScroll(down, delta.y):
		g.setWindow(across, scrolled(down, &g.wheelSlack.y, delta.y))
	case across.MinSpan > 0 && (delta.y < 0 && across.Span > across.MinSpan || delta.y > 0 && across.Span < across.Total):
		g.zoom(math.Exp(delta.y/250), along(across, g.pointOf(e).x))
	default:
		return
	}
	e.PreventDefault()
}
