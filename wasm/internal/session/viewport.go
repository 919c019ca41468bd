package session

import (
	"math"

	"ringside/solvers/problem"
)

// Panning and zooming, for any picture that has axes.

// along returns how far along an axis a pixel is, from 0 to 1.
func along(axis problem.Axis, pixel float64) float64 {
	return (pixel - float64(axis.Start)) / float64(max(1, axis.Length))
}

// moved widens a viewport by a factor, and brings the item that was at one point
// along it to another.
func moved(axis problem.Axis, factor, from, to float64) problem.Axis {
	item := float64(axis.First) + from*float64(axis.Span)
	if axis.MinSpan > 0 {
		span := math.Round(float64(axis.Span) * factor)
		axis.Span = min(max(int(span), axis.MinSpan), axis.Total)
	}
	return shifted(axis, int(math.Round(item-to*float64(axis.Span)))-axis.First)
}

func shifted(axis problem.Axis, by int) problem.Axis {
	axis.First = max(1, min(axis.First+by, axis.Total-axis.Span+1))
	return axis
}

// onBar reports whether a point is on an axis's bar, or near enough for a finger.
func onBar(axis problem.Axis, p Point) bool {
	const reach = 8
	bar := axis.Bar
	return bar.Width > 0 && p.X >= float64(bar.X-reach) && p.X <= float64(bar.X+bar.Width+reach) &&
		p.Y >= float64(bar.Y-reach) && p.Y <= float64(bar.Y+bar.Height+reach)
}

// draggedAlongBar moves a viewport with a drag along its bar. It follows the point that was
// pressed or, if the press missed it, its own middle.
func draggedAlongBar(axis problem.Axis, from, to Point) problem.Axis {
	itemAt := func(p Point) float64 {
		bar := axis.Bar
		if bar.Width > bar.Height {
			return 1 + float64(axis.Total)*(p.X-float64(bar.X))/float64(bar.Width)
		}
		return 1 + float64(axis.Total)*(p.Y-float64(bar.Y))/float64(bar.Height)
	}
	held := itemAt(from) - float64(axis.First)
	if held < 0 || held > float64(axis.Span) {
		held = float64(axis.Span) / 2
	}
	return shifted(axis, int(math.Round(itemAt(to)-held))-axis.First)
}

func canScroll(axis problem.Axis, pixels float64) bool {
	return pixels < 0 && axis.First > 1 || pixels > 0 && axis.Total > 0 && axis.First+axis.Span <= axis.Total
}

// scrolled moves a viewport by whole items, and leaves the rest in remainder.
func scrolled(axis problem.Axis, remainder *float64, pixels float64) problem.Axis {
	items, rest := math.Modf(*remainder + pixels*float64(axis.Span)/float64(axis.Length))
	*remainder = rest
	return shifted(axis, int(items))
}

// viewport is the part of each axis that the frame shows, with any change that is still being drawn.
func (s *Session) viewport() (across, down problem.Axis) {
	frame, view := s.state.Picture.Value.Frame, s.state.View
	across, down = frame.Across, frame.Down
	if view.Span > 0 && across.MinSpan > 0 {
		across.Span = min(max(view.Span, across.MinSpan), across.Total)
	}
	if view.X > 0 {
		across = shifted(across, view.X-across.First)
	}
	if view.Y > 0 {
		down = shifted(down, view.Y-down.First)
	}
	return across, down
}

func (s *Session) setViewport(across, down problem.Axis) {
	view := s.state.View
	if across.Total > 0 {
		view.X = across.First
	}
	if across.MinSpan > 0 && (view.Span > 0 || across.Span != s.state.Picture.Value.Frame.Across.Span) {
		view.Span = across.Span
	}
	if down.Total > 0 {
		view.Y = down.First
	}
	if view != s.state.View && s.state.Picture.Current {
		s.setView(view)
		s.publish()
	}
}

func showsSubject(axis problem.Axis) bool {
	return axis.Subject >= axis.First && axis.Subject < axis.First+axis.Span
}

// Zoom widens the viewport by a factor. It stays with its subject if that is in
// sight, and else keeps its middle.
func (s *Session) Zoom(factor float64) {
	across, _ := s.viewport()
	if view := s.state.View; view.X > 0 && !showsSubject(across) {
		s.zoomAround(factor, 0.5)
	} else if across.MinSpan > 0 && s.state.Picture.Current {
		view.X, view.Span = 0, zoomed(across, factor, 0.5).Span
		s.setView(view)
		s.publish()
	}
}

// ZoomOut shows all that there is.
func (s *Session) ZoomOut() { s.Zoom(float64(s.state.Picture.Value.Frame.Across.Total)) }

func (s *Session) zoomAround(factor, around float64) {
	if across, down := s.viewport(); across.MinSpan > 0 {
		s.setViewport(zoomed(across, factor, around), down)
	}
}

// zoomed changes a viewport by one item at least.
func zoomed(axis problem.Axis, factor, around float64) problem.Axis {
	if least := 1 / float64(axis.Span); math.Abs(factor-1) < least {
		factor = 1 + math.Copysign(least, factor-1)
	}
	return moved(axis, factor, around, around)
}

// pan moves the viewport by a third of itself.
func (s *Session) pan(way direction) {
	across, down := s.viewport()
	s.setViewport(shifted(across, way.right*max(1, across.Span/3)), shifted(down, way.down*max(1, down.Span/3)))
}
