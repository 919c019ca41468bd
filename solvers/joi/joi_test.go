package joi_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/joi"
	"ringside/solvers/problem"
)

var pairUp = strings.NewReplacer("jj", "JJ", "oo", "OO", "ii", "II")

// screens is the naive solution: after each key it searches the whole text for a pair. It returns
// the screen at every step.
func screens(keys string) []string {
	all := []string{""}
	for i := range keys {
		all = append(all, pairUp.Replace(all[i]+keys[i:i+1]))
	}
	return all
}

func inputOf(keys string) string { return fmt.Sprintf("%d\n%s\n", len(keys), keys) }

func generate(t *testing.T, shape string, seed uint64, n int) string {
	return strings.Fields(testkit.Generate(t, joi.Problem, shape, seed, problem.Sizes{"N": n}))[1]
}

// someKeys has every word of up to tiny keys, and every shape at the given length.
func someKeys(t *testing.T, tiny, long int) (all []string) {
	for n := range tiny + 1 {
		all = slices.AppendSeq(all, testkit.Words("joi", n))
	}
	for seed, shape := range joi.Problem.Shapes {
		all = append(all, generate(t, shape.Name, uint64(seed), long), generate(t, shape.Name, uint64(seed)+10, long+1))
	}
	return all
}

func TestAnswer(t *testing.T) {
	for _, keys := range someKeys(t, 9, 1000) {
		if got, want := string(testkit.Read(t, inputOf(keys)).Case.Solve()), screens(keys)[len(keys)]+"\n"; got != want {
			t.Fatalf("%s gives %q, want %q", keys, got, want)
		}
	}
}

// screenOf reads the letters that lead to a step, but for the last row: the tape.
func screenOf(t *testing.T, svg string) string {
	letters := testkit.ParseSVG(t, svg).Marks.With("text").Doing("step:").Sorted()
	return letters.Where(func(m testkit.SVGMark) bool { return m.Y < letters[len(letters)-1].Y-1 }).Read("")
}

func TestScreenAndCaptionAfterEachKey(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, keys := range someKeys(t, 4, 90) {
		scene, want := testkit.Solve(t, inputOf(keys)).Scene, screens(keys)
		for _, step := range r.Perm(len(want)) {
			frame := scene.Draw(problem.View{Step: step}, testkit.Phone)
			// A long text scrolls, and leaves its end in sight.
			if got := screenOf(t, frame.SVG); !strings.HasSuffix(want[step], got) || len(got) < min(step, 10) {
				t.Fatalf("%s at step %d shows %q, want %q", keys, step, got, want[step])
			}
			key, facts := "joi.caption.start", []any{"count", len(keys)}
			if step > 0 {
				pressed, before := keys[step-1:step], want[step-1]
				facts = []any{"step", step, "key", pressed, "capital", strings.ToUpper(pressed)}
				switch {
				case before == "":
					key = "joi.caption.first"
				case want[step] != before+pressed:
					key = "joi.caption.pairs"
				case strings.HasSuffix(before, strings.ToUpper(pressed)):
					key = "joi.caption.afterCapital"
				default:
					key, facts = "joi.caption.differs", append(facts, "previous", before[step-2:])
				}
			}
			if complaint := testkit.Says(frame.Caption, key, facts...); complaint != "" {
				t.Fatalf("%s at step %d: %s", keys, step, complaint)
			}
		}
	}
}

func TestExplainNamesTheKeyAtFault(t *testing.T) {
	scene := testkit.Solve(t, inputOf("joooi")).Scene // jOOoi
	for _, c := range []struct {
		step        int
		found, want string
	}{
		{4, "O", "Key 4, o, stays small: key 3 is a capital by then, and a capital never pairs again."},
		{1, "J", "Key 1, j, stays small: it has no j beside it to pair with."},
		{5, "I", "Key 5, i, stays small: it has no i beside it to pair with."},
		{3, "o", "Key 3, o, pairs with key 2, so both become O."},
		{2, "o", "Key 2, o, pairs with key 3, so both become O."},
		{5, "é", "Key 5 is i, so this letter can only be i or I."},
	} {
		if got := testkit.English.Say(scene.Explain(c.step, c.found)[0]); got != c.want {
			t.Errorf("%s at step %d: got %q, want %q", c.found, c.step, got, c.want)
		}
	}
}

func TestTyping(t *testing.T) {
	for _, c := range []struct{ keys, command, want string }{
		{"jo", "i", "3\njoi\n"}, {"", "j", "1\nj\n"},
		{"jo", "\b", "1\nj\n"}, {"j", "erase", "0\n\n"},
		{"", "\b", ""}, {"jo", "", ""}, {"jo", "jo", ""}, {"jo", "x", ""},
		{strings.Repeat("j", 1e7), "j", ""}, {strings.Repeat("j", 1e7-1), "j", inputOf(strings.Repeat("j", 1e7))},
	} {
		got := ""
		if edited := testkit.Solve(t, inputOf(c.keys)).Scene.Edit(c.command); edited != nil {
			got = string(edited.Text())
		}
		if got != c.want {
			t.Errorf("%q after %.20q gives %.20q, want %.20q", c.command, c.keys, got, c.want)
		}
	}
}

func TestTypingHappensAtTheCaret(t *testing.T) {
	scene := testkit.Solve(t, inputOf("joi")).Scene
	for _, c := range []struct {
		caret         int
		command, keys string
		after         int
	}{{1, "\b", "oi", 0}, {2, "erase", "ji", 1}, {0, "i", "ijoi", 1}, {2, "o", "jooi", 3}, {99, "j", "joij", 4}} {
		edited, view := problem.View{Step: c.caret}.Edited(scene, c.command)
		testkit.Expect(t, fmt.Sprint(c), []any{string(edited.Text()), view.Step}, []any{inputOf(c.keys), c.after})
	}
	edited, _ := problem.View{}.Edited(scene, "\b")
	testkit.Expect(t, "Backspace at the start", edited, nil)
}

func TestTypingAfterBackspaceLeavesTheFirstCaseAlone(t *testing.T) {
	first := testkit.Solve(t, inputOf("joi"))
	erased := first.Scene.Edit("\b")
	typed := erased.Scene(erased.Solve()).Edit("j")
	if got := string(first.Case.Text()) + string(typed.Text()); got != "3\njoi\n3\njoj\n" {
		t.Errorf("the two cases are %q", got)
	}
}

func TestShapesAreWhatTheyAreNamed(t *testing.T) {
	// Each is matched against the lengths of the runs, of which N may cut the last.
	properties := map[string]string{
		"random": ` 1 .* 3 `, "odd-runs": `^( [1357])+ \d $`, "even-runs": `^( [2468])+ $`,
		"alternating": `^( 1)+ $`, "one-key": `^ 200 $`,
	}
	for _, shape := range joi.Problem.Shapes {
		for seed := range uint64(5) {
			lengths := " "
			for _, run := range regexp.MustCompile(`j+|o+|i+`).FindAllString(generate(t, shape.Name, seed, 200), -1) {
				lengths += fmt.Sprint(len(run), " ")
			}
			if pattern := properties[shape.Name]; pattern == "" || !regexp.MustCompile(pattern).MatchString(lengths) {
				t.Errorf("%s with seed %d has runs of%s", shape.Name, seed, lengths)
			}
		}
	}
}
