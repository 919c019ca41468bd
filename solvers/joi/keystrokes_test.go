package joi_test

import (
	"fmt"
	"strings"
	"testing"

	"ringside/solvers/internal/svg"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

var tones = map[string]string{"j": "tone-a", "o": "tone-b", "i": "tone-c"}

func TestScreenTapeAndKeyboard(t *testing.T) {
	pairs := strings.Repeat("ooii", 10) // with a key before them or without, one is split over two rows
	for _, keys := range append(someKeys(t, 2, 31), pairs, "j"+pairs) {
		scene := testkit.Solve(t, inputOf(keys)).Scene
		for step, screen := range screens(keys) {
			frame := scene.Draw(problem.View{Step: step}, testkit.Desktop)
			marks := testkit.ParseSVG(t, frame.SVG).Marks
			expect := func(what string, got, want any) {
				t.Helper()
				testkit.Expect(t, fmt.Sprintf("%s of %s at step %d", what, keys, step), got, want)
			}
			stepOf := func(m testkit.SVGMark) int { return problem.View{}.Apply(m.Action).Step }

			panel := marks.In(marks.With("panel")[0].Box)
			expect("the counter", panel.With("end").Read(""), fmt.Sprint(step, " / ", len(keys)))
			letters := panel.With("text code").Sorted()
			expect("the screen", letters.Read(""), screen)
			for i, letter := range letters {
				// A pair belongs to the key that made it.
				madeBy, capital := i+1, letter.Text < "a"
				if capital && screens(keys)[i+1][i] != screen[i] {
					madeBy++
				}
				backing := panel.With("rect").Where(func(m testkit.SVGMark) bool {
					return m.Action == letter.Action && len(testkit.Marks{letter}.In(m.Box)) == 1
				})
				expect("a letter's step, tone, fill and ring",
					[]any{stepOf(letter), len(backing.With(tones[keys[i:i+1]])) > 0, len(backing.With("solid")) > 0, len(backing.With("ring-dashed")) > 0},
					[]any{madeBy, capital, capital && madeBy == step, !capital && madeBy == step})
				expect("a letter's ink, and the letters in its place", []any{letter.Is("reversed"), len(letters.In(letter.Inset(-5)))}, []any{capital && madeBy == step, 1})
			}
			inOrder := append(letters, panel.With("caret")...).Sorted()
			expect("the caret comes last", inOrder[step].Is("caret"), true)

			tape := marks.In(marks.With("shade")[0].Box).With("rect").Doing("step:")
			for i, slot := range tape {
				key := stepOf(tape[0]) + i
				number := marks.In(svg.Around(slot.MidX(), slot.Bottom()+14, 2, 4)).Read("")
				expect("a key on the tape", []any{stepOf(slot), marks.In(slot.Box).Read(""), number, slot.Is("solid"), slot.Is("plate")},
					[]any{key, keys[key-1 : key], key, key == step, key > step})
			}
			expect("a short tape is whole", len(keys) > 20 || len(tape) == len(keys), true)
			expect("the key in sight", len(tape.With("solid")), min(step, 1))

			for i, key := range strings.Split("joi", "") {
				face := marks.Doing("edit:" + key)
				expect("a key and its button", []any{face.Read(""), len(face.With("solid "+tones[key])) == 1, frame.Buttons[i].Action, testkit.English.Say(frame.Buttons[i].Label)},
					[]any{key, strings.HasSuffix(keys[:step], key), "edit:" + key, "Type " + key})
			}
			expect("erasing", []any{len(marks.Doing("edit:erase")) > 0, frame.Buttons[3].Action == "edit:erase", frame.Keys}, []any{step > 0, step > 0, "joi\b"})
		}
	}
}

func TestLegend(t *testing.T) {
	testkit.Expect(t, "the legend", testkit.Legend(t, testkit.Solve(t, inputOf("j")).Scene.Draw(problem.View{}, testkit.Desktop)), `
joi.legend.waiting: rect ring-dashed, text code o
joi.legend.newPair: rect tone-b solid, text reversed code OO
joi.legend.pair: rect tone-b soft, text tone-b tinted code OO
joi.legend.keys: rect key, text code joi`)
}
