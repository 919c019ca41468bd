//go:build !js

// Package firstscreen draws what the page shows before its module has arrived:
// the real session, engine and panels run at the build, on paper. static/first.js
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

// Room is the size of the picture's box.
type Room struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// rooms are those of common windows, from a small phone to a desktop. The nearest is scaled to fit.
var rooms = []Room{{330, 380}, {370, 470}, {515, 320}, {680, 354}, {750, 470}, {720, 660}, {1060, 650}}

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
	// Marks are a selector, a name and a value each: see browser.Mark. A screen is
	// a list of their indexes, in the order in which they are to be made.
	Marks     [][3]any  `json:"marks"`
	Base      string    `json:"base"`
	Rooms     []Room    `json:"rooms"`
	Addresses []Address `json:"addresses"` // the first problem's come first
}

// Address has the screens of one problem in one language.
type Address struct {
	Fragment string `json:"fragment"`
	Practice bool   `json:"practice"`
	Language string `json:"language"`
	// Waiting has no input and no results. Sample has them, for each of the rooms.
	Waiting []int   `json:"waiting"`
	Sample  [][]int `json:"sample"`
}

var namesKey = regexp.MustCompile(`data-(?:text|label|kept)="([^"]+)"`)

// Draw takes index.html, for the keys that it names.
func Draw(markup string) Screens {
	screens := Screens{Words: map[string]map[string]string{}, Base: base, Rooms: rooms}
	var sheets [][]browser.Mark // for each address, the one that waits and then the rooms'
	for _, language := range text.Languages() {
		words, catalogue := map[string]string{}, page.Words(language)
		for _, named := range namesKey.FindAllStringSubmatch(markup, -1) {
			words[named[1]] = catalogue.Text(named[1])
		}
		screens.Words[language] = words
		for _, p := range solvers.Problems() {
			for _, practice := range []bool{false, true} {
				address := Address{Fragment: "#" + p.ID, Practice: practice, Language: language}
				screens.Addresses, sheets = append(screens.Addresses, address), append(sheets, address.print()...)
			}
		}
	}
	var lists [][]int
	screens.Marks, lists = index(sheets)
	for i := range screens.Addresses {
		own := lists[i*(1+len(rooms)):][:1+len(rooms)]
		screens.Addresses[i].Waiting, screens.Addresses[i].Sample = own[0], own[1:]
	}
	return screens
}

func (a Address) print() [][]browser.Mark {
	query := ""
	if a.Practice {
		query = "?practice"
	}
	sheets := make([][]browser.Mark, 1+len(rooms))
	for i, room := range rooms {
		s, waiting, solved := open(query, a.Fragment, a.Language, room)
		sheets[0], sheets[1+i] = page.Print(s, waiting, solved, measures)
	}
	return sheets
}

// index lists each mark once. Sorted, a picture is next to the likes of it, where gzip finds them.
func index(sheets [][]browser.Mark) (marks [][3]any, lists [][]int) {
	places := map[browser.Mark]int{}
	for _, mark := range slices.Concat(sheets...) {
		places[mark] = 0
	}
	inOrder := func(a, b browser.Mark) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) }
	for i, mark := range slices.SortedFunc(maps.Keys(places), inOrder) {
		marks, places[mark] = append(marks, [3]any{mark.Selector, mark.Name, mark.Value}), i
	}
	lists = make([][]int, len(sheets))
	for i, sheet := range sheets {
		for _, mark := range sheet {
			lists[i] = append(lists[i], places[mark])
		}
	}
	return marks, lists
}
