package solvers_test

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/internal/testkit"
	"ringside/solvers/phf"
)

// transcript is all that a user is told of an input, a line for each thing.
func transcript(input string) string {
	var lines []string
	in, fault := solvers.Read([]byte(input), nil)
	for _, notice := range in.Notices {
		lines = append(lines, "note: "+testkit.English.Say(notice))
	}
	for _, warning := range in.Warnings {
		lines = append(lines, "warning: "+testkit.English.Say(warning))
	}
	if fault != nil {
		lines = append(lines, testkit.English.Say(fault.Message()))
	}
	if in.Case != nil {
		lines = append(lines, strings.Join(strings.Fields(string(in.Case.Solve())), " "))
	}
	return strings.Join(lines, "\n")
}

// checkTranscripts takes inputs, each with its transcript.
func checkTranscripts(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := transcript(c[0]); got != c[1] {
			t.Errorf("%.100q\n got: %s\nwant: %s", c[0], got, c[1])
		}
	}
}

const (
	phfSample, phfAnswer = "5 3\nPHFPP\n5 H\n4 F\n5 P\n", "PHFP"
	rpsSample, rpsAnswer = "4 3 2 1\nRSP\nPPP\nSSP\nSRR\n", "PPP PPS PPS RRP"
	joiSample, joiAnswer = "6\njjoiii\n", "JJoIIi"

	noteSpaces = "note: Tidied no-break or zero-width spaces.\n"
	noteWide   = "note: Read full-width characters as ordinary ones.\n"
	noteMinus  = "note: Read a typographic dash as a minus sign.\n"
	noteCase   = "note: Read letters written in the other case.\n"
	noteSpaced = "note: Ignored the spaces between letters.\n"
	noteLayout = "note: Read the data although its line breaks are not where the judge puts them.\n"
	noteFence  = "note: Skipped a code fence.\n"
	noteCells  = "note: Read commas, semicolons and quotes as a spreadsheet's separators.\n"
	noteSoft   = "note: Read a soft hyphen before a number as a minus sign.\n"
)

func noteOutput(label string) string {
	return "note: Left out the output below the input, and all else from “" + label + "” on.\n"
}

func noteTitle(title string) string { return "note: Skipped the title line “" + title + "”.\n" }

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func around(before, after string) func(string) string {
	return func(s string) string { return before + s + after }
}

func inUTF16(order binary.AppendByteOrder, before, after string) func(string) string {
	return func(s string) string { return testkit.UTF16(before+strings.ReplaceAll(s, "\n", "\r\n")+after, order) }
}

func mapping(f func(c rune) string) func(string) string {
	return func(s string) (out string) {
		for _, c := range s {
			out += f(c)
		}
		return out
	}
}

func onLetters(f func(c rune) string) func(string) string {
	return mapping(func(c rune) string {
		if c >= 'A' {
			return f(c)
		}
		return string(c)
	})
}

// untidyings are the ways to write any clean input without changing its meaning.
var untidyings = []struct {
	name   string
	apply  func(clean string) string
	notice string
}{
	{"clean", around("", ""), ""},
	{"CRLF", replacing("\n", "\r\n"), ""},
	{"CR", replacing("\n", "\r"), ""},
	{"CR CR LF", replacing("\n", "\r\r\n"), ""},
	{"line separators", replacing("\n", "\u2028"), ""},
	{"tabs", replacing(" ", "\t", "\n", "\t\n"), ""},
	{"extra spaces and lines", replacing(" ", "   ", "\n", " \n\n  "), ""},
	{"blank lines around", around("\n \n", "\n\n"), ""},
	{"no final newline", strings.TrimSpace, ""},
	{"byte-order mark", around("\ufeff", ""), ""},
	{"Ctrl-Z", around("", "\x1a"), ""},
	{"Ctrl-Z on a line", around("", "\x1a\r\n"), ""},
	{"UTF-16 LE", inUTF16(binary.LittleEndian, "\ufeff", ""), ""},
	{"UTF-16 BE with Ctrl-Z", inUTF16(binary.BigEndian, "\ufeff", "\x1a"), ""},
	{"no-break spaces", replacing(" ", "\u00a0", "\n", "\u202f\n"), noteSpaces},
	{"zero-width spaces", mapping(func(c rune) string { return string(c) + "\u200b" }), noteSpaces},
	{"full width", mapping(func(c rune) string {
		if c > ' ' {
			c += 'Ａ' - 'A'
		}
		return string(c)
	}), noteWide},
	{"other case", onLetters(func(c rune) string { return string(c ^ 0x20) }), noteCase},
	{"spaced moves", onLetters(func(c rune) string { return string(c) + " " }), noteSpaced},
	{"one line", replacing("\n", " "), noteLayout},
	{"fence", around("```text\n", "```\n"), noteFence},
	{"tilde fence", around("~~~\n", "~~~"), noteFence},
	{"backticks", func(s string) string { return "`" + strings.TrimSpace(s) + "`" }, noteFence},
	{"title", around("Sample input 1:\n", ""), noteTitle("Sample input 1:")},
	{"title and fence", around("## rps.in\n\n```\n", "```"), noteTitle("## rps.in") + noteFence},
	{"title of letters", around("PHF\n", ""), noteTitle("PHF")},
	{"title with odd characters", around("入力例 １ – a\n", ""), noteTitle("入力例 １ – a")},
	{"numbered title", around("1. Sample\n", ""), noteTitle("1. Sample")},
	{"numbered title in another script", around("1. 例\n", ""), noteTitle("1. 例")},
	{"number as title", around("2)\n", ""), noteTitle("2)")},
	{"file name as title", around("03.in\n", ""), noteTitle("03.in")},
	{"year in a title", around("2013 ONI Baraj\n", ""), noteTitle("2013 ONI Baraj")},
	{"year as a title", around("2013\n", ""), noteTitle("2013")},
	{"date as a title", around("2013-05-01\n", ""), noteTitle("2013-05-01")},
	{"year among titles", around("2023 JOI\nInput\n", ""), noteTitle("2023 JOI") + noteTitle("Input")},
	{"commas with empty cells", replacing(" ", ",", "\n", ",,\r\n"), noteCells},
	{"semicolons and empty rows", replacing(" ", ";", "\n", ";\n;;;\n"), noteCells},
	{"quoted cells", func(s string) string { return `"` + replacing(" ", `","`, "\n", "\"\n\"")(s) + `"` }, noteCells},
	{"labelled output", around("", "\nSample Output 1\nPHFP\n\nExplanation\n1 2 3\n"), noteOutput("Sample Output 1")},
	{"output on its label's line", func(s string) string { return strings.TrimSpace(s) + " output: PPP" }, noteOutput("output: PPP")},
	{"Kilonova's labels", around("stdin\n\n", "\nstdout\n\nPHFP"), noteTitle("stdin") + noteOutput("stdout")},
	{"file names as labels", around("rps.in\n", "rps.out\nPPP"), noteTitle("rps.in") + noteOutput("rps.out")},
	{"Romanian label", around("", "Date de IEȘIRE\nPPP"), noteOutput("Date de IEȘIRE")},
	{"Finnish label", around("", "Esimerkkituloste 1\nJJoIIi"), noteOutput("Esimerkkituloste 1")},
	{"Japanese label", around("", "出力例 1\nJJoIIi"), noteOutput("出力例 1")},
	{"fenced output", around("```\n", "```\n**Output**\n```\nPHFP\n```"), noteOutput("**Output**") + noteFence},
	{"table", func(s string) string { return "a.in\ta.out\n" + strings.TrimSpace(s) + "\tJJo\nPPS" }, noteTitle(`a.in\ta.out`) + noteOutput("JJo")},
}

func TestUntidyInputsGiveTheSameAnswer(t *testing.T) {
	for _, u := range untidyings {
		t.Run(u.name, func(t *testing.T) {
			checkTranscripts(t, [][2]string{
				{u.apply(phfSample), u.notice + phfAnswer},
				{u.apply(rpsSample), u.notice + rpsAnswer},
				{u.apply(joiSample), u.notice + joiAnswer},
			})
		})
	}
}

func TestOtherOddities(t *testing.T) {
	checkTranscripts(t, [][2]string{
		{"1 2 −1 –2\nPP\n", noteMinus + "PR"},
		{"1 2 \u20131 \u20142\nPP\n", noteMinus + "PR"},
		{"1 2 \u00ad1 \u00ad\u200b２\nPP\n", noteSpaces + noteWide + noteSoft + "PR"},
		{"1 2 -\u00ad1 \u00ad-2\nP\u00adP\n", noteSpaces + "PR"},
		{"1 2 -\u00ad\u20101 -2\nPP\n", noteMinus + "PR"},
		{"1\u00ad 2 1 2\nPP\n", noteSpaces + "PP"},
		{"1,2,1,100\nPP\n", "note: Read “1,100” as two numbers.\n" + noteCells + "PP"},
		{"1, 2, -1, -2\nP,P\n", noteSpaced + noteCells + "PR"},
		{"1\n6\njjoiii\n", noteTitle("1") + joiAnswer},
		{"4 test\n6\njjoiii\n", noteTitle("4 test") + joiAnswer},
		{"+1 002 -1 -0\nPP\n", "PP"},
		{"4 3\n2 1\nRSP\nPPP\nSSP\nSRR\n", noteLayout + rpsAnswer},
		{"4 3 2 1 R S P P P P S S P S R R", noteSpaced + noteLayout + rpsAnswer},
		{"5 3 p h f p p 5 h 4 f 5 p", noteCase + noteSpaced + noteLayout + phfAnswer},
		{"5 3\nPHFPP\n5H\n4F\n5P\n", phfAnswer},
		{"6jjoiii", noteLayout + joiAnswer},
		{"6\r\njjoiii\n", joiAnswer},
		{"4 3 2 1\nRSP\r\nPPP\nSSP\rSRR", rpsAnswer},
	})
}

func TestJudgeLimitsWarn(t *testing.T) {
	checkTranscripts(t, [][2]string{
		{"100\n" + strings.Repeat("j", 100), strings.Repeat("J", 100)},
		{"1 0\nF\n", "warning: The judge's limit for N is at least 2; here it is 1.\n" +
			"warning: The judge's limit for Q is at least 1; here it is 0.\nF"},
		{"0\n", "warning: The judge's limit for N is at least 1; here it is 0.\n"},
		{"1 1 1000 -1000\nR\n", "P"},
		{"1 1 1000000000 -1001\nR\n", "warning: The judge allows W up to 1,000; here it is 1,000,000,000.\n" +
			"warning: The judge's limit for D is at least −1,000; here it is −1,001.\nP"},
		{"2 500001 0 0\n" + strings.Repeat(strings.Repeat("R", 500_001)+"\n", 2),
			"warning: The judge allows N·K up to 1,000,000; here it is 1,000,002.\n" + strings.Repeat("P", 500_001) + " " + strings.Repeat("P", 500_001)},
	})
}

func TestOurLimitsRefuse(t *testing.T) {
	checkTranscripts(t, [][2]string{
		{"10000001 1\nP\n", "Line 1, column 1: N is 10000001, over Ringside's limit of 10,000,000."},
		{"2 1000001\nPP\n", "Line 1, column 3: Q is 1000001, over Ringside's limit of 1,000,000."},
		{"10000001jjj", "Line 1, column 1: N is 10000001, over Ringside's limit of 10,000,000."},
		{"18446744073709551617\nj\n", "Line 1, column 1: N is 18446744073709551617, over Ringside's limit of 10,000,000."},
		{"10000 1001 1 1\nP\n", "Line 1, column 1: N·K is 10010000, over Ringside's limit of 10,000,000."},
		{"4294967296 4294967296 1 1\n", "Line 1, column 1: N is 4294967296, over Ringside's limit of 10,000,000."},
		{"1 1 1000000001 1\nP\n", "Line 1, column 5: W is 1000000001, over Ringside's limit of 1,000,000,000."},
		{"1 1 1 -1000000001\nP\n", "Line 1, column 7: D is -1000000001, but it must be at least −1,000,000,000."},
		{"0 0\n", "Line 1, column 1: N is 0, but it must be at least 1."},
		{"-3\njoi\n", "Line 1, column 1: N is -3, but it must be at least 0."},
		{"1 0 1 1\n", "Line 1, column 3: K is 0, but it must be at least 1."},
		{strings.Repeat(" ", solvers.MaxInput+1), "The text is over Ringside's limit of 64 MiB."},
	})
}

func TestNothingIsAllocatedOnAHeadersWord(t *testing.T) {
	for _, input := range []string{"10000000 1000000\nP\n1 P\n", "1 1000000\nP\n1 P\n", "10000000 1 1 1\nP\n", "1 10000000 1 1\nP\n", "10000000\nj\n"} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, fault := solvers.Read([]byte(input), nil)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; fault == nil || allocated > 100_000 {
			t.Errorf("%q: %d bytes allocated, fault %v", input, allocated, fault)
		}
	}
}

func TestAGivenProblemIsNotDetected(t *testing.T) {
	_, fault := solvers.Read([]byte(joiSample), phf.Problem)
	if got, want := testkit.English.Say(fault.Message()), "Line 2, column 1: expected the whole number Q, but found “jjoiii”."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := map[string]string{
		"phf-bom-crlf.in":            phfAnswer,
		"phf-no-break-spaces.in":     noteSpaces + phfAnswer,
		"phf-title-above.in":         noteTitle("stdin") + phfAnswer,
		"phf-one-line.in":            noteLayout + phfAnswer,
		"phf-lower-case.in":          noteCase + phfAnswer,
		"rps-powershell-utf16.in":    rpsAnswer,
		"rps-code-fence.in":          noteFence + rpsAnswer,
		"rps-typographic-minus.in":   noteMinus + "RP",
		"joi-full-width.in":          noteWide + joiAnswer,
		"joi-over-judge-limit.in":    "warning: The judge allows N up to 100; here it is 101.\n" + strings.Repeat("O", 100) + "o",
		"phf-cut-short.in":           "Line 4, column 4: the input is cut short: 3 changes promised, 2 found.",
		"phf-player-out-of-range.in": "Line 4, column 1: there is no player 6 of 5: the numbers run from 1 to N.",
		"phf-english-letters.in":     "Line 2, column 1: “R” is not one of P, H, F.",
		"phf-huge-header.in":         "Line 1, column 1: N is 999999999999, over Ringside's limit of 10,000,000.",
		"rps-short-row.in":           "Line 3, column 1: list 2 has 2 moves where K is 3.",
		"rps-extra-row.in":           "Line 6, column 1: more lists than N = 4: expected the end of the input, but found “RRR”.",
		"joi-wrong-length.in":        "Line 2, column 1: the line has 6 keys where N is 5.",
		"rps-soft-hyphen-minus.in":   noteSoft + "RS RS",
		"phf-commas.in":              noteCells + phfAnswer,
		"joi-with-its-output.in":     noteTitle("Sample Input 1") + noteOutput("Sample Output 1") + joiAnswer,
		"phf-numbered-lines.in":      "Line 1, column 6: " + numbered,
		"rps-header-lacks-two.in":    "Line 1, column 4: the letters are those of Rps, whose header is N K W D: this one lacks W, D.",
		"rps-detached-minus.in":      "Line 1, column 5: " + looseMinus,
		"joi-two-inputs.in":          noteLayout + "Line 2, column 1: " + secondInput,
	}
	for name, transcript := range want {
		input, err := os.ReadFile(filepath.Join("testdata", "inputs", name))
		if err != nil {
			t.Fatal(err)
		}
		checkTranscripts(t, [][2]string{{string(input), transcript}})
	}
}
