package draw

import (
	"math/bits"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/phf/internal/segtree"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// treeView draws the segment tree: whole if it fits, and else one node's ancestry.
type treeView struct {
	*segtree.History
	c        *svg.Canvas
	leaves   int
	guessing bool
	// climb holds the ancestors of the changed leaf, and whether their map changed.
	climb map[int]bool
	batch svg.Batch // of the maps' results, and an ancestry's lines
}

func drawTree(h *segtree.History, view problem.View, screen problem.Screen) problem.Frame {
	c, box := picture.Start(screen)
	t := &treeView{History: h, c: c, leaves: len(h.Tree) / 2, guessing: screen.Guessing, climb: map[int]bool{}}
	frame := problem.Frame{Caption: text.New("phf.tree.start", "count", len(h.Row)), Legend: treeLegend()}
	subject := 0
	if h.Step > 0 {
		u := h.Effect()
		frame.Caption, subject = t.traceClimb(u), u.Index
	}
	frame.Caption = frame.Caption.With("winnerMove", moveName(h.Tree.Winner()))
	if float64(len(h.Row))*50 <= box.W {
		t.drawWhole(box, view.Focus)
	} else {
		end := t.endOfAncestry(view.Focus, subject)
		frame.Down, frame.Buttons = t.drawAncestry(box, end, view.Y), t.buttons(end/2)
		if frame.Down.Span < frame.Down.Total {
			frame.Legend = append(frame.Legend, picture.Legend("phf.legend.levels", func(c *svg.Canvas, b svg.Box) { drawSkipped(c, b, 6) }))
		}
	}
	frame.SVG = c.String()
	return frame
}

// traceClimb works out the old maps on the way up from the changed leaf.
func (t *treeView) traceClimb(u segtree.Effect) text.Message {
	changed, old := 0, segtree.LeafMap(u.Index, u.Old)
	for node := t.leaves + u.Index; node > 0; node /= 2 {
		t.climb[node] = old != t.Tree[node]
		if t.climb[node] {
			changed++
		}
		if node%2 == 0 {
			old = segtree.Compose(old, t.Tree[node+1])
		} else {
			old = segtree.Compose(t.Tree[node-1], old)
		}
	}
	key := "phf.tree.stops"
	switch changed {
	case 0:
		key = "phf.tree.idle"
	case len(t.climb):
		key = "phf.tree.all"
	}
	return changeMessage(key, t.History, u).With("changed", changed, "levels", len(t.climb))
}

func depth(node int) int { return bits.Len(uint(node)) - 1 }

// playersOf returns the real players below a node; the padding has none.
func (t *treeView) playersOf(node int) (from, to int) {
	width := t.leaves >> depth(node)
	from = node*width - t.leaves
	return from, min(from+width, len(t.Row))
}

func (t *treeView) rangeLabel(node int) (from, to string) {
	first, end := t.playersOf(node)
	if end-first == 1 {
		return picture.Number(end), ""
	}
	return picture.Number(first + 1), "–" + picture.Number(end)
}

func (t *treeView) edgeClass(child int) string {
	switch changed, onPath := t.climb[child]; {
	case changed:
		return "lit-line"
	case onPath:
		return "lit-line dashed"
	}
	return "wire"
}

func (t *treeView) drawWhole(box svg.Box, focus int) {
	c, n := t.c, len(t.Row)
	cell := min(150, box.W/float64(n))
	left := box.MidX() - cell*float64(n)/2
	width, height := min(cell-5, 84), min(52, box.H/9)
	rise := min(130, (box.H-height-84)/float64(max(1, depth(t.leaves))))
	top := box.Y + (box.H-rise*float64(depth(t.leaves))-height-50)/2
	place := func(node int) svg.Box {
		from, to := t.playersOf(node)
		return svg.Around(left+cell*float64(from+to)/2, top+height/2+rise*float64(depth(node)), width, height)
	}
	for node := len(t.Tree) - 1; node > 0; node-- {
		from, to := t.playersOf(node)
		if from >= to {
			continue
		}
		b := place(node)
		if node > 1 {
			parent := place(node / 2)
			c.Line(t.edgeClass(node), b.MidX(), b.Y, parent.MidX(), parent.Bottom())
		}
		drawBlankMaps(c, b)
		t.drawNode(node, b)
		first, last := t.rangeLabel(node)
		if node < t.leaves {
			// On the side away from the line to the parent.
			if node%2 == 0 {
				c.Text("muted end", b.MidX()-6, b.Y-8, 11, first+last)
			} else {
				c.Text("muted start", b.MidX()+6, b.Y-8, 11, first+last)
			}
			continue
		}
		token := svg.Around(b.MidX(), b.Bottom()+22, 40, 26)
		c.Group("", whatIfAction(from, t.guessing), func() { tokens[t.Row[from]].Draw(c, token, "soft") })
		c.Text("muted", b.MidX(), b.Bottom()+47, 11, first)
		if from+1 == focus {
			c.Rect("ring-dashed", token.Inset(-3), 7)
		}
	}
	c.Batch(&t.batch)
}

func (t *treeView) drawNode(node int, b svg.Box) {
	used := move(3) // none: before player 1 there is no champion
	if from, _ := t.playersOf(node); from > 0 {
		used = t.MoveAfter(from)
	}
	t.drawMap(b, t.Tree[node], used)
	if changed, onPath := t.climb[node]; changed {
		t.c.Rect("ring pop", b.Inset(-1), 6)
	} else if onPath {
		t.c.Rect("ring dashed", b.Inset(-1), 6)
	}
}

// drawMap shows a map's three entries, with the one in use filled in.
func (t *treeView) drawMap(b svg.Box, f segtree.Map, used move) {
	for in := range move(3) {
		_, out := entryOf(b, in)
		if token := tokens[segtree.Apply(f, in)]; in == used || used > segtree.Scissors {
			token.Draw(&t.batch, out.Inset(1.5), "solid")
		} else {
			t.batch.Text(token.Tone+" tinted code", out.MidX(), out.MidY(), min(14, out.W*0.7), token.Letter)
		}
	}
}

// drawBlankMaps draws what all maps have in common, which stays from step to step.
func drawBlankMaps(c *svg.Canvas, boxes ...svg.Box) {
	c.Layer(0, 0, func() {
		dividers, labels := new(svg.Path), new(svg.Batch)
		for _, b := range boxes {
			c.Rect("plate", b, 5)
			for in, token := range tokens {
				label, out := entryOf(b, move(in))
				if in > 0 {
					dividers.Move(label.X, b.Y+3).Line(label.X, b.Bottom()-3)
				}
				if label.Y != out.Y {
					labels.Text("muted code", label.MidX(), label.MidY(), picture.Fit(token.Letter, 12, label.W), token.Letter)
					continue
				}
				size := picture.Fit(token.Letter+"›", 12, label.W)
				labels.Text("muted code", label.MidX()-0.3*size, label.MidY(), size, token.Letter)
				labels.Text("muted code", label.MidX()+0.3*size, label.MidY(), size, "›")
			}
		}
		c.Path("wire", dividers)
		c.Batch(labels)
	})
}

// entryOf returns the places of an incoming move and of its result: side by side
// in a wide node, and else one above the other.
func entryOf(b svg.Box, in move) (label, out svg.Box) {
	label = svg.Box{X: b.X + float64(in)*b.W/3, Y: b.Y, W: b.W / 3, H: b.H}
	out = label
	if label.W > label.H {
		label.W *= 0.45
		out.X, out.W = label.Right(), out.W*0.53
	} else {
		label.H *= 0.42
		out.Y, out.H = label.Bottom(), out.H*0.58
	}
	return label, out
}

func treeLegend() []problem.LegendItem {
	return []problem.LegendItem{
		picture.Legend("phf.legend.entry", func(c *svg.Canvas, b svg.Box) {
			c.Text("muted code", b.X+8, b.MidY(), 11, "P›")
			tokens[segtree.Paper].Draw(c, svg.Box{X: b.MidX(), Y: b.Y + 2, W: 16, H: 16}, "solid")
		}),
		picture.BoxLegend("phf.legend.newMap", "ring"),
		picture.BoxLegend("phf.legend.sameMap", "ring dashed"),
		picture.Legend("phf.legend.folded", func(c *svg.Canvas, b svg.Box) {
			b.W -= 4
			c.Path("wire", addFold(new(svg.Path), b, 4))
			c.Rect("plate", b, 5)
		}),
	}
}
