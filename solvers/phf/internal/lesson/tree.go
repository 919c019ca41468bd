package lesson

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
)

// grid places the tree. It depends on the room and the leaves alone, so nothing
// moves from beat to beat.
type grid struct {
	*state
	left, top, column, rise float64
	width, height           float64 // the full size of a node
	leafHeight              float64
	headed                  bool // whether nodes have room to list the moves that go in
}

// leastWidth holds three letters side by side. A narrower leaf stacks them.
const leastWidth = 30

func (p painter) gridIn(room svg.Box, playersHeight float64) grid {
	g := grid{state: &p.state, column: min(room.W/float64(p.leaves), 130*p.unit), width: 66 * p.unit, height: 19 * p.unit}
	levels, free := float64(depth(p.leaves)), room.H-playersHeight-6*p.unit
	stacked := g.column-3 < leastWidth
	g.headed = !stacked && free >= (33+44*levels)*p.unit
	if g.headed {
		g.height = 33 * p.unit
	}
	g.leafHeight = g.height
	if stacked {
		g.leafHeight = 40 * p.unit
	}
	g.rise = min(68*p.unit, (free-g.leafHeight)/max(1, levels))
	g.left = room.MidX() - g.column*float64(p.leaves)/2
	g.top = room.Y + 4*p.unit + (free-g.leafHeight-g.rise*levels)/2
	return g
}

// below returns the columns of a node's leaves, at the node's height.
func (g grid) below(node int) svg.Box {
	from, to := g.span(node)
	b := svg.Box{X: g.left + g.column*float64(from), Y: g.top + g.rise*float64(depth(node)), W: g.column * float64(to-from), H: g.height}
	if node >= g.leaves {
		b.H = g.leafHeight
	}
	return b
}

func (g grid) place(node int) svg.Box {
	b := g.below(node)
	return svg.Around(b.MidX(), b.MidY(), min(g.width, b.W-max(3, b.W/9)), b.H)
}

func (p painter) drawTree(room svg.Box) {
	playersHeight := 39 * p.unit
	g := p.gridIn(room, playersHeight)
	floor := g.place(p.leaves).Bottom()
	if p.currentNode > 0 {
		band := g.below(p.currentNode)
		band.Y -= 4 * p.unit
		band.H = floor + playersHeight + p.unit - band.Y
		p.c.Rect("band", band, min(8*p.unit, band.W/4))
	}
	for node := 2; node < 2*p.leaves; node++ {
		class, child, parent := "wire", g.place(node), g.place(node/2)
		if covers(node, p.changed) && !covers(node, p.stale) {
			class = "lit-line"
		}
		p.c.Line(class, child.MidX(), child.Y, parent.MidX(), parent.Bottom())
	}
	for node := 1; node < 2*p.leaves; node++ {
		p.drawNode(g, node)
	}
	for leaf := p.leaves; leaf < p.leaves+len(p.row); leaf++ {
		b := svg.Around(g.place(leaf).MidX(), floor+15*p.unit, 40*p.unit, 22*p.unit)
		if room := g.place(leaf).W; room < b.W { // then the letter goes without its icon
			b = svg.Around(b.MidX(), b.MidY(), min(room, b.H), b.H)
		}
		look, ink := "soft", "muted"
		if leaf == p.changed {
			look, ink = "solid", "strong"
		}
		token(p.moveAt(leaf)).Draw(p.c, b, look)
		p.label(ink, b.MidX(), b.Bottom()+7.5*p.unit, picture.Number(leaf-p.leaves+1))
	}
	if spare := p.leaves - len(p.row); spare > 0 {
		width, word := g.column*float64(spare), p.words.Text("phf.lesson.label.padding")
		if picture.TextWidth(word, 11*p.unit) > width {
			word = "–"
		}
		p.label("muted", g.below(1).Right()-width/2, floor+15*p.unit, word)
	}
}

func (p painter) drawNode(g grid, node int) {
	b, f := g.place(node), p.tree[node]
	look, isStale := "plate", covers(node, p.stale)
	if p.isPadding(node) {
		look = "panel"
	}
	p.c.Rect(look, b, 5)
	for in, out := range f {
		cell := third(b.Inset(1.5), in)
		switch {
		case b.H > 1.2*b.W:
			cell = svg.Box{X: b.X + 1, Y: b.Y + 1 + float64(in)*(b.H-2)/3, W: b.W - 2, H: (b.H - 2) / 3}
		case g.headed:
			p.label("muted", cell.MidX(), cell.Y+7*p.unit, letter(in))
			cell.Y, cell.H = cell.Y+14*p.unit, cell.H-14*p.unit
		}
		if isStale {
			p.c.Text("muted code", cell.MidX(), cell.MidY(), 11*p.unit, letter(out))
		} else if out != unknown {
			drawMove(p.c, cell, out, p.detailPanel.uses(node, in))
		}
	}
	if isStale {
		p.c.Rect("ring-dashed", b.Inset(-1.5), 6)
	} else if p.isNew(node) {
		p.c.Rect("ring", b.Inset(-0.5), 6)
	}
	// The code's name for a node that is in the detail panel, on the side away from its parent.
	if name := "[" + picture.Number(node) + "]"; p.detailPanel.holds(node) && g.below(node).W-b.W >= 2*picture.TextWidth(name, 11*p.unit)+10 {
		if node%2 == 0 {
			p.label("muted code end", b.X-5, b.MidY(), name)
		} else {
			p.label("muted code start", b.Right()+5, b.MidY(), name)
		}
	}
}

// isNew reports whether a change has altered a node, or the build has just made it.
func (f *figure) isNew(node int) bool {
	if f.changed == 0 && f.detailPanel.node >= f.leaves && f.isPadding(f.detailPanel.node) {
		return node >= f.leaves && f.isPadding(node) // they share a beat
	}
	return f.tree[node] != f.old[node] && (f.changed > 0 || node == f.detailPanel.node)
}
