package testkit

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
)

// SVGMark is one thing that a picture shows, where the viewer sees it.
type SVGMark struct {
	svg.Box // a text's or an icon's is a point
	// Traits holds its tag, an icon's name, and its own and its groups' classes.
	Traits []string
	Text   string
	Action string  // its own, or that of the innermost group that has one
	Points []Point // where each stroke of a path ends
}

// Point is a place in a picture.
type Point struct{ X, Y float64 }

// Marks are in the order they are drawn, unless a method says otherwise.
type Marks []SVGMark

// Is reports whether a mark has all the traits in a list such as "rect ring -dashed",
// but none that follows a minus.
func (m SVGMark) Is(traits string) bool {
	for trait := range strings.FieldsSeq(traits) {
		name, unwanted := strings.CutPrefix(trait, "-")
		if slices.Contains(m.Traits, name) == unwanted {
			return false
		}
	}
	return true
}

// Where keeps the marks that pass a test.
func (marks Marks) Where(keep func(SVGMark) bool) (kept Marks) {
	for _, m := range marks {
		if keep(m) {
			kept = append(kept, m)
		}
	}
	return kept
}

// With keeps the marks that have the traits, as Is reads them.
func (marks Marks) With(traits string) Marks {
	return marks.Where(func(m SVGMark) bool { return m.Is(traits) })
}

// Doing keeps the marks whose action starts with a prefix.
func (marks Marks) Doing(prefix string) Marks {
	return marks.Where(func(m SVGMark) bool { return strings.HasPrefix(m.Action, prefix) })
}

// In keeps the marks whose middle is in a box.
func (marks Marks) In(b svg.Box) Marks {
	return marks.Where(func(m SVGMark) bool {
		return m.MidX() >= b.X && m.MidX() <= b.Right() && m.MidY() >= b.Y && m.MidY() <= b.Bottom()
	})
}

// Level keeps the marks whose middle is at a height, from left to right.
func (marks Marks) Level(y float64) Marks {
	return marks.Where(func(m SVGMark) bool { return Near(m.MidY(), y) }).Sorted()
}

// Sorted puts marks in reading order.
func (marks Marks) Sorted() Marks {
	return slices.SortedStableFunc(slices.Values(marks), func(a, b SVGMark) int {
		if Near(a.MidY(), b.MidY()) {
			return cmp.Compare(a.MidX(), b.MidX())
		}
		return cmp.Compare(a.MidY(), b.MidY())
	})
}

// Read joins the marks' texts, with numbers written as strconv would.
func (marks Marks) Read(separator string) string {
	var texts []string
	for _, m := range marks.With("text") {
		texts = append(texts, plainNumbers.Replace(m.Text))
	}
	return strings.Join(texts, separator)
}

// Near allows for rounding.
func Near(a, b float64) bool { return math.Abs(a-b) < 1 }

// Expect fails the test unless two values print alike.
func Expect(t testing.TB, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Legend writes a line for each item: its key, and the traits and texts of its swatch.
func Legend(t testing.TB, frame problem.Frame) (lines string) {
	for _, item := range frame.Legend {
		var marks []string
		for _, m := range ParseSVG(t, item.Swatch).Marks {
			marks = append(marks, strings.TrimSpace(strings.Join(m.Traits, " ")+" "+m.Text))
		}
		lines += "\n" + item.Label.Key + ": " + strings.Join(marks, ", ")
	}
	return lines
}

var iconNames = map[string]string{
	picture.Crown: "crown", picture.Person: "person", picture.Star: "star", picture.Arrow: "arrow",
	picture.Tick: "tick", picture.Cross: "cross", picture.Equal: "equal",
}

var strokePattern = regexp.MustCompile(`[A-Z][^A-Z]*`)

func numbersIn(s string) (numbers []float64) {
	for written := range strings.FieldsFuncSeq(s, func(c rune) bool { return c < '-' || c > '9' }) {
		number, _ := strconv.ParseFloat(written, 64)
		numbers = append(numbers, number)
	}
	return numbers
}

// markOf places an element within its parent. A group's box is its origin.
func markOf(tag string, attributes map[string]string, parent SVGMark) SVGMark {
	number := func(name string) float64 {
		value, _ := strconv.ParseFloat(attributes[name], 64)
		return value
	}
	m := SVGMark{Box: parent.Box, Traits: slices.Clone(parent.Traits), Action: cmp.Or(attributes["data-do"], parent.Action)}
	if tag == "svg" {
		return m
	}
	if name := cmp.Or(iconNames[attributes["d"]], tag); name != "g" {
		m.Traits = append(m.Traits, name)
	}
	m.Traits = append(m.Traits, strings.Fields(attributes["class"])...)
	switch transform := append(numbersIn(attributes["transform"]), 0, 0, 0); {
	case tag == "g" || m.Is("icon"):
		m.X, m.Y = m.X+transform[0]+12*transform[2], m.Y+transform[1]+12*transform[2]
	case tag == "circle":
		m.Box = svg.Around(m.X+number("cx"), m.Y+number("cy"), 2*number("r"), 2*number("r"))
	case tag == "path":
		m.trace(attributes["d"])
	default:
		m.Box = svg.Box{X: m.X + number("x"), Y: m.Y + number("y") - 0.35*number("font-size"), W: number("width"), H: number("height")}
	}
	return m
}

// trace reads a path's points, and makes the mark's box the one around them.
func (m *SVGMark) trace(data string) {
	var at Point
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, stroke := range strokePattern.FindAllString(data, -1) {
		switch numbers := numbersIn(stroke); stroke[0] {
		case 'Z':
			continue
		case 'H':
			at.X = m.X + numbers[0]
		case 'V':
			at.Y = m.Y + numbers[0]
		default:
			at = Point{m.X + numbers[len(numbers)-2], m.Y + numbers[len(numbers)-1]}
		}
		m.Points = append(m.Points, at)
		low, high = Point{min(low.X, at.X), min(low.Y, at.Y)}, Point{max(high.X, at.X), max(high.Y, at.Y)}
	}
	m.Box = svg.Box{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}
