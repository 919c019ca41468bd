package checker_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/internal/testkit"
)

func TestWhiteSpaceIsNamedAsTheCause(t *testing.T) {
	for _, c := range []struct {
		input, output string
		step          int
		want          string
	}{
		{joi, "O O O O O O o\n", 2, "Line 1, column 2: there is a space between two letters that belong together."},
		{phf, "PH\nFP\n", 2, "Line 1, column 3: the line breaks between two letters that belong together."},
		{phf, "\n PHFP\n", 0, "Line 2, column 1: the line starts with a space."},
		{rps, "PPP\nPPS\n\tPPS\nRRP\n", 3, "Line 3, column 1: the line starts with a space."},
		{rps, "PPP PPS PPS RRP", 2, "Line 1, column 4: a new line should start here."},
		{rps, "PPP\nPPSPPSRRP", 3, "Line 2, column 4: a new line should start here."},
		{rps, "PPP\rPPS\rPPS\rRRP\r", 2, "Line 1, column 4: the line ends with a carriage return alone, and a judge needs a line feed."},
		{phf, "PHFP \u00a0\n", 3, `Line 1, column 6: there is an unseen character, “\u00a0”, which a judge does not take for a space.`},
	} {
		verdict := testkit.Solve(t, c.input).Check([]byte(c.output))
		want := "Wrong answer: every letter is right, but a judge would refuse the white space.\n" + c.want
		if verdict.Outcome != checker.Whitespace || verdict.Step != c.step || transcript(verdict) != want {
			t.Errorf("%q is %s at step %d:\n%s", c.output, verdict.Outcome, verdict.Step, transcript(verdict))
		}
	}
}

// spoil inserts, removes or replaces a few bytes, most often beside a line's end.
func spoil(random *rand.Rand, answer []byte) []byte {
	pieces := []string{" ", " ", "\n", "\n", "\t", "\r", "\r\n", "\v", "\f", " \n", "\n\n", "\u00a0", "\u2028", "\x00", "\x1c", "P"}
	output := slices.Clone(answer)
	for range 1 + random.IntN(3) {
		at := random.IntN(len(output) + 1)
		if end := slices.Index(output[at:], '\n'); end >= 0 && random.IntN(3) > 0 {
			at += end + random.IntN(2)
		}
		piece, removed := pieces[random.IntN(len(pieces))], 0
		if at < len(output) && random.IntN(5) == 0 {
			piece, removed = piece[:len(piece)*random.IntN(2)], 1
		}
		output = slices.Replace(output, at, at+removed, []byte(piece)...)
	}
	return output
}

func TestAnOutputPassesJustWhenDiffPassesIt(t *testing.T) {
	if version, _ := exec.Command("diff", "--version").Output(); !strings.Contains(string(version), "GNU") {
		t.Skip("the judges' diff is GNU's")
	}
	random, folder := rand.New(rand.NewPCG(20, 1)), t.TempDir()
	write := func(name string, content []byte) string {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, content, 0o666); err != nil {
			t.Fatal(err)
		}
		return path
	}
	seen := map[checker.Outcome]int{}
	for _, input := range []string{phf, rps, joi, "6 1 1 1\nS\nS\nS\nS\nS\nS\n", "0\n", "0 1 1 1\n"} {
		solved := testkit.Solve(t, input)
		answerFile := write("answer", solved.Answer)
		for range 150 {
			output := spoil(random, solved.Answer)
			diff := exec.Command("diff", "-qBbEa", write("output", output), answerFile)
			diff.Env = append(os.Environ(), "LC_ALL=C")
			err := diff.Run()
			if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != 1) {
				t.Fatal(err)
			}
			outcome := solved.Check(output).Outcome
			seen[outcome]++
			if (outcome == checker.Accepted) != (err == nil) {
				t.Errorf("%q for %q is %s, but diff gives %v", output, solved.Answer, outcome, err)
			}
		}
	}
	if min(seen[checker.Accepted], seen[checker.Whitespace], seen[checker.Wrong]) < 100 {
		t.Errorf("too few of some outcome: %v", seen)
	}
}
