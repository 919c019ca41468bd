package problem

import (
	"math"
	"testing"
)

func TestApply(t *testing.T) {
	start := View{Name: "a", Step: 1, Beat: 2, X: 3, Y: 4, Span: 5, Focus: 6, Root: 7, Attempt: "P"}
	for action, want := range map[string]View{
		"":                            start,
		"nonsense;:;":                 start,
		"step:9":                      {Name: "a", Step: 9, Span: 5, Root: 7, Attempt: "P"},
		"view:b":                      {Name: "b", Step: 1, Attempt: "P"},
		"view:b;x:1;y:2;beat:3":       {Name: "b", Step: 1, Beat: 3, Y: 2, Attempt: "P"},
		"view:;span:1;focus:2;root:3": {Step: 1, Span: 1, Focus: 2, Root: 3, Attempt: "P"},
		"view:;attempt:R;step:5":      {Step: 1, Attempt: "R;step:5"},
		// A link could not hold a larger number.
		"view:;x:99999999999999999999": {Step: 1, X: math.MaxInt32, Attempt: "P"},
	} {
		if got := start.Apply(action); got != want {
			t.Errorf("%q: got %+v, want %+v", action, got, want)
		}
	}
}
