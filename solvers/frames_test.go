package solvers_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// The page has room for this many controls.
const mostButtons, mostFields = 6, 3

var catalogues = func() (all []*text.Catalogue) {
	for _, code := range text.Languages() {
		all = append(all, solvers.Catalogue(code))
	}
	return all
}()

func checkSaid(t *testing.T, messages ...text.Message) {
	t.Helper()
	for _, words := range catalogues {
		for _, m := range messages {
			if said := words.Say(m); said == "" || strings.Contains(said, "⟦") {
				t.Fatalf("%s in %s is %q", m.Key, words.Language(), said)
			}
		}
	}
}

// draw checks all that must hold for any frame, and returns it with its actions.
func draw(t *testing.T, solved checker.Solved, view problem.View, screen problem.Screen) (frame problem.Frame, actions []string) {
	t.Helper()
	failed := true
	defer func() {
		if failed {
			t.Logf("drawing %.80q as %.200q on %d×%d", solved.Case.Text(), fmt.Sprintf("%+v", view), screen.Width, screen.Height)
		}
	}()
	frame = solved.Scene.Draw(view, screen)
	picture := testkit.ParseSVG(t, frame.SVG)
	if picture.Elements > problem.MaxElements || len(frame.Buttons) > mostButtons || len(frame.Fields) > mostFields || len(frame.Legend) == 0 {
		t.Fatalf("%d elements, %d buttons, %d fields, %d legend items", picture.Elements, len(frame.Buttons), len(frame.Fields), len(frame.Legend))
	}
	if want := max(0, min(view.Step, solved.Case.Layout().Steps)); frame.Step != want || strings.Contains(frame.SVG, "⟦") {
		t.Fatalf("step %d instead of %d, or a missing text among %q", frame.Step, want, picture.Texts())
	}
	for _, axis := range []problem.Axis{frame.Across, frame.Down} {
		if axis.Total > 0 && (axis.First < 1 || axis.Span < 1 || axis.First+axis.Span-1 > axis.Total || axis.Length < 1) {
			t.Fatalf("the axis %+v is out of range", axis)
		}
	}
	said, actions := append(slices.Clone(frame.Notes), frame.Caption), picture.Actions
	if frame.Beats > 0 {
		said = append(said, frame.BeatName)
	}
	for _, item := range frame.Legend {
		said = append(said, item.Label)
	}
	for _, button := range frame.Buttons {
		said = append(said, button.Label)
		if button.Action != "" {
			actions = append(actions, button.Action)
		}
	}
	for _, field := range frame.Fields {
		said, actions = append(said, field.Label), append(actions, field.Action+strconv.Itoa(field.Max))
	}
	checkSaid(t, said...)
	failed = false
	return frame, actions
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func TestShuffledSeeksGiveIdenticalFrames(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		r := rand.New(rand.NewPCG(1, 2))
		for _, input := range smallInputs(t, p) {
			sought := testkit.Solve(t, input)
			layout := sought.Case.Layout()
			for range 3 * layout.Steps {
				view := problem.View{Name: pick(r, p.Views...), Step: r.IntN(layout.Steps + 1), Beat: r.IntN(3), Root: r.IntN(9)}
				if r.IntN(4) == 0 {
					sought.Scene.Explain(layout.Steps, "?")
					sought.Scene.Edit("1")
				}
				if !reflect.DeepEqual(sought.Scene.Draw(view, testkit.Desktop), testkit.Solve(t, input).Scene.Draw(view, testkit.Desktop)) {
					t.Fatalf("%q: %+v depends on the frames before it", input, view)
				}
			}
		}
	})
}

func TestWildViewsOfDegenerateInputs(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		r := rand.New(rand.NewPCG(3, 4))
		wild := func() int {
			return pick(r, 0, 0, 0, 1, 2, 3, 7, 20, -1, -9, 1_000_000, 1<<52, math.MaxInt, math.MinInt)
		}
		for _, input := range append(degenerateInputs(t, p), smallInputs(t, p)...) {
			solved := testkit.Solve(t, input)
			from, to := solved.Case.Layout().Piece(solved.Case.Layout().Steps)
			for range 16 {
				view := problem.View{
					Name: pick(r, append([]string{"", "<nope>"}, p.Views...)...),
					Step: wild(), Beat: wild(), X: wild(), Y: wild(), Span: wild(), Focus: wild(), Root: wild(),
					Attempt: pick(r, "", string(solved.Answer[from:to]), `"><script>alert(1)</script>`, "\x00\xff\uffff", "{x}", strings.Repeat("P", 5000)),
				}
				screen := problem.Screen{Width: pick(r, wild(), 300, 559, 900), Height: pick(r, wild(), 380, 600), Words: pick(r, catalogues...)}
				if frame, _ := draw(t, solved, view, screen); strings.Contains(frame.SVG, "<script") {
					t.Fatalf("%q: the attempt became markup", input)
				}
			}
		}
	})
}

func TestEveryOfferedActionWorks(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		r := rand.New(rand.NewPCG(5, 6))
		for _, name := range p.Views {
			for _, size := range []int{6, 200} {
				solved := testkit.Solve(t, testkit.Generate(t, p, p.Shapes[0].Name, 1, sizesAt(p, func(problem.Limit) int { return size })))
				view := problem.View{Name: name, Step: size / 2}
				for range 40 {
					frame, actions := draw(t, solved, view, pick(r, testkit.Desktop, testkit.Phone))
					for _, item := range frame.Legend[:r.IntN(len(frame.Legend)+1)] {
						testkit.ParseSVG(t, item.Swatch)
					}
					action := pick(r, append(actions, problem.Action("step", frame.Step+1))...)
					if command, isEdit := strings.CutPrefix(action, problem.EditAction); !isEdit {
						view = view.Apply(action)
					} else if edited, result := view.Edited(solved.Scene, command); edited == nil {
						t.Fatalf("%q offers %q and then refuses it", solved.Case.Text(), action)
					} else {
						solved, view = testkit.Solve(t, string(edited.Text())), result
					}
				}
			}
		}
	})
}

// The densest frames come from inputs that just fill the screen, so the sizes
// climb from there to those of the presets.
func TestLargeInputsStayWithinTheElementBudget(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		var all []problem.Sizes
		for _, size := range []int{31, 80, 115, 350, 2000} {
			all = append(all, sizesAt(p, func(problem.Limit) int { return size }))
		}
		for _, preset := range p.Presets[1:] {
			all = append(all, preset.Sizes)
		}
		for _, sizes := range all {
			solved := testkit.Solve(t, testkit.Generate(t, p, p.Shapes[0].Name, 1, sizes))
			steps := solved.Case.Layout().Steps
			from, to := solved.Case.Layout().Piece(steps)
			for _, name := range p.Views {
				for _, view := range []problem.View{{}, {Step: steps / 2, Span: 117}, {Step: steps, Span: 350, Beat: 300}, {Step: steps, Span: math.MaxInt}} {
					view.Name, view.Attempt = name, string(solved.Answer[from:to])
					draw(t, solved, view, problem.Screen{Width: 8000, Height: 5000, Words: testkit.English})
				}
				draw(t, solved, problem.View{Name: name, Step: steps}, problem.Screen{Words: testkit.English})
			}
		}
	})
}

func TestInputsAtOurOwnLimitsAreReadAndDrawn(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		for largest := range sizesAt(p, func(problem.Limit) int { return 0 }) {
			solved := testkit.Solve(t, testkit.Generate(t, p, p.Shapes[0].Name, 1, sizesAt(p, func(limit problem.Limit) int {
				if limit.Name == largest {
					return limit.Ours.Max
				}
				return limit.Judge.Min
			})))
			for _, name := range p.Views {
				draw(t, solved, problem.View{Name: name, Step: math.MaxInt}, testkit.Phone)
			}
		}
	})
}
