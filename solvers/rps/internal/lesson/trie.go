package lesson

import (
	"strings"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/text"
)

// A view draws one snapshot.
type view struct {
	snapshot
	layout
	c     *svg.Canvas
	words *text.Catalogue
}

func (m snapshot) draw(c *svg.Canvas, room svg.Box, words *text.Catalogue) {
	v := view{m, m.layOut(room), c, words}
	v.drawRound()
	v.drawEdges()
	v.drawLists()
	counts, best := v.terms()
	for at := root; at < len(v.nodes); at++ {
		c.Group("node", "", func() { v.drawCard(at, counts[at], at == best) })
	}
	if v.at != nobody {
		c.Rect("ring", v.cards[v.at].Inset(-1.5), 0.4*v.size+1.5)
	}
	c.Group("working", "", v.drawPanel)
}

// round is the one that the snapshot is about, from 1, or 0 if it is about them all.
func (m snapshot) round() int {
	switch m.mark {
	case markCount, markLeaf:
		return len(m.here().prefix)
	case markSum, markChoose:
		return len(m.here().prefix) + 1
	case markRead:
		return len(m.hers)
	}
	return 0
}

// terms returns the nodes whose counts are in use, and the one whose best score is.
func (m snapshot) terms() (counts map[int]bool, best int) {
	switch m.mark {
	case markArrive:
		return nil, nobody
	case markCount, markLeaf:
		return map[int]bool{m.at: true}, nobody
	case markAnswer:
		counts = map[int]bool{}
		at := root
		for i := range m.hers {
			counts[m.nodes[at].child[beatenBy(moveAt(m.hers, i))]] = true
			at = m.nodes[at].child[moveAt(m.hers, i)]
		}
		counts[at] = true
		return counts, nobody
	}
	return map[int]bool{m.here().child[beatenBy(m.move)]: true}, m.here().child[m.move]
}

// drawRound joins the round's level to its letters in the two lists.
func (v view) drawRound() {
	if v.round() > 0 {
		v.c.Rect("band", svg.Around(v.area.MidX(), v.level(v.round()), v.area.W+4, v.cards[root].H+6), 7)
	}
}

func (v view) drawEdges() {
	for _, class := range []string{"glow", "wire", "route"} {
		for at, n := range v.nodes {
			for _, child := range n.child {
				if child != nobody && v.hasEdge(class, v.nodes[child]) {
					v.c.Path(class, edge(v.cards[at], v.cards[child]))
				}
			}
		}
	}
	for at := root; at < len(v.nodes); at++ {
		n := v.nodes[at]
		if rounds := len(n.prefix); rounds < len(v.hers) && strings.HasPrefix(v.hers, n.prefix) && n.child[n.choice] == nobody {
			v.c.Path("route dashed", edge(v.cards[at], v.slot(v.area.Right(), rounds+1)))
		}
	}
}

// hasEdge reports whether a line of a class leads to a node.
func (v view) hasEdge(class string, to node) bool {
	switch class {
	case "glow":
		goingDown := v.mark == markArrive || v.mark == markCount
		return strings.HasPrefix(v.theirs, to.prefix) && (to.stale || !goingDown)
	case "route":
		return strings.HasPrefix(v.hers, to.prefix)
	}
	return true
}

// slot is where the list at one side of the area has its letter for a round.
func (v view) slot(side float64, round int) svg.Box {
	width := (listWidth - 4) * v.unit
	return svg.Around(max(v.area.X+width/2, side-width/2), v.level(round), width, v.cards[root].H)
}

func (v view) drawLists() {
	size := smallText * v.unit
	v.c.Text("muted start", v.area.X, v.top, size, v.words.Text("rps.lesson.label.opponent", "opponent", v.opponent))
	v.c.Text("muted end", v.area.Right(), v.top, size, v.words.Text("rps.label.miruna"))
	v.c.Group("theirs", "", func() { v.drawList(v.theirs, v.area.X, v.mark == markCount) })
	v.c.Group("hers", "", func() { v.drawList(v.hers, v.area.Right(), v.mark == markRead) })
}

func (v view) drawList(list string, side float64, inUse bool) {
	// A thin line from the heading distinguishes a list from a branch.
	last := v.slot(side, v.field.K)
	v.c.Line("ghost thin", last.MidX(), v.top+12*v.unit, last.MidX(), last.Y)
	for i := range v.field.K {
		switch b := v.slot(side, i+1); {
		case i >= len(list):
			v.c.Rect("panel", b, b.W/5)
		case inUse && i+1 == v.round():
			token(moveAt(list, i)).Draw(v.c, b, "solid")
		default:
			token(moveAt(list, i)).Draw(v.c, b, "soft")
		}
	}
}

func (v view) drawCard(at int, countInUse, bestInUse bool) {
	n := v.nodes[at]
	upper, lower := halves(v.cards[at])
	v.c.Rect("plate", v.cards[at], 0.4*v.size)
	best := chip{icon: picture.Star, value: picture.Number(n.best)}
	if n.stale {
		best.value = "?"
	}
	if at == root {
		v.c.Text("muted", upper.MidX(), upper.MidY()+1, v.size, v.words.Text("rps.lesson.label.root"))
	} else {
		count := countChip(moveAt(n.prefix, len(n.prefix)-1), n.count, "soft")
		if countInUse {
			count.look = "solid"
		}
		if bestInUse {
			best.tone, best.look = count.tone, "solid"
		}
		count.draw(v.c, upper.Inset(0.5), v.size)
	}
	best.draw(v.c, lower.Inset(0.5), v.size)
}
