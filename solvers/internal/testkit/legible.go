package testkit

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
)

var textPattern = regexp.MustCompile(`<text(?: class="([^"]*)")? x="([^"]*)" y="([^"]*)" font-size="([^"]*)">([^<]*)<`)

// ExpectLegible fails the test if a text is smaller than least, covers another, or
// leaves the screen. It is for pictures without layers, and guesses at widths.
func ExpectLegible(t testing.TB, drawn string, screen problem.Screen, least float64) {
	t.Helper()
	var seen Marks
	for _, match := range textPattern.FindAllStringSubmatch(drawn, -1) {
		m, size := textMark(match)
		if size < least || m.X < 0 || m.Y < 0 || m.Right() > float64(screen.Width) || m.Bottom() > float64(screen.Height) {
			t.Fatalf("%q of size %v is at %v, on a screen of %d by %d", m.Text, size, m.Box, screen.Width, screen.Height)
		}
		for _, other := range seen {
			if m.X < other.Right() && other.X < m.Right() && m.Y < other.Bottom() && other.Y < m.Bottom() {
				t.Fatalf("%q covers %q, on a screen of %d by %d", m.Text, other.Text, screen.Width, screen.Height)
			}
		}
		seen = append(seen, m)
	}
	if len(seen) != strings.Count(drawn, "<text") {
		t.Fatalf("only %d texts could be read in %.300s", len(seen), drawn)
	}
}

func textMark(match []string) (m SVGMark, size float64) {
	x, _ := strconv.ParseFloat(match[2], 64)
	baseline, _ := strconv.ParseFloat(match[3], 64)
	size, _ = strconv.ParseFloat(match[4], 64)
	m = SVGMark{Traits: strings.Fields(match[1]), Text: html.UnescapeString(match[5])}
	m.Box = svg.Around(x, baseline-0.35*size, picture.TextWidth(m.Text, size), size)
	if m.Is("start") {
		m.X = x
	} else if m.Is("end") {
		m.X = x - m.W
	}
	return m, size
}
