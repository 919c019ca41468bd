package largetext

import (
	"bytes"
	"slices"
	"testing"
)

func TestDifferenceAtEveryPlaceOfALongText(t *testing.T) {
	old := bytes.Repeat([]byte("P"), 800)
	for at := range len(old) {
		removed, added := Difference(old, slices.Concat(old[:at], []byte("RS"), old[at+1:]))
		if removed != (Range{at, at + 1}) || added != (Range{at, at + 2}) {
			t.Fatalf("a change at %d gives %v and %v", at, removed, added)
		}
	}
}

func TestAStrayByteTakesOneColumn(t *testing.T) {
	g := New([]byte("\xf0\n\x80ș\xe2\x80\xe2"), 4)
	want := []Row{{Line: 1, To: 1, Next: 2}, {Number: 1, Line: 2, From: 2, To: 7, Next: 7}, {Number: 2, Line: 2, Wrapped: true, From: 7, To: 8, Next: 8}}
	if got := g.Rows(0, 9); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
