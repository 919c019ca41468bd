package solvers_test

import (
	"encoding/binary"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/internal/testkit"
)

// headers is the list in a message, which grows with the problems.
func headers() string {
	_, list, _ := strings.Cut(transcript("x"), "one of ")
	list, _, _ = strings.Cut(list, ", but found")
	return list
}

func noHeader(found string) string {
	return "Line 1, column 1: expected a header of numbers, one of " + headers() + ", but found “" + found + "”."
}

func TestFaultyHeaders(t *testing.T) {
	if list := headers(); !strings.HasPrefix(list, "N Q (phf), N K W D (rps), N (joi)") {
		t.Errorf("the headers are listed as %q", list)
	}
	checkTranscripts(t, [][2]string{
		{"", "Line 1, column 1: the input is empty."},
		{"\ufeff \r\n\t\x1a", "Line 1, column 1: the input is empty."},
		{"```text\n\n```\n", noteFence + "Line 1, column 1: the input is empty."},
		{"jjoiii\n", noHeader("jjoiii")},
		{"#include <iostream>\nint main() {}\n", "This is a program's source, not a test."},
		{"\x1b[2J\x01", noHeader(`\x1b[2J\x01`)},
		{strings.Repeat("x", 1000), noHeader(strings.Repeat("x", 24) + "…")},
		{"1e6 1\nP\n", "Line 1, column 1: expected the whole number N, but found “1e6”."},
		{"1 1 0.5 1\nP\n", "Line 1, column 5: expected the whole number W, but found “0.5”."},
		{"1 1 1 1 1 1 1 1 1\nP\n", "Line 1, column 1: the input starts with 9 numbers, but a header is one of " + headers() + "."},
	})
}

// Counting numbers alone would take each of these for another problem, and
// complain of letters that are right.
func TestAFaultIsNotBlamedOnAnotherProblem(t *testing.T) {
	checkTranscripts(t, [][2]string{
		{"PHFPP\n5 H\n4 F\n5 P\n", noHeader("PHFPP")},
		{"N=5 Q=3\nPHFPP\n5 H\n4 F\n5 P\n", noHeader("N=5")},
		{"5 3\n5 H\n4 F\n5 P\n", "Line 2, column 1: “5” is not one of P, H, F."},
		{"5 1\n01200\n5 H\n", "Line 2, column 1: “0” is not one of P, H, F."},
		{"1 1 1 1 1\n1 1 1 1\nP\n", "Line 1, column 1: the input starts with 9 numbers, but a header is one of " + headers() + "."},
		{"1\n1 1 1 1 1 1 1 1\nP\n", "Line 1, column 1: the input starts with 9 numbers, but a header is one of " + headers() + "."},
		{"PHF\n2 1\nRS\n1 S\n", noteTitle("PHF") + "Line 3, column 1: “R” is not one of P, H, F."},
	})
}

const (
	numbered    = "the lines are numbered. Copy the input without the number at the start of each line."
	looseMinus  = "this minus stands without its number. Take out the space after it."
	secondInput = "a second input follows the first. Give one at a time."
)

func TestTheLettersTellWhichHeaderWasMeant(t *testing.T) {
	const phf, rps = "the letters are those of PHF, whose header is N Q: this one ", "the letters are those of Rps, whose header is N K W D: this one "
	checkTranscripts(t, [][2]string{
		{"5\nPHFPP\n5 H\n", "Line 1, column 2: " + phf + "lacks Q."},
		{"2\nPP\n1 P\n", "Line 1, column 2: " + phf + "lacks Q."},
		{"5 1 2\nPHFPP\n5 H\n", "Line 1, column 4: " + phf + "has 3 numbers."},
		{"5 1 2 1\nPHFPP\n5 H\n", "Line 1, column 4: " + phf + "has 4 numbers."},
		{"2 2 1\nPP\nPP\n", "Line 1, column 6: " + rps + "lacks D."},
		{"3 3\nPPR\nRSP\nPPP\n", "Line 1, column 4: " + rps + "lacks W, D."},
		{"2 RSP PPP", "Line 1, column 2: " + rps + "lacks K, W, D."},
		{"1 1 1 1 1\nR\n", "Line 1, column 8: " + rps + "has 5 numbers."},
		{"6 1\njjoiii\n", "Line 1, column 2: the letters are those of JOI Editor, whose header is N: this one has 2 numbers."},
		{"3 about 3 -2 1\nRSP\n", strings.Replace(noHeader("about"), "column 1", "column 3", 1)},
		{"5 Q\nPHFPP\n", strings.Replace(noHeader("Q"), "column 1", "column 3", 1)},
		// Here the shape is the header's, and the letters are wrong.
		{"2 3 1 1\nPHF\nFFH\n", "Line 2, column 2: “H” is not one of P, R, S."},
		{"5 3\nRPSRR\n5 P\n", "Line 2, column 1: “R” is not one of P, H, F."},
		{"3\nPHF\n", "Line 2, column 1: “P” is not one of j, o, i."},
	})
}

func TestANumberIsNeverMisread(t *testing.T) {
	grouped := func(place, found string) string {
		return "Line " + place + ": “" + found + "” looks like one number. Write a whole number with nothing between its digits, or part all the numbers in the same way."
	}
	checkTranscripts(t, [][2]string{
		{"1,000\njoi\n", grouped("1, column 1", "1,000")},
		{"1,100\njoi\n", grouped("1, column 1", "1,100")},
		{"1,000\nP\n", grouped("1, column 1", "1,000")},
		{"1,1,1,000\nP\n", grouped("1, column 5", "1,000")},
		{"1 1 1,100\nP\n", grouped("1, column 5", "1,100")},
		{"1;1;0,5\nP\n", grouped("1, column 5", "0,5")},
		{"1,1,\"1,100\"\nP\n", grouped("1, column 6", "1,100")},
		{"1 1 1\u202f100\nP\n", grouped("1, column 5", `1\u202f100`)},
		{"1 1 1\u00a0000\nP\n", grouped("1, column 5", `1\u00a0000`)},
		{"5 000 5 000\nPHF\n", grouped("1, column 1", "5 000")},
		{"2 1\nPH\n1,000,H\n", noteCells + grouped("3, column 1", "1,000")},
		{"1 1 1\u00ad2 1\nP\n", noteSoft + "Line 1, column 5: expected the whole number W, but found “1\\u00ad2”."},
		{"1 1 1\u20632 1\nP\n", "Line 1, column 5: expected the whole number W, but found “1\\u20632”."},
		{"1 1 \u00ad 2 1\nP\n", "Line 1, column 5: " + looseMinus},
		{"1 1 2 − 1\nP\n", "Line 1, column 7: " + looseMinus},
		{"1 1 2 \u16801\nP\n", "Line 1, column 7: expected the whole number D, but found “\\u16801”."},
		{"1 1 2 \u202e12\nP\n", "Line 1, column 7: expected the whole number D, but found “\\u202e12”."},
	})
}

func TestWhatSurroundsTheDataIsBlamedForWhatItIs(t *testing.T) {
	checkTranscripts(t, [][2]string{
		{"1 6\n2 jjoiii\n", "Line 1, column 1: " + numbered},
		{"1. 2 1 1 1\n2. R\n3. P\n", "Line 1, column 1: " + numbered},
		{"41| stdin\n42| 2 1\n43| PH\n44|\n45| 1 F", "Line 1, column 1: " + numbered},
		{"1\n2\n3\n5 3\n", "Line 2, column 1: “2” is not one of j, o, i."},
		{phfSample + rpsSample, "Line 6, column 1: " + secondInput},
		{joiSample + "Sample 2\n" + joiSample, "Line 3, column 1: " + secondInput},
		{"3 JOI\n" + joiSample, noteCase + noteLayout + "Line 2, column 1: " + secondInput},
		{"2013\n6\njjoii\n", noteTitle("2013") + "Line 3, column 1: the line has 5 keys where N is 6."},
		{"2013\n" + strings.Repeat("j", 2012) + "\n" + joiSample, "Line 2, column 1: the line has 2,012 keys where N is 2,013."},
		{"2 1 1 1\nR\nSample output\nP\nP\n", "Line 2, column 2: the input is cut short: 2 lists promised, 1 found."},
		{"1 1 1 1\nR\nS output\nP\n", "Line 3, column 1: more lists than N = 1: expected the end of the input, but found “S”."},
	})
}

func TestFaultyRows(t *testing.T) {
	checkTranscripts(t, [][2]string{
		{"6", "Line 1, column 2: expected 6 keys, but the input ends here."},
		{"5 3\n\n", "Line 1, column 4: expected a row of 5 moves, but the input ends here."},
		{"5 1\nPHFP\n5 H\n", "Line 2, column 1: the row has 4 moves where N is 5."},
		{"5 1\nPHF\nPP\n5 H\n", "Line 2, column 1: the row has 3 moves where N is 5."},
		{"2 1\nP H F\n1 H\n", noteSpaced + "Line 2, column 1: the row has 3 moves where N is 2."},
		{"3\njxi\n", "Line 2, column 2: “x” is not one of j, o, i."},
		{"3\nj.o.i\n", "Line 2, column 2: “.” is not one of j, o, i."},
		{"3\nj\u043ei\n", "Line 2, column 2: “\u043e (U+043E)” is not one of j, o, i."},
		{"3\nj\x01i\n", "Line 2, column 2: “\\x01” is not one of j, o, i."},
		{"3\njoi\njoi\n", "Line 3, column 1: more than the N = 3 keys: expected the end of the input, but found “joi”."},
		{"```\n3\njoi\n```\nThanks!", noteFence + "Line 5, column 1: more than the N = 3 keys: expected the end of the input, but found “Thanks!”."},
		{"3 2 1 1\nRS\nPP\n", "Line 3, column 3: the input is cut short: 3 lists promised, 2 found."},
		{"2 3 1 1\nRS\nPPPP\n", "Line 2, column 1: list 1 has 2 moves where K is 3."},
		{"2 3 1 1\nRSPP\nPP\n", "Line 2, column 1: list 1 has 4 moves where K is 3."},
		{"2 3 1 1\nRSPPPP\n", "Line 2, column 1: list 1 has 6 moves where K is 3."},
		{"3 3 1 1\nRSP\nR S P P\nP P P\n", noteSpaced + noteLayout + "Line 3, column 1: list 2 has 4 moves where K is 3."},
		{"2 3 1 1\nRS PP\nPPP\n", noteSpaced + "Line 2, column 1: list 1 has 4 moves where K is 3."},
		{"2 3 1 1\nRSP PP\n", noteSpaced + noteLayout + "Line 2, column 5: list 2 has 2 moves where K is 3."},
		{"3 3 1 1 RSP PP SSS", noteLayout + "Line 1, column 13: list 2 has 2 moves where K is 3."},
		{"0 1 1 1\nP\n", "Line 2, column 1: more lists than N = 0: expected the end of the input, but found “P”."},
	})
}

func TestFaultyChanges(t *testing.T) {
	const row, noPlayer = "5 2\nPHFPP\n", " of 5: the numbers run from 1 to N."
	checkTranscripts(t, [][2]string{
		{row, "Line 2, column 6: the input is cut short: 2 changes promised, 0 found."},
		{row + "1 H\n2", "Line 4, column 2: expected one move for change 2, but the input ends here."},
		{row + "0 H\n2 H\n", "Line 3, column 1: there is no player 0" + noPlayer},
		{row + "-1 H\n2 H\n", "Line 3, column 1: there is no player -1" + noPlayer},
		{row + "6H\n2 H\n", "Line 3, column 1: there is no player 6" + noPlayer},
		{row + "4294967297 H\n2 H\n", "Line 3, column 1: there is no player 4294967297" + noPlayer},
		{row + "H 1\n2 H\n", "Line 3, column 1: expected the player's number for change 1, but found “H”."},
		{row + "1 2\n2 H\n", "Line 3, column 3: expected one move for change 1, but found “2”."},
		{row + "1\n2 H\n", "Line 3, column 2: expected one move for change 1, but the line ends here."},
		{row + "1 HH\n2 H\n", "Line 3, column 3: expected one move for change 1, but found “HH”."},
		{row + "1 R\n2 H\n", "Line 3, column 3: “R” is not one of P, H, F."},
		{row + "1 H\n｀2 H\n", noteWide + noteFence + "Line 4, column 1: expected the player's number for change 2, but found “｀”."},
		{row + "1 H\n2 H\n3 H\n", "Line 5, column 1: more changes than Q = 2: expected the end of the input, but found “3”."},
	})
}

func TestPlacesCountLinesAndCharacters(t *testing.T) {
	for _, c := range []struct {
		input        string
		line, column int
	}{
		{"2 2 1 1\rPP\rPx\r", 3, 2},
		{"2 2 1 1\r\nPP\r\nPx\r\n", 3, 2},
		{"\n\r\n\r2 2 1 1\u2028PP\u0085\tPx", 6, 3},
		{"\ufeff3 jox", 1, 5},
		{"３\nｊ\u200bｏx", 2, 4},
		{"3\n\u00a0jox", 2, 4},
		{testkit.UTF16("\ufeff😀\r\n3\r\nｊox\r\n", binary.LittleEndian), 3, 3},
		{"1 1000\nP\n" + strings.Repeat("1 P\r\n", 900) + "1 x\r\n" + strings.Repeat("1 P\r\n", 99), 903, 3},
	} {
		in, fault := solvers.Read([]byte(c.input), nil)
		if fault == nil || fault.Place.Line != c.line || fault.Place.Column != c.column || in.Text[fault.Place.Offset] != 'x' {
			t.Errorf("%.60q: %s; want the x at line %d, column %d", c.input, transcript(c.input), c.line, c.column)
		}
	}
}

func TestEveryCutInputIsAFault(t *testing.T) {
	for _, p := range solvers.Problems() {
		for _, sample := range p.Samples {
			for end := range len(strings.TrimSpace(sample.Input)) {
				if in, fault := solvers.Read([]byte(sample.Input[:end]), nil); fault == nil || in.Case != nil {
					t.Errorf("%q is answered", sample.Input[:end])
				}
			}
		}
	}
}
