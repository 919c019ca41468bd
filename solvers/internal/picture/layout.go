package picture

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
)

// Start returns a canvas for the screen, and the box inside its margin.
// A picture is laid out for a sane size; the page scales it to fit any other.
func Start(screen problem.Screen) (*svg.Canvas, svg.Box) {
	width, height := float64(Clamp(screen.Width, 300, 1600)), float64(Clamp(screen.Height, 380, 900))
	margin := 14.0
	if width < narrow {
		margin = 6
	}
	return svg.New(width, height), svg.Box{W: width, H: height}.Inset(margin)
}

const narrow = 560

// Narrow reports whether a box is as narrow as a phone.
func Narrow(b svg.Box) bool { return b.W < narrow }

// Clamp brings n into the range from low to high; low wins if it is empty.
func Clamp(n, low, high int) int { return max(low, min(n, high)) }

// Window places span of total items on an axis. first is the viewer's choice,
// counted from 1; if it is 0, the window starts at follow instead.
func Window(first, follow, span, total int, start, length float64) problem.Axis {
	if first == 0 {
		first = follow
	}
	span = Clamp(span, 1, total)
	return problem.Axis{
		First: Clamp(first, 1, total-span+1), Span: span, Total: total,
		Start: int(start), Length: int(length),
	}
}

// Scrollbar shows, along a thin box, which part of an axis is in sight, and
// makes that the axis's bar.
func Scrollbar(c *svg.Canvas, track svg.Box, axis *problem.Axis) {
	if axis.Span >= axis.Total {
		return
	}
	axis.Bar = Area(track)
	share := float64(axis.Span) / float64(axis.Total)
	along := float64(axis.First-1) / float64(axis.Total-axis.Span)
	thumb := track
	if track.W > track.H {
		thumb.W = max(16, share*track.W)
		thumb.X += along * (track.W - thumb.W)
	} else {
		thumb.H = max(16, share*track.H)
		thumb.Y += along * (track.H - thumb.H)
	}
	c.Rect("shade", track, 2)
	c.Rect("thumb", thumb, 2)
}

// Area rounds a box to whole pixels.
func Area(b svg.Box) problem.Area {
	return problem.Area{X: int(b.X + 0.5), Y: int(b.Y + 0.5), Width: int(b.W + 0.5), Height: int(b.H + 0.5)}
}

// StepTargets makes a strip that spans the steps from first to last clickable.
func StepTargets(c *svg.Canvas, strip svg.Box, first, last int) {
	Targets(c, strip, last-first+1, func(i int) string { return problem.Action("step", first+i) })
}

// Targets cuts a strip of count items into clickable slices, each with the
// action of the item in its middle.
func Targets(c *svg.Canvas, strip svg.Box, count int, action func(item int) string) {
	slices := min(count, 80)
	width := strip.W / float64(slices)
	c.Layer(strip.X, strip.Y, func() {
		for i := range slices {
			c.Target(svg.Box{X: float64(i) * width, W: width, H: strip.H}, action((2*i+1)*count/(2*slices)))
		}
	})
}

// LabelEvery returns how far apart, in items of the given width, numbers up to
// largest must stand so as not to touch: 1, 2, 5, 10, 20 and so on.
func LabelEvery(itemWidth float64, largest int) int {
	needed := TextWidth(Number(largest), 11) + 8
	for power := 1; ; power *= 10 {
		for _, every := range []int{power, 2 * power, 5 * power} {
			if float64(every)*itemWidth >= needed {
				return every
			}
		}
	}
}

// TextWidth is a safe guess at the width of a label.
func TextWidth(label string, size float64) float64 {
	return 0.62 * size * float64(utf8.RuneCountInString(label))
}

// Fit returns the font size, at most size, at which a label fits a width.
func Fit(label string, size, width float64) float64 {
	return min(size, size*width/max(1, TextWidth(label, size)))
}

// Number writes a number in groups of three, in a way that suits any language.
func Number[T int | int32 | int64](n T) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(int64(n), 10), "-")
	if len(digits) > 4 {
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + "\u202f" + digits[i:]
		}
	}
	if negative {
		return "−" + digits
	}
	return digits
}
