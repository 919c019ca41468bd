//go:build !js

// Package firstscreen draws what the page shows before its module has arrived:
// the real session, engine and panels run at the build, on a recording DOM. static/first.js
// picks one of the screens and copies it into the page.
package firstscreen

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"ringside/solvers"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/page"
)

// PictureSize is the size of the picture's box.
type PictureSize struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// sizes are those of common windows, from a small phone to a desktop. The nearest is scaled to fit.
var sizes = []PictureSize{{330, 380}, {370, 470}, {515, 320}, {680, 354}, {750, 470}, {720, 660}, {1060, 650}}

// measures are as the style sheet gives them with a usual font. They only place letters within a box.
var measures = browser.Measures{
	"#ruler.width": 783, "#ruler.height": 20, "#large-ruler.width": 1404, "#large-ruler.height": 28,
	"#output.clientWidth": 245, "#output.clientHeight": 168, "#input.clientWidth": 240, "#input.clientHeight": 130,
}

// base stands for the page's own address, which the build cannot know.
const base = "https://ringside.invalid/"

// Screens are all that a visit can begin with.
type Screens struct {
	// Words are by language and key, for the elements that name one.
	Words map[string]map[string]string `json:"words"`
	// Mutations are a selector, a name and a value each: see browser.Mutation. A screen is
	// a list of their indexes, in the order in which they are to be made.
	Mutations [][3]any      `json:"mutations"`
	Base      string        `json:"base"`
	Sizes     []PictureSize `json:"sizes"`
	Addresses []Address     `json:"addresses"` // the first problem's come first
}

// Address has the screens of one problem in one language.
type Address struct {
	Fragment string `json:"fragment"`
	Practice bool   `json:"practice"`
	Language string `json:"language"`
	// Waiting has no input and no results. Sample has them, for each of the sizes.
	Waiting []int   `json:"waiting"`
	Sample  [][]int `json:"sample"`
}

var namesKey = regexp.MustCompile(`data-(?:text|label|kept)="([^"]+)"`)

// Draw takes index.html, for the keys that it names.
func Draw(markup string) Screens {
	screens := Screens{Words: map[string]map[string]string{}, Base: base, Sizes: sizes}
	var recordings [][]browser.Mutation // for each address, the one that waits and then the sizes'
	for _, language := range text.Languages() {
		words, catalogue := map[string]string{}, page.Words(language)
		for _, named := range namesKey.FindAllStringSubmatch(markup, -1) {
			words[named[1]] = catalogue.Text(named[1])
		}
		screens.Words[language] = words
		for _, p := range solvers.Problems() {
			for _, practice := range []bool{false, true} {
				address := Address{Fragment: "#" + p.ID, Practice: practice, Language: language}
				screens.Addresses, recordings = append(screens.Addresses, address), append(recordings, address.prerender()...)
			}
		}
	}
	var lists [][]int
	screens.Mutations, lists = index(recordings)
	for i := range screens.Addresses {
		own := lists[i*(1+len(sizes)):][:1+len(sizes)]
		screens.Addresses[i].Waiting, screens.Addresses[i].Sample = own[0], own[1:]
	}
	return screens
}

func (a Address) prerender() [][]browser.Mutation {
	query := ""
	if a.Practice {
		query = "?practice"
	}
	recordings := make([][]browser.Mutation, 1+len(sizes))
	for i, size := range sizes {
		s, waiting, solved := open(query, a.Fragment, a.Language, size)
		recordings[0], recordings[1+i] = page.Prerender(s, waiting, solved, measures)
	}
	return recordings
}

// index lists each mutation once. Sorted, a picture is next to the likes of it, where gzip finds them.
func index(recordings [][]browser.Mutation) (mutations [][3]any, lists [][]int) {
	places := map[browser.Mutation]int{}
	for _, mutation := range slices.Concat(recordings...) {
		places[mutation] = 0
	}
	inOrder := func(a, b browser.Mutation) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
	for i, mutation := range slices.SortedFunc(maps.Keys(places), inOrder) {
		mutations, places[mutation] = append(mutations, [3]any{mutation.Selector, mutation.Name, mutation.Value}), i
	}
	lists = make([][]int, len(recordings))
	for i, recording := range recordings {
		for _, mutation := range recording {
			lists[i] = append(lists[i], places[mutation])
		}
	}
	return mutations, lists
}
