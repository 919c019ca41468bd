package draw

import (
	"slices"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// A tree too large to draw whole shows an ancestry: one node and those above it,
// each beside its folded sibling.

const leastRise = 30

// openAction leads to a leaf's player, or to the children of any other node.
// View.Focus numbers the players first, and after them the nodes.
func (t *treeView) openAction(node int) string {
	focus := len(t.Row) + node
	if node >= t.leaves {
		focus = node - t.leaves + 1
	}
	return "y:0;" + problem.Action("focus", focus)
}

// endOfAncestry returns the lowest node to show: the one in focus, or else a player's leaf.
func (t *treeView) endOfAncestry(focus, player int) int {
	if focus >= 1 && focus <= len(t.Row) {
		return t.leaves + focus - 1
	}
	if node := focus - len(t.Row); focus > 0 && node < t.leaves && t.hasPlayers(node) {
		return 2 * node
	}
	return t.leaves + player
}

func (t *treeView) hasPlayers(node int) bool {
	from, to := t.playersOf(node)
	return from < to
}

// buttons walk the tree from the lowest open node.
func (t *treeView) buttons(open int) []problem.Button {
	buttons := []problem.Button{{Label: text.New("phf.up")}, {Label: text.New("phf.openLeft")}, {Label: text.New("phf.openRight")}}
	for i, node := range []int{open / 2, 2 * open, 2*open + 1} {
		if node > 0 && node < t.leaves && t.hasPlayers(node) {
			buttons[i].Action = t.openAction(node)
		}
	}
	return buttons
}

func (t *treeView) drawAncestry(box svg.Box, end, firstRow int) problem.Axis {
	c, levels := t.c, depth(end)
	// The root keeps the top row. If the rest must scroll, the lowest come first:
	// that is where a change starts.
	rows, skipRoom := levels, 0.0
	if float64(levels+1)*leastRise > box.H {
		rows, skipRoom = int(box.H/leastRise)-2, leastRise
	}
	rise := min(90, (box.H-skipRoom)/float64(rows+1))
	axis := picture.Window(firstRow, levels, rows, levels, box.Y+rise+skipRoom, rise*float64(rows))
	axis.Subject = levels
	width, height, gap := min(240, box.W/3.1, box.W/2-72), min(32, rise-10), min(40, box.W/30)
	root := svg.Around(box.MidX(), box.Y+rise/2, width, height)
	place := func(node int) svg.Box {
		if depth(node) < axis.First {
			return root
		}
		x := box.MidX() + (float64(node%2)-0.5)*(width+gap)
		return svg.Around(x, float64(axis.Start)+(float64(depth(node)-axis.First)+0.5)*rise, width, height)
	}
	labelRoom := (box.W-gap)/2 - width - 12 // between a node and the scroll bar
	var relatives []int
	for level := axis.First; level < axis.First+rows; level++ {
		onPath := end >> (levels - level)
		for _, node := range []int{onPath ^ 1, onPath} {
			if t.hasPlayers(node) {
				relatives = append(relatives, node)
			}
		}
	}
	boxes := []svg.Box{root}
	for _, node := range slices.Sorted(slices.Values(relatives)) {
		boxes = append(boxes, place(node))
	}
	drawBlankMaps(c, boxes...)
	// The page replaces a group faster than its parts, and keeps it whole while the nodes are the same.
	c.Group("", "", func() {
		for _, node := range relatives {
			t.drawRange(node, place(node), labelRoom)
		}
		t.drawRange(1, root, labelRoom+(width+gap)/2)
	})
	wires := t.batch.Path("wire") // first, so that the lit edges cover them
	for _, node := range relatives {
		b, parent := place(node), place(node/2)
		bend := b.Y - (rise-height)/2
		t.batch.Path(t.edgeClass(node)).Move(b.MidX(), b.Y).Line(b.MidX(), bend).Line(parent.MidX(), bend).Line(parent.MidX(), parent.Bottom())
		if isFolded := (node != end>>(levels-depth(node)) || node == end) && node < t.leaves; isFolded {
			addFold(wires, b, outward(node))
		}
		t.drawNode(node, b)
	}
	t.drawNode(1, root)
	c.Batch(&t.batch)
	if skipped := axis.First - 1; skipped > 0 {
		c.Group("", "y:1", func() {
			drawSkipped(c, svg.Around(box.MidX(), (root.Bottom()+float64(axis.Start))/2, 52, 18), skipped)
		})
	}
	picture.Scrollbar(c, svg.Box{X: box.Right(), Y: box.Y, W: 4, H: box.H}, &axis)
	return axis
}

// outward is a short step away from a node's sibling.
func outward(node int) float64 { return float64(node%2*8 - 4) }

// drawRange writes a node's players on its outer side, and lets a click open the node.
func (t *treeView) drawRange(node int, b svg.Box, labelRoom float64) {
	c := t.c
	class, x := "muted end", b.X-10
	if node%2 == 1 {
		class, x = "muted start", b.Right()+10
	}
	c.RoundTarget(b, 5, t.openAction(node))
	first, last := t.rangeLabel(node)
	if size := picture.Fit(first+last, 12, labelRoom); picture.TextWidth(first+last, 10) <= labelRoom || last == "" {
		c.Text(class, x, b.MidY(), size, first+last)
		return
	}
	first, last = first+"–", last[len("–"):]
	size := min(picture.Fit(first, 10, labelRoom+2), picture.Fit(last, 10, labelRoom+2))
	c.Text(class, x-outward(node)/2, b.MidY()-5.5, size, first)
	c.Text(class, x-outward(node)/2, b.MidY()+5.5, size, last)
}

func drawSkipped(c *svg.Canvas, b svg.Box, levels int) {
	c.Rect("key", b, b.H/2)
	c.Text("code", b.MidX(), b.MidY(), 11, "↑"+picture.Number(levels))
}

// addFold adds the edge of a second card behind a node.
func addFold(p *svg.Path, b svg.Box, shift float64) *svg.Path {
	x := b.X
	if shift > 0 {
		x = b.Right()
	}
	return p.Move(x, b.Y+3).Line(x+shift, b.Y+4).Line(x+shift, b.Bottom()-4).Line(x, b.Bottom()-3)
}
