package joi_test

import (
	"fmt"
	"strings"
	"testing"

	"ringside/solvers/internal/teach"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/lesson"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

func TestTheLessonComparesEachKeyAsTheTwinDoes(t *testing.T) {
	for _, keys := range append(someKeys(t, 3, 5), "oooo") {
		c, twin, screen := testkit.Read(t, inputOf(keys)).Case, screens(keys), testkit.Desktop
		l, steps := lesson.New(c), c.(teach.Provider).Script().Run()
		screen.Words = l.Catalogue("en")
		// shown reads the screen, and the row in the picture's middle.
		shown := func(step, beat int) (text.Message, []string) {
			frame, _ := l.Draw(problem.View{Step: step, Beat: beat}, screen)
			marks := testkit.ParseSVG(t, frame.SVG).Marks
			middle := marks.Where(func(m testkit.SVGMark) bool { return m.Y > 270 && m.Y < 370 && !m.Is("muted") })
			return frame.Caption, []string{marks.In(marks.With("panel")[0].Box).Read(""), middle.Sorted().Read("")}
		}
		for step := 1; step <= len(keys); step++ {
			before, after, key := twin[step-1], twin[step], keys[step-1:step]
			last, outcome, sign, mark := before[max(0, step-2):], "differs", "≠", "add"
			switch {
			case after != before+key:
				outcome, sign, mark = "pairs", "=", "pair"
			case last == "":
				outcome = "empty"
			case strings.EqualFold(last, key):
				outcome = "capital"
			}
			where := fmt.Sprintf("%s, key %d", keys, step)
			caption, got := shown(step, 2)
			testkit.Expect(t, where, testkit.Says(caption, "joi.lesson.compare."+outcome, "key", key, "last", last), "")
			testkit.Expect(t, where+", compared", got, []string{before, last + sign + key})
			_, got = shown(step, 3)
			testkit.Expect(t, where+", written", []string{got[0], steps[step].Beats[2].Mark}, []string{after, mark})
		}
		_, got := shown(len(keys), 4)
		testkit.Expect(t, "the answer to "+keys, got, []string{twin[len(keys)], twin[len(keys)]})
	}
}

func TestTheLessonIsLegibleAndKeepsTheKeyInSightUpToItsLimit(t *testing.T) {
	keys := generate(t, "random", 1, 101)
	if testkit.Read(t, inputOf(keys)).Case.(teach.Provider).Script().Run != nil {
		t.Error("101 keys are over the limit, but taught")
	}
	l := lesson.New(testkit.Read(t, inputOf(keys[:100])).Case)
	var catalogues []*text.Catalogue
	for _, language := range text.Languages() {
		catalogues = append(catalogues, l.Catalogue(language))
	}
	for i, screen := range []problem.Screen{{Width: 300, Height: 380}, {Width: 640, Height: 380}, {Width: 1600, Height: 900}} {
		for step := range 101 {
			screen.Words = catalogues[(i+step)%len(catalogues)]
			for _, beat := range []int{2, 4} {
				frame, _ := l.Draw(problem.View{Step: step, Beat: beat}, screen)
				testkit.ExpectLegible(t, frame.SVG, screen, 11)
				for key := max(1, step-1); key <= step && beat == 2; key++ {
					if !strings.Contains(frame.SVG, `"`+problem.Action("step", key)+`"`) {
						t.Fatalf("key %d is out of sight at step %d", key, step)
					}
				}
			}
		}
	}
}
