package solvers_test

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/teach"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/lesson"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

func eachLesson(t *testing.T, test func(t *testing.T, p *problem.Problem)) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		if teaches := lessonOn(t, p.Samples[0].Input) != nil; teaches != (len(p.LessonSamples) > 0) {
			t.Fatalf("a lesson and its samples go together, but there are %d samples", len(p.LessonSamples))
		} else if teaches {
			test(t, p)
		}
	})
}

func readFile(t *testing.T, path ...string) string {
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func lessonOn(t *testing.T, input string) *lesson.Lesson {
	return lesson.New(testkit.Read(t, input).Case)
}

func scriptOn(t *testing.T, input string) teach.Script {
	return testkit.Read(t, input).Case.(teach.Provider).Script()
}

// taughtInputs are those that a lesson must never refuse.
func taughtInputs(p *problem.Problem) []string {
	inputs := slices.Clone(p.LessonSamples)
	for _, sample := range p.Samples {
		inputs = append(inputs, sample.Input)
	}
	return inputs
}

func TestEveryBeatHasAPictureASentenceAndALine(t *testing.T) {
	eachLesson(t, func(t *testing.T, p *problem.Problem) {
		for i, input := range slices.Concat(taughtInputs(p), degenerateInputs(t, p)) {
			l, layout := lessonOn(t, input), testkit.Read(t, input).Case.Layout()
			screen := []problem.Screen{testkit.Desktop, testkit.Phone}[i%2]
			screen.Words = l.Catalogue(text.Languages()[i%len(text.Languages())])
			for step := range layout.Steps + 1 {
				for beat, beats := 0, 1; beat <= beats; beat++ {
					frame, listings := l.Draw(problem.View{Step: step, Beat: beat}, screen)
					beats = frame.Beats
					if beats == 0 || frame.Step != step || testkit.ParseSVG(t, frame.SVG).Elements > problem.MaxElements {
						t.Fatalf("%q, step %d: step %d has %d beats", input, step, frame.Step, beats)
					}
					if said := wordsOf(frame, screen.Words); strings.Contains(said, "⟦") {
						t.Fatalf("%q, step %d, beat %d lacks a text: %.40s", input, step, beat, said[strings.Index(said, "⟦"):])
					}
					if slices.ContainsFunc(listings, func(l lesson.Listing) bool { return l.Line == 0 }) || len(listings) != 3 {
						t.Fatalf("%q, step %d, beat %d is not on one line of each of three listings", input, step, beat)
					}
				}
			}
		}
	})
}

func wordsOf(frame problem.Frame, words *text.Catalogue) string {
	said := frame.SVG + words.Say(frame.Caption) + words.Say(frame.BeatName)
	for _, note := range frame.Notes {
		said += words.Say(note)
	}
	for _, item := range frame.Legend {
		said += words.Say(item.Label)
	}
	return said
}

func TestALessonClampsAWildView(t *testing.T) {
	eachLesson(t, func(t *testing.T, p *problem.Problem) {
		l := lessonOn(t, p.LessonSamples[0])
		screen := problem.Screen{Words: l.Catalogue("en")}
		draw := func(step, beat int) problem.Frame {
			frame, _ := l.Draw(problem.View{Step: step, Beat: beat}, screen)
			return frame
		}
		last := draw(math.MaxInt, math.MaxInt)
		if !reflect.DeepEqual(last, draw(last.Step, last.Beats)) || !reflect.DeepEqual(draw(-5, -5), draw(0, 0)) {
			t.Error("a view that is out of range is not the nearest")
		}
	})
}

func TestALessonStatesItsLimitAndKeepsItsListings(t *testing.T) {
	eachLesson(t, func(t *testing.T, p *problem.Problem) {
		l := lessonOn(t, testkit.Generate(t, p, p.Shapes[0].Name, 1, sizesAt(p, func(problem.Limit) int { return 500 })))
		for _, language := range text.Languages() {
			words := l.Catalogue(language)
			frame, listings := l.Draw(problem.View{Step: 3}, problem.Screen{Words: words})
			said := words.Say(frame.Caption)
			if frame.SVG != "" || frame.Beats > 0 || len(listings) != 3 || listings[0].Line != 0 || !strings.Contains(said, "500") || strings.Contains(said, "⟦") {
				t.Errorf("%d beats and %d listings, with %q", frame.Beats, len(listings), said)
			}
		}
	})
}

func TestTheGoListingIsThePlainSolutionWithoutItsWatcher(t *testing.T) {
	eachLesson(t, func(t *testing.T, p *problem.Problem) {
		file := readFile(t, p.ID, "solve.go")
		i := slices.IndexFunc(scriptOn(t, p.LessonSamples[0]).Listings, func(l teach.Solution) bool { return l.Extension == ".go" })
		if listed := scriptOn(t, p.LessonSamples[0]).Listings[i].Source; listed != teach.WithoutWatcher(file) || strings.Contains(listed, "watch") || !strings.Contains(listed, "func ") {
			t.Errorf("the listing is:\n%s", listed)
		}
	})
}

func TestALessonTakesEverySmallTestOfTheGenerator(t *testing.T) {
	eachLesson(t, func(t *testing.T, p *problem.Problem) {
		for _, shape := range p.Shapes {
			for seed := range uint64(10) {
				if script := scriptOn(t, testkit.Generate(t, p, shape.Name, seed, p.Presets[0].Sizes)); script.Run == nil {
					t.Errorf("%s with the seed %d is refused: %v", shape.Name, seed, script.Limit)
				}
			}
		}
	})
}
