package workstore

import (
	"reflect"
	"testing"

	"ringside/solvers/problem"
)

func TestAHeadKeepsItsFormat(t *testing.T) {
	const head = "problem rps\noutput-for phf\nlanguage .py\ninput 1\noutput 0\nsource 3\nglimpse a b\noutput-glimpse c\n" +
		"recipe rps ties 7\nsize K 2\nsize N 5\n"
	recipe := &problem.Recipe{Problem: "rps", Shape: "ties", Seed: 7, Sizes: problem.Sizes{"N": 5, "K": 2}}
	e := Entry{Label: Label{"rps", recipe, "phf", ".py"}, Key: "k", InputSize: 1, SourceSize: 3, Glimpse: "a b", OutputGlimpse: "c"}
	if got := string(e.head()); got != head {
		t.Errorf("it is written as %q", got)
	}
	if got := readHead("k", []byte("later 9\n"+head)); !reflect.DeepEqual(got, e) {
		t.Errorf("it is read as %+v", got)
	}
}

func TestTheNoteIsWrittenOnlyWhenAnotherWorkIsInFront(t *testing.T) {
	writes := 0
	s := New(Platform{
		Store: Nowhere{}, Go: func(work, done func()) { work(); done() }, Now: func() int64 { return 1 },
		Note: "tab", SetNote: func(string) { writes++ },
	}, func() {})
	first := s.Keep(Work{Input: []byte("1")}, "")
	s.Bookmark(s.Keep(Work{Input: []byte("2")}, ""))
	s.Bookmark(first)
	if latest := s.Latest(func(Label) bool { return true }); writes != 3 || latest != first {
		t.Errorf("%d writes, and %s in front", writes, latest)
	}
}
