// Package lesson teaches the plain solution of Rps. A Recorder watches it run, and keeps a
// snapshot for each of its actions. A snapshot has a caption and a picture.
package lesson

import (
	"embed"
	"slices"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/teach"
	"ringside/solvers/rps/internal/trie"
	"ringside/solvers/text"
)

//go:embed text
var texts embed.FS

//go:embed listing/main.cpp
var cppSource string

//go:embed listing/main.py
var pythonSource string

// The marks of the beats.
const (
	markRule   = "rule"
	markRoot   = "root"
	markArrive = "arrive"
	markCount  = "count"
	markLeaf   = "leaf"
	markSum    = "sum"
	markChoose = "choose"
	markRead   = "read"
	markAnswer = "answer"
)

// Script returns the lesson on an input. solve runs the plain solution, whose source is given, and
// reports to the Recorder.
func Script(field *trie.Input, goSource string, solve func(lists []string, run *Recorder)) teach.Script {
	course := teach.Script{Texts: texts, Listings: listings(goSource)}
	sentence, fits := limit(field)
	course.Limit = sentence
	if fits {
		course.LeastWidth = leastWidth(field)
		course.Run = func() []teach.Step {
			run := newRecorder(field)
			solve(listsOf(field), run)
			return run.teach()
		}
	}
	return course
}

// The largest sizes that are legible on a laptop.
const (
	mostLists     = 99
	mostRounds    = 6
	mostDifferent = 10
	mostPoints    = 1000
)

// limit names the limit that the input breaks, or else the limit on its size.
func limit(field *trie.Input) (sentence text.Message, fits bool) {
	size := text.New("rps.lesson.limit.size", "lists", mostLists, "rounds", mostRounds, "n", field.N, "k", field.K)
	if field.N > mostLists || field.K > mostRounds {
		return size, false
	}
	low, high := min(field.PerWin, field.PerDraw, 0), max(field.PerWin, field.PerDraw, 0)
	if max(-low, high) > mostPoints {
		return text.New("rps.lesson.limit.points", "most", mostPoints, "win", field.PerWin, "draw", field.PerDraw), false
	}
	if different := differentLists(field); different > mostDifferent {
		return text.New("rps.lesson.limit.different", "most", mostDifferent, "different", different), false
	}
	return size, true
}

func differentLists(field *trie.Input) int {
	return len(slices.Compact(slices.Sorted(slices.Values(listsOf(field)))))
}

// leastWidth has room for a leaf for each different list, side by side.
func leastWidth(field *trie.Input) int {
	const margins = 28
	if width := trieWidth(field); width > smallestWidth {
		return int(width) + margins + 1
	}
	return 0
}

func trieWidth(field *trie.Input) float64 {
	leaf := max(30, picture.TextWidth(widestScore(field), smallText)+cardGap+2)
	return 2*listWidth + leaf*float64(differentLists(field))
}

// widestScore is as long as any score of the field can be.
func widestScore(field *trie.Input) string {
	byWins, byDraws := picture.Number(field.PerWin*int64(field.N)), picture.Number(field.PerDraw*int64(field.N))
	if picture.TextWidth(byWins, 1) > picture.TextWidth(byDraws, 1) {
		return byWins
	}
	return byDraws
}

func listsOf(field *trie.Input) (lists []string) {
	for opponent := range field.N {
		list := ""
		for _, move := range field.List(opponent) {
			list += letter(int(move))
		}
		lists = append(lists, list)
	}
	return lists
}

func listings(goSource string) []teach.Solution {
	all := []teach.Solution{
		{Extension: ".cpp", Source: cppSource}, {Extension: ".py", Source: pythonSource}, {Extension: ".go", Source: goSource},
	}
	anchors := map[string][3]string{
		markRule:   {`moves = "PRS"`, "moves = [", `moves = "PRS"`},
		markRoot:   {"nodes(2)", "count = [0]", "make([]node, 2)"},
		markArrive: {"cin >> list", "theirs = input()", "range lists"},
		markCount:  {"count++", "count[at] += 1", "count++"},
		markLeaf:   {"= draw *", "= draw *", "= draw *"},
		markSum:    {"score = win", "score = win", "score := win"},
		markChoose: {"here.best =", "= top, first", "= top, first"},
		markRead:   {"hers +=", "hers +=", "append(hers,"},
		markAnswer: {"cout <<", "answer.append(", "append(answer,"},
	}
	for i := range all {
		all[i].Marks = map[string]string{}
		for mark, byLanguage := range anchors {
			all[i].Marks[mark] = byLanguage[i]
		}
	}
	return all
}
