package solvers_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

// The conformance tests know problems through their contract alone, so they
// cover a new one as soon as it is listed.

func eachProblem(t *testing.T, test func(t *testing.T, p *problem.Problem)) {
	for _, p := range solvers.Problems() {
		t.Run(p.ID, func(t *testing.T) { test(t, p) })
	}
}

// sizesAt gives each size of a header the value that pick chooses, up to its limit.
func sizesAt(p *problem.Problem, pick func(problem.Limit) int) problem.Sizes {
	sizes := problem.Sizes{}
	for _, limit := range p.Header {
		if !limit.Drawn {
			sizes[limit.Name] = min(pick(limit), limit.Ours.Max)
		}
	}
	return sizes
}

// degenerateInputs has every mix of our smallest sizes and the two above them.
func degenerateInputs(t *testing.T, p *problem.Problem) (inputs []string) {
	for extras := range testkit.Words("012", len(sizesAt(p, func(problem.Limit) int { return 0 }))) {
		sizes := sizesAt(p, func(limit problem.Limit) int {
			extra := int(extras[0] - '0')
			extras = extras[1:]
			return limit.Ours.Min + extra
		})
		for seed, shape := range p.Shapes {
			inputs = append(inputs, testkit.Generate(t, p, shape.Name, uint64(seed), sizes))
		}
	}
	slices.Sort(inputs)
	return slices.Compact(inputs)
}

// smallInputs has the samples, and each shape at the default preset.
func smallInputs(t *testing.T, p *problem.Problem) (inputs []string) {
	for _, sample := range p.Samples {
		inputs = append(inputs, sample.Input)
	}
	for _, shape := range p.Shapes {
		inputs = append(inputs, testkit.Generate(t, p, shape.Name, 1, p.Presets[0].Sizes))
	}
	return inputs
}

func TestProblemsAreToldApart(t *testing.T) {
	byHeader := map[int]string{}
	for _, p := range solvers.Problems() {
		if other := byHeader[len(p.Header)]; other != "" {
			t.Errorf("%s and %s both start with %d numbers", other, p.ID, len(p.Header))
		}
		byHeader[len(p.Header)] = p.ID
		if found, _ := solvers.Find(p.ID); found != p {
			t.Errorf("%s is not found by its id", p.ID)
		}
	}
}

func TestSamplesPass(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		if len(p.Samples) == 0 || len(p.Links) == 0 || len(p.Views) == 0 {
			t.Error("a problem needs a sample, a link and a view")
		}
		for _, sample := range p.Samples {
			in := testkit.Read(t, sample.Input)
			if got := string(in.Case.Solve()); in.Problem != p || got != sample.Output || in.Notices != nil || in.Warnings != nil {
				t.Errorf("%q is told %q, want %q", sample.Input, transcript(sample.Input), sample.Output)
			}
		}
	})
}

func TestTextAndLayoutDescribeTheCase(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		for _, input := range append(smallInputs(t, p), degenerateInputs(t, p)...) {
			in := testkit.Read(t, input)
			layout, answer := in.Case.Layout(), in.Case.Solve()
			if string(in.Case.Text()) != input || in.Notices != nil {
				t.Errorf("%q is written as %q", input, in.Case.Text())
			}
			var pieces []byte
			for step := layout.FirstAnswer; step <= layout.Steps; step++ {
				from, to := layout.Piece(step)
				pieces = append(pieces, answer[from:to]...)
				if layout.StepOfPiece(from) != step || layout.StepOfPiece(to-1) != step {
					t.Errorf("%q: the piece of step %d does not lead back to it", input, step)
				}
			}
			if !bytes.Equal(pieces, bytes.ReplaceAll(answer, []byte("\n"), nil)) || strings.Trim(string(pieces), p.OutputLetters) != "" {
				t.Errorf("%q: the pieces of %q are %q", input, answer, pieces)
			}
		}
	})
}

func TestEveryWrongStepIsFoundAndExplained(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		for _, input := range append(smallInputs(t, p), degenerateInputs(t, p)...) {
			solved := testkit.Solve(t, input)
			if verdict := solved.Check(solved.Answer); verdict.Outcome != checker.Accepted {
				t.Errorf("%q: its own answer is %s", input, verdict.Outcome)
			}
			for at, right := range solved.Answer {
				for _, wrong := range strings.ReplaceAll(p.OutputLetters+"<é", string(right), "") {
					if right == '\n' {
						break
					}
					verdict := solved.Check(slices.Concat(solved.Answer[:at], []byte(string(wrong)), solved.Answer[at+1:]))
					if verdict.Outcome != checker.Wrong || verdict.Step != solved.Case.Layout().StepOfPiece(at) || len(verdict.Reason) == 0 {
						t.Fatalf("%q with %c at byte %d of the answer: %+v", input, wrong, at, verdict)
					}
					checkSaid(t, slices.Concat(verdict.Reason, verdict.Details)...)
				}
			}
		}
	})
}

func TestShrinkKeepsAnInputLegalAndFailing(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		for _, input := range smallInputs(t, p) {
			start := testkit.Read(t, input).Case
			letter := start.Solve()[:1]
			fails := func(c problem.Case) bool {
				if in := testkit.Read(t, string(c.Text())); in.Warnings != nil {
					t.Fatalf("%q is shrunk to the illegal %q", input, c.Text())
				}
				return bytes.Contains(c.Solve(), letter)
			}
			if shrunk := start.Shrink(fails); !fails(shrunk) || shrunk.Layout().Steps > 2 || string(start.Text()) != input {
				t.Errorf("%q is shrunk to %q, and is now %q", input, shrunk.Text(), start.Text())
			}
		}
	})
}

func TestBadRecipesAreRefused(t *testing.T) {
	for want, recipe := range map[string]problem.Recipe{
		"There is no problem “chess”.":                           {Problem: "chess"},
		"There is no shape “round”. The shapes are random, odd-": {Problem: "joi", Shape: "round"},
		"The problem joi has no size “K”.":                       {Problem: "joi", Shape: "random", Sizes: problem.Sizes{"N": 1, "K": 1}},
		"The recipe does not give Q.":                            {Problem: "phf", Shape: "cycle", Sizes: problem.Sizes{"N": 1}},
		"N·K is 100000000, over Ringside's limit of 10,000,000.": {Problem: "rps", Shape: "ties", Sizes: problem.Sizes{"N": 1e4, "K": 1e4}},
	} {
		if _, fault := solvers.Generate(recipe); fault == nil || !strings.HasPrefix(testkit.English.Say(fault.Message()), want) {
			t.Errorf("%v: got %+v, want %q", recipe, fault, want)
		}
	}
	eachProblem(t, func(t *testing.T, p *problem.Problem) {
		for _, limit := range p.Header {
			for value, want := range map[int]string{limit.Ours.Min - 1: "limit.under", limit.Ours.Max + 1: "limit.over", 1 << 62: "limit.over"} {
				recipe := problem.Recipe{Shape: p.Shapes[0].Name, Sizes: maps.Clone(p.Presets[0].Sizes)}
				recipe.Sizes[limit.Name] = value
				_, fault := p.Generate(recipe)
				err := p.WritePack(recipe, func(string, []byte) error { t.Fatal("a refused pack is begun"); return nil })
				if fault == nil || fault.Cause.Key != want || err == nil {
					t.Errorf("%s = %d: got %v and %v, want %s", limit.Name, value, fault, err, want)
				}
			}
		}
	})
}
