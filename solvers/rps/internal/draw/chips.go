package draw

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
)

// The chips of the trie: the moves along a branch, a leaf, or a folded fork.

// letterWidth is that of a chip's letters.
const letterWidth = 7

func drawChip(c *svg.Canvas, b svg.Box, class, label string) {
	c.Rect(class, b, b.H/2)
	c.Text("code", b.MidX(), b.MidY(), picture.Fit(label, 11, b.W-4), label)
}

// leafLabel writes an opponent's whole list if there is room. Else it starts
// where they part from the rest, after their number, which no other leaf has.
func leafLabel(opponent int, list []move, lastDivergence, room int) string {
	if len(list) <= room {
		return spell(list, room)
	}
	label := picture.Number(opponent+1) + ":"
	room -= len(label) + 1
	if room < 1 {
		return label + "…"
	}
	from := min(lastDivergence, len(list)-room)
	if from == 0 {
		return label + foldedChain(list, room+1)
	}
	return label + "…" + foldedChain(list[from:], room)
}

// foldedChain writes some rounds, and counts those that there is no room for.
func foldedChain(own []move, room int) string {
	if len(own) <= room {
		return spell(own, room)
	}
	rest := "+" + picture.Number(len(own))
	if shown := room - len(rest); shown > 0 {
		return spell(own[:shown], shown) + "+" + picture.Number(len(own)-shown)
	}
	return rest
}
