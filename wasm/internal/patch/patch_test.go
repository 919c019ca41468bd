package patch

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var pieces = []string{
	`<rect x="1"/>`, `<rect x="2"/>`, `<text>a/&#62;</text>`, `<span data-line="">a<mark>b</mark>` + "\n</span>",
	`<g class="pop"><g><path d="M0 0"/></g><text>1</text></g>`, `<g></g>`,
	`<g transform="translate(0 1)"><text>row</text></g>`, `<g transform="translate(0 2)"><text>row</text></g>`,
}

func randomPieces(r *rand.Rand) (chosen []string) {
	for range r.IntN(12) {
		chosen = append(chosen, pieces[r.IntN(len(pieces))])
	}
	return chosen
}

func TestKeptNodesGiveTheNewMarkup(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		want := randomPieces(r)
		old, new := Split(strings.Join(randomPieces(r), "")), Split(strings.Join(want, ""))
		var got []string
		last := -1
		for i, place := range Match(old, new) {
			if place < 0 {
				got = append(got, new[i].Markup)
				continue
			}
			if place <= last {
				t.Fatalf("%v to %v: old node %d comes after %d", old, new, place, last)
			}
			got, last = append(got, strings.Replace(old[place].Markup, old[place].Transform, new[i].Transform, 1)), place
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestScrolledRowsAreKept(t *testing.T) {
	row := func(y, text string) string {
		return `<g transform="translate(0 ` + y + `)"><text>` + text + `</text></g>`
	}
	old := Split(`<rect/>` + row("0", "a") + row("9", "b") + row("18", "c"))
	new := Split(`<rect/>` + row("0", "b") + row("9", "c") + row("18", "d"))
	if got, want := Match(old, new), []int{0, 2, 3, -1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
