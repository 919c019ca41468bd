package phf_test

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

func moveAt(row string, player int) text.Phrase {
	return text.Phrase("phf.move." + row[player-1:player])
}

// eachStep visits all steps of tiny and of shaped inputs, in a shuffled order.
func eachStep(t *testing.T, check func(scene problem.Scene, tw naive, step int) string) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, input := range append(slices.Collect(tinyInputs(3)), shapedInputs(t, 10, 5, 13, 17, 90)...) {
		scene, tw := testkit.Solve(t, input).Scene, newNaive(input)
		for _, step := range r.Perm(len(tw.rows)) {
			if complaint := check(scene, tw, step); complaint != "" {
				t.Fatalf("%q at step %d: %s", input, step, complaint)
			}
		}
	}
}

func TestCaptionNamesTheWinnerAndWhereTheHistoriesMeet(t *testing.T) {
	eachStep(t, func(scene problem.Scene, tw naive, step int) string {
		frame, row := scene.Draw(problem.View{Step: step}, testkit.Desktop), tw.rows[step]
		if card := fmt.Sprint("|Winner|Player ", winner(row), "|"); !strings.Contains(strings.Join(testkit.ParseSVG(t, frame.SVG).Texts(), "|"), card) {
			return "the picture lacks " + card
		}
		facts := []any{"winner", winner(row), "winnerMove", moveAt(row, winner(row))}
		if step == 0 {
			return testkit.Says(frame.Caption, "phf.caption.start", append(facts, "count", len(row))...)
		}
		old, player := tw.rows[step-1], tw.changed[step]
		facts = append(facts, "step", step, "player", player, "oldMove", moveAt(old, player), "playerMove", moveAt(row, player))
		before, after, lastDiffering := championMoves(old), championMoves(row), 0
		for i := range row {
			if before[i] != after[i] {
				lastDiffering = i + 1
			}
		}
		switch {
		case old == row:
			return testkit.Says(frame.Caption, "phf.caption.idle", facts...)
		case lastDiffering == 0:
			return testkit.Says(frame.Caption, "phf.caption.harmless", facts...)
		case lastDiffering == len(row):
			return testkit.Says(frame.Caption, "phf.caption.flips", facts...)
		}
		return testkit.Says(frame.Caption, "phf.caption.meets", append(facts, "meet", lastDiffering+1)...)
	})
}

func TestEachMatch(t *testing.T) {
	eachStep(t, func(scene problem.Scene, tw naive, step int) string {
		row := tw.rows[step]
		after := champions(row)
		for match := 1; match < len(row); match += 1 + len(row)/20 {
			champion, challenger := after[match], match+1
			key := "phf.match.defends"
			if after[challenger] == challenger {
				key = "phf.match.takeover"
			} else if row[champion-1] == row[challenger-1] {
				key = "phf.match.tie"
			}
			frame := scene.Draw(problem.View{Step: step, Beat: match}, testkit.Phone)
			if frame.Beats != len(row)-1 {
				return fmt.Sprint(frame.Beats, " matches")
			}
			if complaint := testkit.Says(frame.Caption, key, "match", match, "why", "phf.beats."+string(row[after[challenger]-1]),
				"champion", champion, "championMove", moveAt(row, champion),
				"challenger", challenger, "challengerMove", moveAt(row, challenger)); complaint != "" {
				return complaint
			}
		}
		return ""
	})
}

func TestExplainNamesTheLastTakeover(t *testing.T) {
	eachStep(t, func(scene problem.Scene, tw naive, step int) string {
		row := tw.rows[step]
		w, why := winner(row), scene.Explain(step, "?")[0]
		if w == 1 {
			return testkit.Says(why, "phf.why.unbeaten", "winner", 1, "winnerMove", moveAt(row, 1))
		}
		loser := champions(row)[w-1]
		return testkit.Says(why, "phf.why.takeover", "winner", w, "winnerMove", moveAt(row, w),
			"match", w-1, "loser", loser, "loserMove", moveAt(row, loser))
	})
}

func TestFlipButtonsLeadToTheNearestFlips(t *testing.T) {
	eachStep(t, func(scene problem.Scene, tw naive, step int) string {
		want, answer := map[string]string{}, tw.answer()
		for flip := 1; flip < len(tw.rows); flip++ {
			if answer[flip] != answer[flip-1] && flip < step {
				want["phf.previousFlip"] = fmt.Sprint("step:", flip)
			} else if answer[flip] != answer[flip-1] && flip > step && want["phf.nextFlip"] == "" {
				want["phf.nextFlip"] = fmt.Sprint("step:", flip)
			}
		}
		got := map[string]string{}
		for _, button := range scene.Draw(problem.View{Step: step}, testkit.Phone).Buttons {
			got[button.Label.Key] = button.Action
		}
		if got["phf.previousFlip"] != want["phf.previousFlip"] || got["phf.nextFlip"] != want["phf.nextFlip"] {
			return fmt.Sprint(got, ", want ", want)
		}
		return ""
	})
}

// mapOf plays each possible champion through the players from one index up to
// another, and returns what becomes of P, H and F.
func mapOf(row string, from, to int) (results string) {
	for _, champion := range []string{"P", "H", "F"} {
		if from == 0 {
			champion = ""
		}
		played := champion + row[from:min(to, len(row))]
		results += string(played[winner(played)-1])
	}
	return results
}

func TestTreeCaptionCountsTheChangedMaps(t *testing.T) {
	eachStep(t, func(scene problem.Scene, tw naive, step int) string {
		caption, row := scene.Draw(problem.View{Name: "tree", Step: step}, testkit.Desktop).Caption, tw.rows[step]
		if step == 0 {
			return testkit.Says(caption, "phf.tree.start", "count", len(row), "winnerMove", moveAt(row, winner(row)))
		}
		levels, changed := bits.Len(uint(len(row)-1))+1, 0
		for level := range levels {
			from := (tw.changed[step] - 1) >> level << level
			if mapOf(row, from, from+1<<level) != mapOf(tw.rows[step-1], from, from+1<<level) {
				changed++
			}
		}
		key := map[int]string{0: "phf.tree.idle", levels: "phf.tree.all"}[changed]
		if key == "" {
			key = "phf.tree.stops"
		}
		return testkit.Says(caption, key, "changed", changed, "levels", levels, "winnerMove", moveAt(row, winner(row)))
	})
}

func TestWhatIfAppendsAChange(t *testing.T) {
	const input = "3 1\nPHF\n2 F\n"
	solved := testkit.Solve(t, input)
	for command, want := range map[string]string{
		"1": "3 2\nPHF\n2 F\n1 H\n", "2": "3 2\nPHF\n2 F\n2 P\n", "3": "3 2\nPHF\n2 F\n3 P\n",
		"0": "", "4": "", "-1": "", "": "", "x": "", "99999999999999999999": "",
	} {
		got := ""
		if edited := solved.Scene.Edit(command); edited != nil {
			got = string(edited.Text())
		}
		if got != want || string(solved.Case.Text()) != input {
			t.Errorf("Edit(%q) = %q, want %q; the case is now %q", command, got, want, solved.Case.Text())
		}
	}
	if testkit.Solve(t, "1 1000000\nP\n"+strings.Repeat("1 P\n", 1e6)).Scene.Edit("1") != nil {
		t.Error("a what-if takes Q over our limit")
	}
}

func TestAWhatIfChangesTheRowInSight(t *testing.T) {
	for _, input := range shapedInputs(t, 4, 5) {
		solved, tw := testkit.Solve(t, input), newNaive(input)
		for step, row := range tw.rows {
			for player := 1; player <= len(row); player++ {
				edited, view := problem.View{Step: step, Beat: 2}.Edited(solved.Scene, fmt.Sprint(player))
				now := newNaive(string(edited.Text()))
				want := row[:player-1] + map[byte]string{'P': "H", 'H': "F", 'F': "P"}[row[player-1]] + row[player:]
				testkit.Expect(t, "the row of the result", now.rows[view.Step], want)
				if step == 0 {
					testkit.Expect(t, "at the start", []any{view, now.changed}, []any{problem.View{Focus: player}, tw.changed})
					continue
				}
				testkit.Expect(t, "later", []any{view, now.rows[:step+1], now.changed},
					[]any{problem.View{Step: step + 1}, tw.rows[:step+1], slices.Insert(slices.Clone(tw.changed), step+1, player)})
			}
		}
		testkit.Expect(t, "the first case", string(solved.Case.Text()), input)
	}
}
