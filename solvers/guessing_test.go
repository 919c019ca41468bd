package solvers_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

// eachGuess visits steps of inputs whose answers fit the screen, and of some whose answers do not.
// It also gives a variant of the input, with other letters after that step.
func eachGuess(t *testing.T, check func(t *testing.T, p *problem.Problem, input, variant string, step int, screen problem.Screen)) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		others := strings.NewReplacer(p.InputLetters[:1], p.InputLetters[1:2], p.InputLetters[len(p.InputLetters)-1:], p.InputLetters[1:2])
		for _, size := range []int{5, 12, 450} {
			for seed, shape := range p.Shapes[:min(4, len(p.Shapes))] {
				input := testkit.Generate(t, p, shape.Name, uint64(seed), sizesAt(p, func(problem.Limit) int { return size }))
				for i, step := range []int{0, 1, size / 2, size - 1} {
					step = min(step, testkit.Read(t, input).Case.Layout().Steps)
					_, end := testkit.Read(t, input).StepRange(step)
					screen := []problem.Screen{testkit.Desktop, testkit.Phone}[(i+seed)%2]
					screen.Guessing = true
					check(t, p, input, input[:end]+others.Replace(input[end:]), step, screen)
				}
			}
		}
	})
}

func TestAGuesserIsOfferedNoEditAndNoLaterStep(t *testing.T) {
	eachGuess(t, func(t *testing.T, p *problem.Problem, input, _ string, step int, screen problem.Screen) {
		for _, name := range p.Views {
			view := problem.View{Name: name, Step: step}
			frame, actions := draw(t, testkit.Solve(t, input), view, screen)
			testkit.Expect(t, "the keys", frame.Keys, "")
			for _, action := range actions {
				if strings.HasPrefix(action, problem.EditAction) || view.Apply(action).Step > step {
					t.Fatalf("%.80q offers %q in %+v", input, action, view)
				}
			}
			for _, item := range frame.Legend {
				if said := testkit.English.Say(item.Label); strings.Contains(said, "to try") || strings.Contains(said, "type") {
					t.Fatalf("the legend of %s says %q", name, said)
				}
			}
		}
	})
}

// A picture may show input that is yet to come, in the class "ahead".
func TestAGuessersFrameDoesNotDependOnLaterSteps(t *testing.T) {
	eachGuess(t, func(t *testing.T, _ *problem.Problem, input, variant string, step int, screen problem.Screen) {
		seen := func(input string) problem.Frame {
			frame := testkit.Solve(t, input).Scene.Draw(problem.View{Step: step}, screen)
			frame.SVG = fmt.Sprint(testkit.ParseSVG(t, frame.SVG).Marks.With("-ahead"))
			return frame
		}
		if !reflect.DeepEqual(seen(input), seen(variant)) {
			t.Fatalf("%.80q and %.80q look different at step %d", input, variant, step)
		}
	})
}
