//go:build !js

package session

import (
	"encoding/json"
	"errors"
	"os"
	"testing"

	"ringside/solvers/checker"
	"ringside/solvers/source"
)

// What earlier releases stored must open whole.

func readJSON(t *testing.T, path string, into any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err := errors.Join(err, json.Unmarshal(data, into)); err != nil {
		t.Fatal(err)
	}
}

// The file has the database, the tab's state and a link, as the second release wrote them in Chromium.
func TestWhatTheSecondReleaseStoredOpensWhole(t *testing.T) {
	var stored struct {
		Tab, Fragment string
		Values        map[string]string
	}
	readJSON(t, "testdata/684d60e.json", &stored)
	w := newBrowser(t)
	for key, value := range stored.Values {
		w.database.Values[key] = []byte(value)
	}
	const phfProgram = "n, q = input().split()\nprint('FFH')  # ăî\n"

	b := w.load(stored.Tab, "")
	b.hasSource("#include <stdio.h>\nint main() { puts(\"PPP\"); }\n", source.C)
	b.is("the generated test has its recipe", b.shown.Phase == Solved && len(b.shown.Texts[in]) == 73 && b.shown.Generator.Seed == "42" && b.shown.Generator.Shape == "random")
	b.choose("phf")
	b.shows(w1, w1Answer)
	b.hasSource(phfProgram, source.Python)
	b.is("nothing is rewritten", len(b.shown.Stored.Recent()) == 4 && len(w.database.Values) == len(stored.Values))

	b = newBrowser(t).visit(stored.Fragment)
	b.shows(w1, w1Answer)
	b.hasSource(phfProgram, source.Python)
}

// For files in several encodings, the test data has what the second release's session stored
// and shared, and what it showed after a reload. The files' bytes are in the values.
func TestFilesThatTheSecondReleaseStoredInOtherEncodingsOpenWhole(t *testing.T) {
	var works []struct {
		Name, Tab, Fragment           string
		Values                        map[string][]byte
		Input, Output, Source, Answer string
		Verdict                       checker.Outcome
	}
	readJSON(t, "testdata/684d60e-encodings.json", &works)
	for _, stored := range works {
		t.Run(stored.Name, func(t *testing.T) {
			isWhole := func(b *tab) {
				t.Helper()
				b.shows(stored.Input, stored.Output)
				b.hasSource(stored.Source, source.Python)
				b.is("it has its answer and verdict", string(b.shown.Answer()) == stored.Answer && b.shown.Check.Value.Outcome == stored.Verdict)
			}
			isWhole(newBrowser(t).visit(stored.Fragment))

			w := newBrowser(t)
			w.database.Values = stored.Values
			b := w.load(stored.Tab, "")
			isWhole(b)
			b.press(out, "x")
			b.reload().shows(stored.Input, stored.Output+"x")
		})
	}
}

// The first release stored a picked file's own bytes as its draft, and solved these.
func TestADraftInAnotherEncodingOpensWhole(t *testing.T) {
	for raw, input := range map[string]string{
		"\xcen fi\xbaier \x96 \xc8\x99\n3\xa0\nooo\n": "În fiºier – ș\n3\u00a0\nooo\n",
		"3\x00\n\x00o\x00o\x00o\x00\n\x00":            "3\nooo\n",
		"\x003\x00\n\x00o\x00o\x00o\x00\n":            "3\nooo\n",
		"\xff\xfe3\x00\n\x00o\x00o\x00o\x00\n\x00":    "3\nooo\n",
	} {
		w := newBrowser(t)
		w.database.Values = map[string][]byte{"input": []byte(raw), "output": []byte("OO\xf6")}
		b := w.visit("")
		b.shows(input, "OOö")
		b.is("it is solved", b.shown.Phase == Solved)
		b.press(out, "\n")
		b.reload().shows(input, "OOö\n")
	}
}

func TestOnlyEarlierReleasesFilesAreConverted(t *testing.T) {
	b := newBrowser(t).visit("")
	b.OpenFiles(in, filesOf("a.in", "3\xa0\nooo\n"))
	b.settle()
	b.is("a file that is refused now is also refused after a reload", b.shown.Phase == Rejected && b.reload().shown.Phase == Rejected)
}
