package rps_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// eachStep visits all arrivals of shaped inputs, in a shuffled order. now holds
// the opponents who have arrived.
func eachStep(t *testing.T, check func(scene problem.Scene, now naive, step int) string) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, tw := range shapedCases(t, 7, 4) {
		scene := testkit.Solve(t, tw.String()).Scene
		for _, i := range r.Perm(len(tw.lists)) {
			if complaint := check(scene, tw.upTo(i+1), i+1); complaint != "" {
				t.Fatalf("%q at step %d: %s", tw, i+1, complaint)
			}
		}
	}
}

func TestCaptionGivesTheRecord(t *testing.T) {
	eachStep(t, func(scene problem.Scene, now naive, step int) string {
		best, key, record := now.best(), "rps.caption.switches", map[string]int{}
		if step == 1 {
			key = "rps.caption.first"
		} else if best == now.upTo(step-1).best() {
			key = "rps.caption.stays"
		}
		for _, theirs := range now.lists {
			result, _ := match(best, theirs)
			record[result]++
		}
		return testkit.Says(scene.Draw(problem.View{Step: step}, testkit.Phone).Caption, key, "opponent", step, "theirs", now.lists[step-1],
			"list", best, "score", now.score(best), "wins", record["win"], "draws", record["draw"], "losses", record["loss"])
	})
}

func TestTrieCaptionSaysWhereTheNewestListGoes(t *testing.T) {
	eachStep(t, func(scene problem.Scene, now naive, step int) string {
		best, score := now.bestFrom("")
		caption, theirs := scene.Draw(problem.View{Name: "trie", Step: step}, testkit.Phone).Caption, now.lists[step-1]
		facts, parting := []any{"opponent", step, "theirs", theirs, "list", best, "score", score}, 0
		for i, earlier := range now.lists[:step-1] {
			if earlier == theirs {
				return testkit.Says(caption, "rps.trie.repeats", append(facts, "twin", i+1)...)
			}
			_, round := match(theirs, earlier)
			parting = max(parting, round)
		}
		if step == 1 {
			return testkit.Says(caption, "rps.trie.first", facts...)
		}
		return testkit.Says(caption, "rps.trie.parts", append(facts, "round", parting)...)
	})
}

// losesOnPurpose looks at her best move after a prefix. A loss must be no worse than
// a win and better than some result, and a move that loses fewer matches in that
// round must score less. If another scores the same, a loss must be the best result.
func (tw naive) losesOnPurpose(prefix string) bool {
	losses := func(start string) (count int) {
		for _, theirs := range tw.below(prefix).lists {
			if beats[theirs[len(prefix)]] == start[len(prefix)] {
				count++
			}
		}
		return count
	}
	best, score := tw.bestFrom(prefix)
	var safer []int64
	for _, move := range []string{"P", "R", "S"} {
		if losses(prefix+move) < losses(best) {
			_, s := tw.bestFrom(prefix + move)
			safer = append(safer, s)
		}
	}
	return tw.win <= 0 && min(tw.win, tw.draw) < 0 && safer != nil && slices.Min(safer) < score &&
		(slices.Max(safer) < score || max(tw.win, tw.draw) < 0)
}

func TestALossThatCannotBeHelpedOrCostsNothingIsNotOnPurpose(t *testing.T) {
	for input, want := range map[string]bool{
		"3 1 -1 0\nP\nR\nS\n": false, "1 1 -1 0\nS\n": false, "1 1 0 -1\nS\n": false, "2 1 -1 0\nP\nR\n": true,
		"3 6 -2 -3\nRSPRSP\nRSPRSP\nRSPRPP\n": true,
	} {
		frame := testkit.Solve(t, input).Scene.Draw(problem.View{Name: "trie", Step: 9}, testkit.Desktop)
		flags := testkit.ParseSVG(t, frame.SVG).Marks.With("tone-bad")
		testkit.Expect(t, input, []bool{frame.Notes[0].Key == "rps.note.loses", len(flags) > 0}, []bool{want, want})
	}
}

// notes lists what deserves a remark: the first loss on purpose, and the first
// round with someone still tied in which a later letter scores the same.
func (tw naive) notes() (notes []text.Message) {
	best, score := tw.bestFrom("")
	for round := range tw.k {
		if notes == nil && tw.losesOnPurpose(best[:round]) {
			notes = append(notes, text.New("rps.note.loses", "round", round+1, "win", tw.win, "draw", tw.draw))
		}
	}
	for round := range tw.k {
		for _, other := range []string{"R", "S"} {
			tied := slices.ContainsFunc(tw.lists, func(theirs string) bool { return theirs[:round] == best[:round] })
			if _, s := tw.bestFrom(best[:round] + other); tied && s == score && other[0] > best[round] {
				return append(notes, text.New("rps.note.tie", "round", round+1, "chosen", best[round:round+1], "other", other))
			}
		}
	}
	return notes
}

func TestNotesTellOfTiesAndLossesOnPurpose(t *testing.T) {
	eachStep(t, func(scene problem.Scene, now naive, step int) string {
		if got, want := scene.Draw(problem.View{Step: step}, testkit.Phone).Notes, now.notes(); fmt.Sprint(got) != fmt.Sprint(want) {
			return fmt.Sprint(got, ", want ", want)
		}
		return ""
	})
}

func TestExplainScoresEveryList(t *testing.T) {
	eachStep(t, func(scene problem.Scene, now naive, step int) string {
		best, score := now.bestFrom("")
		for mine := range testkit.Words("PRS", now.k) {
			key := "rps.why.worse"
			if mine == best {
				key = "rps.why.best"
			} else if now.score(mine) == score {
				key = "rps.why.later"
			}
			if complaint := testkit.Says(scene.Explain(step, mine)[0], key, "score", now.score(mine), "best", score, "list", best); complaint != "" {
				return mine + ": " + complaint
			}
		}
		return ""
	})
}

func TestSampleScores(t *testing.T) {
	scene := testkit.Solve(t, "4 3 2 1\nRSP\nPPP\nSSP\nSRR\n").Scene
	for i, total := range []string{"Σ 2", "Σ 4", "Σ 4", "Σ 6"} {
		if texts := testkit.ParseSVG(t, scene.Draw(problem.View{Step: i + 1}, testkit.Desktop).SVG).Texts(); !slices.Contains(texts, total) {
			t.Errorf("step %d shows %q, want %s", i+1, texts, total)
		}
	}
}

func TestYourOwnListAsTyped(t *testing.T) {
	scene := testkit.Solve(t, "4 3 2 1\nRSP\nPPP\nSSP\nSRR\n").Scene
	for attempt, want := range map[string]string{
		" r r p": "Your list is the best one: it scores 6.",
		"PPS":    "Your list scores 4, the best scores 6.",
		"P":      "Your list has 1 move where K is 3.",
		"PPPP":   "Your list has 4 moves where K is 3.",
		"P<b>":   "Your list has “<”, which is not one of P, R, S.",
	} {
		if got := testkit.English.Say(scene.Draw(problem.View{Step: 4, Attempt: attempt}, testkit.Desktop).Notes[0]); got != want {
			t.Errorf("%q: got %q, want %q", attempt, got, want)
		}
	}
}
