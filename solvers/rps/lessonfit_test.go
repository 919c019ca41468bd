package rps_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/lesson"
	"ringside/solvers/problem"
	"ringside/solvers/rps"
)

// crowd has n lists, of which some are different.
func crowd(n, different int, win, draw int64) string {
	lists := strings.Fields("PPPPPP PPRSSS PSSSRR RPPSRS RRSSPP SPSPSP SSSSSS SRRRRR RRRRRR PRPRPR RSRSRS")[:different]
	return naive{6, win, draw, append(lists, strings.Fields(strings.Repeat("PPPPPP ", n-different))...)}.String()
}

func TestLessonStatesItsLimit(t *testing.T) {
	for input, want := range map[string][]any{
		crowd(100, 1, 2, 1):      {"size", "lists", 99, "n", 100, "k", 6},
		"1 7 2 1\nPPPPPPP\n":     {"size", "rounds", 6, "n", 1, "k", 7},
		"1 1 2 -1000000000\nP\n": {"points", "most", 1000, "draw", -1000000000},
		"1 1 1001 0\nP\n":        {"points", "win", 1001},
		crowd(11, 11, 2, 1):      {"different", "most", 10, "different", 11},
	} {
		frame, _ := lesson.New(testkit.Read(t, input).Case).Draw(problem.View{}, testkit.Phone)
		if complaint := testkit.Says(frame.Caption, "rps.lesson.limit."+want[0].(string), want[1:]...); complaint != "" || frame.SVG != "" {
			t.Errorf("%.40q: %s", input, complaint)
		}
	}
}

var fontSize = regexp.MustCompile(`font-size="([0-9.]+)"`)

func overlap(a, b svg.Box) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

// faultOfFit names a text that is too small, or a text or card that is clipped or covered.
func faultOfFit(t *testing.T, frame problem.Frame, screen problem.Screen, smallest float64) string {
	marks := testkit.ParseSVG(t, frame.SVG).Marks
	texts := marks.With("text")
	for i, written := range fontSize.FindAllStringSubmatch(frame.SVG, -1) {
		size, _ := strconv.ParseFloat(written[1], 64)
		m := &texts[i]
		isToken := m.Is("code") && size >= 10 // as in the other views
		if size < smallest && !isToken || strings.Contains(m.Text, "⟦") {
			return m.Text + " at " + written[1] + " px"
		}
		m.Box = svg.Around(m.X, m.Y, picture.TextWidth(m.Text, size), size)
		if m.Is("start") {
			m.X += m.W / 2
		} else if m.Is("end") {
			m.X -= m.W / 2
		}
	}
	boxes := marks.With("rect -band -ring").Where(func(m testkit.SVGMark) bool {
		return m.Is("node plate") || m.Is("theirs") || m.Is("hers") || m.Is("working panel")
	})
	for _, kind := range []testkit.Marks{texts, boxes} {
		for i, m := range kind {
			if m.X < 0 || m.Y < 0 || m.Right() > float64(screen.Width) || m.Bottom() > float64(screen.Height) {
				return "clipped: " + m.Text
			}
			for _, other := range kind[:i] {
				if overlap(m.Inset(0.2), other.Inset(0.2)) {
					return "overlap: " + m.Text + " and " + other.Text
				}
			}
		}
	}
	return ""
}

func TestLessonFitsItsRoom(t *testing.T) {
	for input, smallest := range map[string]float64{
		"0 6 -1000 1\n":              11,
		rps.Problem.Samples[0].Input: 11,
		rps.Problem.Samples[1].Input: 11,
		crowd(12, 8, 7, 8):           10,
		crowd(9, 6, -1000, -999):     10,
		crowd(99, 4, -1000, -1000):   9,
	} {
		l, last := lesson.New(testkit.Read(t, input).Case), len(newNaive(input).lists)
		for i, size := range [][2]int{{300, 380}, {300, 380}, {300, 380}, {330, 480}, {600, 380}, {1600, 900}} {
			// Finnish has the longest words, and gets every beat; the others get some.
			screen := problem.Screen{Width: size[0], Height: size[1], Words: l.Catalogue([]string{"fi", "ro", "en"}[i%3])}
			for beat, beats := 0, 0; beat <= beats; beat += 1 + i {
				frame, _ := l.Draw(problem.View{Step: last, Beat: beat}, screen)
				beats = frame.Beats
				if fault := faultOfFit(t, frame, screen, smallest); fault != "" {
					t.Errorf("%.20q, beat %d, %v in %s: %s", input, beat, size, screen.Words.Language(), fault)
					break
				}
			}
		}
	}
}

func TestAWideLessonFitsALaptop(t *testing.T) {
	for _, input := range []string{crowd(10, 10, 2, 1), crowd(10, 10, -999, 1000), crowd(99, 10, -1000, -1000)} {
		l := lesson.New(testkit.Read(t, input).Case)
		for _, size := range [][2]int{{620, 388}, {900, 380}, {1600, 900}} {
			screen := problem.Screen{Width: size[0], Height: size[1], Words: l.Catalogue("fi")}
			frame, _ := l.Draw(problem.View{Step: 99}, screen)
			if fault := faultOfFit(t, frame, screen, 9); fault != "" || frame.SVG == "" {
				t.Errorf("%.20q, %v: %s", input, size, fault)
			}
		}
	}
}
