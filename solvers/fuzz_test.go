package solvers_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/solvers/internal/testkit"
)

// checkRead asserts what holds for any bytes at all.
func checkRead(t *testing.T, raw []byte) {
	kept := bytes.Clone(raw)
	in, fault := solvers.Read(raw, nil)
	if !bytes.Equal(raw, kept) || (fault == nil && !utf8.Valid(in.Text)) || (fault == nil) == (in.Case == nil) {
		t.Fatalf("%q became %q, with the text %q and the fault %v", kept, raw, in.Text, fault)
	}
	said := transcript(string(raw))
	if strings.ContainsAny(said, "\x1b\x00\r") || (strings.Contains(said, "⟦") && !bytes.Contains(in.Text, []byte("⟦"))) {
		t.Fatalf("%q is told %q", raw, said)
	}
	// A space before each line end turns off bulk reading, and moves no letter.
	padded := bytes.ReplaceAll(in.Text, []byte("\n"), []byte(" \n"))
	if fault == nil && in.Notices == nil && !bytes.Contains(in.Text, []byte("\x1a")) {
		if careful := transcript(string(padded)); careful != said {
			t.Fatalf("%q is told %q, but when read with care %q", raw, said, careful)
		}
	}
	if fault != nil && strings.HasPrefix(fault.Cause.Key, "foreign.") {
		if named := solvers.WrongFileType(raw); named == nil || named.Cause.Key != fault.Cause.Key {
			t.Fatalf("%q is read as %v, but named %v", raw, fault, named)
		}
		return
	}
	if fault != nil {
		if from, to := in.FaultRange(); from > to || splitsCharacter(in.Text, from) || splitsCharacter(in.Text, to) {
			t.Fatalf("%q has its fault from %d to %d", raw, from, to)
		}
		if at := fault.Place; at.Line < 1 || at.Column < 1 || !utf8.Valid(in.Text[:at.Offset]) {
			t.Fatalf("%q has its fault at %+v", raw, at)
		}
		return
	}
	clean := in.Case.Text()
	if again := testkit.Read(t, string(clean)); again.Problem != in.Problem || again.Notices != nil || !bytes.Equal(again.Case.Text(), clean) {
		t.Fatalf("%q is written as %q, which reads differently", raw, clean)
	}
	// No letter is dropped, invented or moved.
	_, body, _ := strings.Cut(string(clean), "\n")
	var read string
	for step := range in.Case.Layout().Steps + 1 {
		from, to := in.StepRange(step)
		read += string(in.Text[from:to])
	}
	if lettersOf(read) != lettersOf(body) {
		t.Fatalf("%q is written as %q, but its steps read %q", raw, clean, read)
	}
}

func splitsCharacter(text []byte, at int) bool {
	return utf8.RuneCount(text[:at])+utf8.RuneCount(text[at:]) != utf8.RuneCount(text)
}

func lettersOf(s string) string {
	return strings.Join(strings.FieldsFunc(bare(s), func(c rune) bool { return c < 'A' }), "")
}

// Run it with -fuzzminimizetime 20x, or nearly all the time goes into minimising.
func FuzzRead(f *testing.F) {
	for _, p := range solvers.Problems() {
		for _, u := range untidyings {
			f.Add([]byte(u.apply(p.Samples[0].Input)))
		}
	}
	f.Add([]byte("12 6\r\nPHFPHFPHFPHF\r\n12 H\r\n1 F\r\n00000007 P\r\n3 H\r\n10 P\r\n9 P\r\n"))
	f.Fuzz(checkRead)
}

// Clean text is read in bulk, so every way to spoil one byte of it is tried.
func TestBulkReadingAgreesWithCarefulReading(t *testing.T) {
	const long = "12 7\nPHFPHFPHFPHF\n12 H\n1 F\n00000007 P\n3 H\n10 P\n9 P\n1 P\n"
	withoutColumn := func(input string) string {
		said := transcript(input)
		if before, after, found := strings.Cut(said, ", column "); found {
			_, after, _ = strings.Cut(after, ":")
			return before + after
		}
		return said
	}
	pad := replacing("\r\n", " \r\n", "\n", " \n", "\r", " \r")
	for _, clean := range []string{long, rpsSample, joiSample, replacing("\n", "\r\n")(long), replacing("\n", "\r\n")(rpsSample)} {
		for at := range clean {
			for _, spoiled := range strings.Split(",P,p,S,j,0,3,9,/,:, ,\n,\r,\x80,PP", ",") {
				for _, input := range []string{clean[:at] + spoiled + clean[at+1:], clean[:at] + spoiled + clean[at:]} {
					checkRead(t, []byte(input))
					if bulk, careful := withoutColumn(input), withoutColumn(pad(input)); bulk != careful && !strings.Contains(bulk, "title") {
						t.Fatalf("%q is told %q, but when read with care %q", input, bulk, careful)
					}
				}
			}
		}
	}
}
