package text_test

import (
	"math"
	"testing"
	"testing/fstest"

	"ringside/solvers/text"
)

var files = fstest.MapFS{
	"text/en.txt": {Data: []byte(`# A comment = no text
matches = {n} {n|match|matches}
equation = a = {b}
paragraphs =
  One.

  Two.
outer = <{inner}>
inner = ({n})
fault.at = {line}:{column}: {cause}
`)},
	"text/ro.txt": {Data: []byte("matches = {n} {n|meci|meciuri|de meciuri}\r\n")},
	"text/fi.txt": {Data: []byte("matches = {n} {n|ottelu|ottelua}")},
}

func TestNumbersAndPlurals(t *testing.T) {
	for n, want := range map[int64][3]string{
		0:         {"0 matches", "0 meciuri", "0 ottelua"},
		1:         {"1 match", "1 meci", "1 ottelu"},
		-1:        {"−1 match", "−1 meci", "−1 ottelu"},
		19:        {"19 matches", "19 meciuri", "19 ottelua"},
		20:        {"20 matches", "20 de meciuri", "20 ottelua"},
		-100:      {"−100 matches", "−100 de meciuri", "−100 ottelua"},
		101:       {"101 matches", "101 meciuri", "101 ottelua"},
		120:       {"120 matches", "120 de meciuri", "120 ottelua"},
		1000:      {"1,000 matches", "1.000 de meciuri", "1\u00a0000 ottelua"},
		1_000_019: {"1,000,019 matches", "1.000.019 meciuri", "1\u00a0000\u00a0019 ottelua"},
	} {
		for i, language := range []string{"en", "ro", "fi"} {
			if got := text.Load(language, files).Text("matches", "n", n); got != want[i] {
				t.Errorf("%d in %s: got %q, want %q", n, language, got, want[i])
			}
		}
	}
}

func TestSay(t *testing.T) {
	words := text.Load("tlh", files)
	if words.Language() != "en" {
		t.Fatalf("an unknown language gives %s", words.Language())
	}
	placed := &text.Fault{Cause: text.New("matches", "n", 2), Place: text.Place{Line: 1234, Column: 5}}
	for want, m := range map[string]text.Message{
		"−9,223,372,036,854,775,808 matches": text.New("matches", "n", int64(math.MinInt64)),
		"a = {b} 1000":                       text.New("equation", "b", "{b} 1000"),
		"One.\nTwo.":                         text.New("paragraphs"),
		"<(7)>":                              text.New("outer", "inner", text.Phrase("inner"), "n", 7),
		"⟦# A comment⟧":                      text.New("# A comment"),
		"a = ⟦b⟧":                            text.New("equation"),
		"1234:5: 2 matches":                  placed.Message(),
		"1 match":                            text.Fail("matches", "n", 1).Message(),
	} {
		if got := words.Say(m); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWithLeavesTheOriginalAlone(t *testing.T) {
	base := text.New("equation", "x", 1, "y", 2, "z", 3)
	first, second := base.With("b", "first"), base.With("b", "second")
	if words := text.Load("en", files); words.Say(first) != "a = first" || words.Say(second) != "a = second" {
		t.Errorf("got %v and %v", first, second)
	}
}
