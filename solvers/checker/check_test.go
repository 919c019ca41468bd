package checker_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/text"
)

const (
	phf = "5 3\nPHFPP\n5 H\n4 F\n5 P\n"   // PHFP
	rps = "4 3 2 1\nRSP\nPPP\nSSP\nSRR\n" // PPP PPS PPS RRP
	joi = "7\nooooooo\n"                  // OOOOOOo
)

func TestRightOutputs(t *testing.T) {
	for _, c := range []struct{ input, output string }{
		{phf, "PHFP\n"},
		{phf, "PHFP"},
		{phf, "PHFP \t\n"},
		{phf, "\n \nPHFP\n\n"},
		{phf, "\ufeffPHFP\r\n\x1a"},
		{rps, "PPP\r\nPPS \n\nPPS\r\r\nRRP"},
		{rps, testkit.UTF16("\ufeffPPP\r\nPPS\r\nPPS\r\nRRP\r\n", binary.LittleEndian)},
		{"0\n", ""},
		{"0 1 1 1\n", "\n"},
	} {
		want := "Accepted: the output is right."
		if strings.HasPrefix(c.output, "\xff\xfe") {
			want += "\nThe output was read as UTF-16, which PowerShell's > writes. A judge would not read it so."
		}
		if verdict := testkit.Solve(t, c.input).Check([]byte(c.output)); verdict.Outcome != checker.Accepted || transcript(verdict) != want {
			t.Errorf("%q is %s:\n%s", c.output, verdict.Outcome, transcript(verdict))
		}
	}
}

func transcript(v checker.Comparison) string {
	var lines []string
	for _, m := range slices.Concat([]text.Message{v.Summary}, v.Reason, v.Details) {
		lines = append(lines, testkit.English.Say(m))
	}
	return strings.Join(lines, "\n")
}

func TestWrongOutputs(t *testing.T) {
	long := func(move string, count int) string { return strings.Repeat(move, count) }
	for _, c := range []struct {
		input, output string
		step          int
		found, want   string
	}{
		{phf, "PHPH\n", 2, "P", `
			Wrong answer at step 2: expected F, found P.
			At this step player 3 wins with scissors (F). The last takeover is in match 2, from player 2 with paper (H).
			2 of 4 steps differ.`},
		{"2 1\nPF\n2 P\n", "pP", 0, "p", `
			Wrong answer at step 0: expected P, found p.
			At this step player 1 wins with rock (P): nobody ever takes the title.
			1 of 2 steps differs.
			Line 1, column 1: the output has “p”, which is not one of P, H, F.`},
		{phf, "", 0, "", `
			Wrong answer at step 0: expected P, but the output has ended.
			4 of 4 steps differ.
			The output is too short: it has 0 of 4 letters.`},
		{phf, "PHF\n", 3, "", `
			Wrong answer at step 3: expected P, but the output has ended.
			1 of 4 steps differs.
			The output is too short: it has 3 of 4 letters.`},
		{phf, "PHFP\r\n\x1b[0m", 3, "", `
			Wrong answer: every step is right, but then the output goes on with \x1b[0m.
			The output is too long: it has 8 instead of 4 letters.
			Line 2, column 1: the output has “\x1b”, which is not one of P, H, F.`},
		{"1\nj\n", "j\x00", 1, "", `
			Wrong answer: every step is right, but then the output goes on with \x00.
			The output is too long: it has 2 instead of 1 letter.
			Line 1, column 2: the output has a NUL byte, which a judge counts as a character. Printing a char array past its text does that, and so does saving as UTF-16 without a byte-order mark.`},
		{"2 1\nPF\n2 P\n", "P\u0420", 1, "\u0420", `
			Wrong answer at step 1: expected P, found Р.
			At this step player 1 wins with rock (P): nobody ever takes the title.
			1 of 2 steps differs.
			Line 1, column 2: the output has “Р (U+0420)”, which is not one of P, H, F.`},
		{rps, "PPP\nPPS\nPPS\nPPS\n", 4, "PPS", `
			Wrong answer at step 4: expected RRP, found PPS.
			Your list scores 4, the best scores 6.
			1 of 4 steps differs.`},
		{rps, "P P R\n\nP P S\nP P S\nR R P\n", 1, "PPR", `
			Wrong answer at step 1: expected PPP, found PPR.
			Your list also scores 2, but PPP comes first in the alphabet.
			1 of 4 steps differs.`},
		{rps, "PPP\nPP\nPPS\nRRP\n", 2, "PP", `
			Wrong answer at step 2: expected PPS, found PP.
			Your list has 2 moves where K is 3.
			1 of 4 steps differs.`},
		{rps, "PPP PPS PPS RRH", 4, "RRH", `
			Wrong answer at step 4: expected RRP, found RRH.
			Your list has “H”, which is not one of P, R, S.
			1 of 4 steps differs.
			Line 1, column 15: the output has “H”, which is not one of P, R, S.`},
		{rps, "PPP\nPPS\nPPS\nRRP\nRRP\n", 4, "", `
			Wrong answer: every step is right, but then the output goes on with RRP.
			The output is too long: it has 5 instead of 4 lines.`},
		{"1 100 1 2\n" + long("R", 100), long("R", 60) + long("S", 40), 1, long("R", 60) + long("S", 40), `
			Wrong answer at step 1: expected …RRRRRRRRRRRRRRRRRRRRRRRR…, found …RRRRRRRRSSSSSSSSSSSSSSSS….
			Your list scores 0, the best scores 2.
			They first differ at letter 61.
			1 of 1 step differs.`},
		{joi, "OOOOOOO\n", 7, "O", `
			Wrong answer at step 7: expected o, found O.
			Key 7, o, stays small: key 6 is a capital by then, and a capital never pairs again.
			1 of 7 steps differs.`},
		{"0\n", "j", 0, "", `
			Wrong answer: every step is right, but then the output goes on with j.
			The output is too long: it has 1 instead of 0 letters.`},
	} {
		verdict := testkit.Solve(t, c.input).Check([]byte(c.output))
		got := fmt.Sprintf("%s at %d, %q\n%s", verdict.Outcome, verdict.Step, verdict.Found, transcript(verdict))
		if want := fmt.Sprintf("wrong at %d, %q%s", c.step, c.found, strings.ReplaceAll(c.want, "\t", "")); got != want {
			t.Errorf("%q:\n got: %s\nwant: %s", c.output, got, want)
		}
	}
}

func TestAnOutputThatStopsEarlyIsBlamedWhereItStops(t *testing.T) {
	const want = `Wrong answer at step 3: expected PPS, but the output has ended.
2 of 4 steps differ.
The output is too short: it has 2 of 4 lines.`
	for _, output := range []string{"PPP\nPPS\n", "PPP\u2028PPS", "PPP PPS ", "PPP\tPPS", "PPPPPS"} {
		if got := transcript(testkit.Solve(t, rps).Check([]byte(output))); got != want {
			t.Errorf("%q:\n%s", output, got)
		}
	}
}

func TestOneWrongLetterAtFullSize(t *testing.T) {
	solved := testkit.Solve(t, "1000000 1 1 1\n"+strings.Repeat("S\n", 1e6))
	output := slices.Clone(solved.Answer)
	output[2*876_542] = 'P'
	const want = `Wrong answer at step 876,543: expected R, found P.
Your list scores 0, the best scores 876,543.
1 of 1,000,000 steps differs.`
	if got := transcript(solved.Check(output)); got != want {
		t.Error(got)
	}
}
