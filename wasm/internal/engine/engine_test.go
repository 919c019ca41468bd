//go:build !js

package engine

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/rpc/local"
)

const (
	phfSample = "5 3\nPHFPP\n5 H\n4 F\n5 P\n"
	rpsSample = "4 3 2 1\nRSP\nPPP\nSSP\nSRR\n"
)

var english = solvers.Catalogue("en")

func newEngine() *rpc.Client {
	return rpc.NewClient(&local.Worker{NewServer: func() *rpc.Server { return NewServer(link.Native) }})
}

func ask[Request, Reply any](e *rpc.Client, method rpc.Method[Request, Reply], request Request) Reply {
	reply, err := method.Call(context.Background(), e, request, nil)
	if err != nil {
		panic(err)
	}
	return reply
}

// heldTexts reads an engine's two documents back through a link.
func heldTexts(e *rpc.Client) link.State { return ask(e, Open, ask(e, Share, ShareRequest{})).State }

func solved(input string) (*rpc.Client, Solution) {
	e := newEngine()
	ask(e, Put, Content{Input, []byte(input)})
	return e, ask(e, Solve, rpc.None{})
}

func TestSolve(t *testing.T) {
	_, solution := solved("\ufeff1 1\nh\n1 F\n")
	if solution.Problem != "phf" || solution.Fault != nil || solution.Layout.Steps != 1 || len(solution.Notices) != 1 || len(solution.Warnings) != 1 {
		t.Errorf("got %+v", solution)
	}
	if string(solution.Answer) != "HF\n" {
		t.Errorf("the answer is %q", solution.Answer)
	}
}

func TestFaultComesWithItsLine(t *testing.T) {
	long := func(s string) string { return strings.Repeat(s, 30) }
	for input, want := range map[string]Excerpt{
		"":                                   {},
		"3\njox\n\n":                         {"jo", "x", ""},
		"3\r\nxoi\r\n":                       {"", "x", "oi"},
		"3\u2028jéi\u0085more":               {"j", "é", "i"},
		"2 2\nPP\n1 P\n":                     {"1 P", "", ""},
		"2 1\nPP\n15 P\n":                    {"", "15", " P"},
		"2\njoii\n":                          {"jo", "ii", ""},
		"2 2\nPP\n1 P":                       {"1 P", "", ""},
		"61\n" + long("j") + "x" + long("o"): {"…" + long("j")[:24], "x", long("o")[:23] + "…"},
		"61\n" + long("ｊ") + "jx" + long("ｏ"):                 {"…ｊｊｊｊｊｊｊj", "x", "ｏｏｏｏｏｏｏ…"},
		"48\n" + long("j")[:24] + "x" + long("o")[:23] + "\n": {long("j")[:24], "x", long("o")[:23]},
	} {
		if _, got := solved(input); got.Fault == nil || got.Excerpt != want {
			t.Errorf("%q: got %q, %v; want %q", input, got.Excerpt, got.Fault, want)
		}
	}
	if _, got := solved("3\njox\n"); got.Problem != "joi" {
		t.Errorf("a faulty input is taken for %q", got.Problem)
	}
}

func TestNothingOutlivesItsInput(t *testing.T) {
	e, _ := solved(rpsSample)
	ask(e, Put, Content{Output, []byte("PPP")})
	ask(e, Put, Content{Input, []byte("3\njox\n")})
	for range 2 { // before the faulty input is read, and after
		for _, reply := range []any{
			ask(e, Draw, DrawRequest{}), ask(e, StepAt, 3), ask(e, Edit, EditRequest{Text: "j"}), ask(e, Check, rpc.None{}),
		} {
			if !reflect.ValueOf(reply).IsZero() {
				t.Errorf("got %+v", reply)
			}
		}
		ask(e, Solve, rpc.None{})
	}
	if mine := heldTexts(e).Output; string(mine) != "PPP" {
		t.Errorf("the user's output is now %q", mine)
	}
}

func TestDrawTiesAStepToItsTexts(t *testing.T) {
	for _, c := range []struct {
		input        string
		step         int
		read, answer string
	}{{phfSample, 0, "PHFPP", "P"}, {phfSample, 2, "4 F", "F"}, {rpsSample, 2, "PPP", "PPS"}, {rpsSample, 99, "SRR", "RRP"}, {"\ufeff3\r\nｊoo", 1, "ｊ", "j"}} {
		e, solution := solved(c.input)
		d := ask(e, Draw, DrawRequest{View: problem.View{Step: c.step}, Language: "en"})
		read, answer := solvers.Decode([]byte(c.input))[d.Input.From:d.Input.To], solution.Answer[d.Answer.From:d.Answer.To]
		if string(read) != c.read || string(answer) != c.answer {
			t.Errorf("%q: step %d reads %q and answers %q", c.input, c.step, read, answer)
		}
		steps := []int{d.Frame.Step, ask(e, StepAt, d.Input.From), solution.Layout.StepOfPiece(d.Answer.To - 1)}
		if want := min(c.step, solution.Layout.Steps); !slices.Equal(steps, []int{want, want, want}) {
			t.Errorf("%q: step %d leads to %v", c.input, c.step, steps)
		}
	}
}

func TestDrawFollowsTheLanguage(t *testing.T) {
	e, _ := solved(phfSample)
	for _, language := range []string{"en", "fi", "ro", "", "fi"} {
		want := ">" + solvers.Catalogue(language).Text("phf.label.winner") + "<"
		if svg := ask(e, Draw, DrawRequest{Width: 900, Height: 600, Language: language}).Frame.SVG; !strings.Contains(svg, want) {
			t.Errorf("the picture in %q lacks %s", language, want)
		}
	}
}

func TestALegendIsLeftOutOnlyIfThePageHasIt(t *testing.T) {
	var kept Drawing
	spared := 0
	for _, p := range solvers.Problems() {
		e, _ := solved(p.Samples[0].Input)
		for _, name := range p.Views {
			for _, step := range []int{0, 1, 1} {
				request := DrawRequest{View: problem.View{Name: name, Step: step}, Width: 900, Height: 600}
				want := ask(e, Draw, request).Frame.Legend
				request.Legend = kept.Legend
				if d := ask(e, Draw, request); d.Frame.Legend != nil {
					kept = d
				} else {
					spared++
				}
				if len(want) == 0 || !reflect.DeepEqual(kept.Frame.Legend, want) {
					t.Errorf("%s at step %d is left with the legend %v", name, step, kept.Legend)
				}
			}
		}
	}
	if spared == 0 {
		t.Error("every frame carries its legend")
	}
}

func TestEditOnlyProposes(t *testing.T) {
	e, _ := solved("2\njo\n")
	if got := fmt.Sprintf("%q", [][]byte{ask(e, Edit, EditRequest{"i", problem.View{Step: 2}}).Input, ask(e, Edit, EditRequest{Text: "x"}).Input, heldTexts(e).Input}); got != `["3\njoi\n" "" "2\njo\n"]` {
		t.Error(got)
	}
}

func TestCheck(t *testing.T) {
	e, _ := solved(phfSample)
	for output, want := range map[string]checker.Outcome{
		"\xff\xfeP\x00H\x00F\x00P\x00": checker.Accepted, "P H F P": checker.Whitespace, "PHFF": checker.Wrong,
		"PHFP\x1a\x1a": checker.Wrong, // as in the terminal: it is decoded only once
	} {
		ask(e, Put, Content{Output, []byte(output)})
		if got := ask(e, Check, rpc.None{}).Outcome; got != want {
			t.Errorf("%q is %s, want %s", output, got, want)
		}
	}
}

var recipe = problem.Recipe{Problem: "joi", Shape: "one-key", Seed: 3, Sizes: problem.Sizes{"N": 40}}

func TestShareAndOpen(t *testing.T) {
	generated, view := ask(newEngine(), Generate, recipe).Data, problem.View{Step: 2, Attempt: "x"}
	if in, fault := solvers.Read(generated, nil); fault != nil || in.Case.Layout().Steps != 40 {
		t.Fatalf("generated %q", generated)
	}
	for _, want := range []link.State{
		{Input: []byte("3\njox"), Output: []byte("mine"), View: view},
		{Input: generated, Recipe: &recipe, View: view, Program: link.Program{Problem: "joi", Language: ".c", Source: "int x;"}},
	} {
		e, _ := solved(string(want.Input))
		ask(e, Put, Content{Output, want.Output})
		payload := ask(e, Share, ShareRequest{Recipe: want.Recipe, View: view, Program: want.Program})
		other, _ := solved(phfSample)
		if got := ask(other, Open, payload); !reflect.DeepEqual(got, Opened{State: want}) || string(heldTexts(other).Input) != phfSample {
			t.Errorf("got %+v, want %+v and the reader's input kept", got, want)
		}
		if ask(other, Open, payload[:len(payload)-1]).Fault == nil {
			t.Error("a cut payload opens")
		}
	}
}

func TestABadRecipeIsRefusedByEveryCall(t *testing.T) {
	e := newEngine()
	for want, bad := range map[string]problem.Recipe{
		"There is no problem “chess”.":                           {Problem: "chess"},
		"N is 99999999999, over Ringside's limit of 10,000,000.": {Problem: "joi", Shape: "random", Sizes: problem.Sizes{"N": 99_999_999_999}},
	} {
		opened := ask(e, Open, ask(e, Share, ShareRequest{Recipe: &bad}))
		for _, file := range []DataOrFault{ask(e, Generate, bad), {opened.State.Input, opened.Fault}} {
			if file.Data != nil || file.Fault == nil || !strings.HasPrefix(english.Say(file.Fault.Message()), want) {
				t.Errorf("got %+v, want %q", file, want)
			}
		}
	}
}

func TestGuessKnowsAWholeInputFromAPiece(t *testing.T) {
	for text, want := range map[string]string{
		phfSample: "phf", rpsSample: "rps", "Title\n3\njox": "joi", "5 3\nPHFPP\n9 X\n": "phf", "2 1 PH 1 F": "phf",
		"9000 1 " + strings.Repeat("P", 9000) + " 1 F": "phf",
		"": "", "0": "", "4 3": "", "4 F\n": "", "PPP\nRSP\n": "", strings.Repeat("4 F\n", 9000): "",
	} {
		if got := Guess([]byte(text)); got != want {
			t.Errorf("%.30q is taken for %q, want %q", text, got, want)
		}
	}
}

func TestWarmingUpLeavesTheDocumentsAlone(t *testing.T) {
	e, _ := solved(phfSample)
	before := ask(e, Draw, DrawRequest{Language: "en"})
	for _, recipe := range WarmUpTests() {
		if fault := ask(e, Generate, recipe).Fault; fault != nil {
			t.Errorf("%v cannot be generated: %v", recipe, fault)
		}
		ask(e, WarmUp, recipe)
	}
	if after := ask(e, Draw, DrawRequest{Language: "en"}); before.Frame.SVG == "" || !reflect.DeepEqual(after, before) {
		t.Errorf("the frame became %+v", after.Frame.Caption)
	}
}
