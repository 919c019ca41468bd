package session

import (
	"math"

	"ringside/solvers/problem"
)

// Point is a place in the picture, or a distance, in pixels.
type Point struct{ X, Y float64 }

// Gestures turns the mouse and fingers on the picture into pans, zooms and clicks.
type Gestures struct {
	session  *Session
	pointers map[int]Point // those that are down
	// Where the drag or pinch began, and the viewport at that time.
	origin       Point
	originSpread float64
	across, down problem.Axis
	dragged      bool
	// action is that of the shape under the press. It is taken then, because a
	// new frame may replace the shape before the click.
	action         string
	wheelRemainder Point // scrolling that has not yet added up to a whole item
}

// Gestures returns a tracker of pointers that acts on this session.
func (s *Session) Gestures() *Gestures { return &Gestures{session: s, pointers: map[int]Point{}} }

// centre returns the middle of the pointers, and how far they are from it.
func (g *Gestures) centre() (middle Point, spread float64) {
	count := float64(len(g.pointers))
	for _, p := range g.pointers {
		middle = Point{middle.X + p.X/count, middle.Y + p.Y/count}
	}
	for _, p := range g.pointers {
		spread += math.Hypot(p.X-middle.X, p.Y-middle.Y)
	}
	return middle, spread
}

func (g *Gestures) restart() {
	g.origin, g.originSpread = g.centre()
	g.across, g.down = g.session.viewport()
}

// Press takes the action of the shape under the pointer. The first begins a gesture.
func (g *Gestures) Press(id int, at Point, first bool, action string) {
	if first {
		clear(g.pointers)
		g.dragged, g.action = false, action
	}
	g.pointers[id] = g.session.inPicture(at)
	g.restart()
}

// Holds reports whether a pointer is down.
func (g *Gestures) Holds(id int) bool {
	_, isDown := g.pointers[id]
	return isDown
}

// Move takes a pointer that is down.
func (g *Gestures) Move(id int, at Point) {
	const dragThreshold = 6
	g.pointers[id] = g.session.inPicture(at)
	middle, spread := g.centre()
	g.dragged = g.dragged || spread > 0 || math.Hypot(middle.X-g.origin.X, middle.Y-g.origin.Y) > dragThreshold
	switch {
	case !g.dragged:
	case spread == 0 && onBar(g.across, g.origin):
		g.session.setViewport(draggedAlongBar(g.across, g.origin, middle), g.down)
	case spread == 0 && onBar(g.down, g.origin):
		g.session.setViewport(g.across, draggedAlongBar(g.down, g.origin, middle))
	default:
		factor := 1.0
		if spread > 0 && g.originSpread > 0 {
			factor = g.originSpread / spread
		}
		across := moved(g.across, factor, along(g.across, g.origin.X), along(g.across, middle.X))
		g.session.setViewport(across, moved(g.down, 1, along(g.down, g.origin.Y), along(g.down, middle.Y)))
	}
}

// Release lets the other pointers go on from where they are.
func (g *Gestures) Release(id int) {
	delete(g.pointers, id)
	g.restart()
}

// Click ends a gesture. Its action counts only if there was no press, as with assistive tools.
func (g *Gestures) Click(action string) {
	if g.action != "" {
		action = g.action
	}
	if !g.dragged {
		g.session.Do(action)
	}
	g.action, g.dragged = "", false
}

// Wheel scrolls a picture that has rows and zooms one that has none. It reports
// whether it did either: if not, the page should scroll or zoom as usual.
func (g *Gestures) Wheel(at, delta Point, withCtrl bool) (taken bool) {
	s := g.session
	across, down := s.viewport()
	switch {
	case withCtrl && across.MinSpan == 0:
		return false
	case math.Abs(delta.X) > math.Abs(delta.Y) && canScroll(across, delta.X):
		s.setViewport(scrolled(across, &g.wheelRemainder.X, delta.X), down)
	case canScroll(down, delta.Y):
		s.setViewport(across, scrolled(down, &g.wheelRemainder.Y, delta.Y))
	case across.MinSpan > 0 && (delta.Y < 0 && across.Span > across.MinSpan || delta.Y > 0 && across.Span < across.Total):
		s.zoomAround(math.Exp(delta.Y/250), along(across, s.inPicture(at).X))
	default:
		return false
	}
	return true
}
