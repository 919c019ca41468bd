package checker_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/problem"
)

func TestNULsAreNoSignOfUTF16(t *testing.T) {
	solved := testkit.Solve(t, "2 1\nPH\n1 F\n")
	for _, output := range []string{"H\x00F\x00", "\x00H\x00F", "H\x00F\x00\n\x00", "HF\x00"} {
		// A link holds the decoded output.
		for _, raw := range [][]byte{[]byte(output), solvers.Decode([]byte(output))} {
			if v := solved.Check(raw); v.Outcome != checker.Wrong || !strings.Contains(transcript(v), "has a NUL byte") {
				t.Errorf("%q:\n%s", raw, transcript(v))
			}
		}
	}
}

func TestSummaries(t *testing.T) {
	const surplus = "Wrong answer: every step is right, but then the output goes on with "
	for _, c := range [][3]string{
		{rps, "PPP\n\nPPS\nRRP\n", "Wrong answer at step 2: expected PPS, but the line is empty."},
		{rps, "PPP\r\r\nPPS\r\r\n \r\r\nRRP\r\r\n", "Wrong answer at step 3: expected PPS, but the line is empty."},
		{rps, "\nPPS\nPPS\nRRP\n\n\n", "Wrong answer at step 1: expected PPP, but the line is empty."},
		{rps, "PPP\nPPS\nPPS\n\n", "Wrong answer at step 4: expected RRP, but the line is empty."},
		{rps, "\nPPP\n\nPPS\n\nPPS\n", "Wrong answer at step 4: expected RRP, but the output has ended."},
		{rps, "PPP\n\nPPS\n\nPPS\n\nRRR\n", "Wrong answer at step 4: expected RRP, found RRR."},
		{rps, "PPP\nPPS\nPPS\nRRP\nTime: 3 ms \nBye", surplus + "Time: 3 ms."},
		{rps, "PPP P\u200bPS PPS RRR", "Wrong answer at step 4: expected RRP, found RRR."},
		{rps, "PPP PPS PPS RRP and so on", surplus + "and so on."},
		{phf, "PHFP\n\nPress any key\n", surplus + "Press any key."},
	} {
		if got := testkit.English.Say(testkit.Solve(t, c[0]).Check([]byte(c[1])).Summary); got != c[2] {
			t.Errorf("%q: %s", c[1], got)
		}
	}
}

func TestAPairIsShownWhereItForms(t *testing.T) {
	solved := testkit.Solve(t, "6\njjoiii\n")
	for output, want := range map[string]int{"jjoiii": 2, "JjoIIi": 2, "oJoIIi": 1, "JJoiii": 5, "JJOIIi": 3, "JJoIII": 6, "": 1, "JJoIIii": 6} {
		if got := solved.View(solved.Check([]byte(output))).Step; got != want {
			t.Errorf("%q opens at step %d, want %d", output, got, want)
		}
	}
}

func TestRangesOfOddPieces(t *testing.T) {
	for marked, input := range map[string]string{
		"P«PP» «€»":                      phf,
		"PH«»\n":                         phf,
		"PHFP\n«and so\non»\n":           phf,
		"PPP\r\n«»\r\nPPS\r\n «R R»\r\n": rps,
		"PPP «PP» PPS RRP «RRP»":         rps,
	} {
		output, want := "", []checker.Span(nil)
		for _, part := range strings.Split(marked, "«") {
			if inside, _, found := strings.Cut(part, "»"); found {
				want = append(want, checker.Span{From: len(output), To: len(output) + len(inside)})
			}
			output += strings.Replace(part, "»", "", 1)
		}
		if got := testkit.Solve(t, input).Review([]byte(output)).Ranges(checker.Span{To: len(output)}); !slices.Equal(got, want) {
			t.Errorf("%q has the ranges %v", marked, got)
		}
	}
}

func TestAReviewKnowsEverySpoiledStep(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for id, sizes := range map[string]problem.Sizes{"phf": {"N": 9, "Q": 900}, "rps": {"N": 900, "K": 3}, "joi": {"N": 900}} {
		p, _ := solvers.Find(id)
		solved := testkit.Solve(t, testkit.Generate(t, p, p.Shapes[0].Name, 1, sizes))
		layout := solved.Case.Layout()
		for _, share := range []float64{0, 0.01, 0.5, 1} {
			output, isWrong := slices.Clone(solved.Answer), make([]bool, len(solved.Answer))
			var spoiled []int
			for step := layout.FirstAnswer; step <= layout.Steps; step++ {
				if random.Float64() < share {
					from, to := layout.Piece(step)
					spoiled, output[from] = append(spoiled, step), 'x'
					copy(isWrong[from:to], slices.Repeat([]bool{true}, to-from))
				}
			}
			r, previous := solved.Review(output), -1
			for _, step := range spoiled {
				verdict, piece := r.At(step)
				from, to := layout.Piece(step)
				if r.Next(previous) != step || r.Previous(step) != previous || verdict.Step != step ||
					piece != (checker.Span{From: from, To: to}) || verdict.Found != string(output[from:to]) {
					t.Fatalf("%s: step %d has %+v at %v", id, step, verdict, piece)
				}
				previous = step
			}
			if r.Count != len(spoiled) || r.Next(previous) != -1 || r.Previous(1<<40) != previous {
				t.Fatalf("%s: %d wrong steps, want %d", id, r.Count, len(spoiled))
			}
			for _, most := range []int{1, 7, 100, 451, 1000} {
				runs, covered := r.Runs(most), 0
				for _, run := range runs {
					covered += run.To - run.From
				}
				missed := slices.ContainsFunc(spoiled, func(step int) bool {
					return !slices.ContainsFunc(runs, func(run checker.Span) bool { return run.From <= step && step < run.To })
				})
				if len(runs) > most || missed || (most > 450 && covered != len(spoiled)) {
					t.Fatalf("%s: at most %d runs: %v", id, most, runs)
				}
			}
			for range 200 {
				from := random.IntN(len(output))
				to := from + random.IntN(len(output)-from)
				marked := make([]bool, to-from)
				for _, span := range r.Ranges(checker.Span{From: from, To: to}) {
					copy(marked[span.From-from:], slices.Repeat([]bool{true}, span.To-span.From))
				}
				if !slices.Equal(marked, isWrong[from:to]) {
					t.Fatalf("%s: the ranges from %d to %d are wrong", id, from, to)
				}
			}
		}
	}
}
