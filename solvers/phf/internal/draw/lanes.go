package draw

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/phf/internal/segtree"
)

// The lanes: one for each move, with the champion's path running across them.

// lane returns the third of a box that belongs to a move. Each lane beats the
// one below it, so a takeover climbs, or wraps around from the top.
func lane(b svg.Box, m move) svg.Box {
	return svg.Box{X: b.X, Y: b.Y + float64(2-m)*b.H/3, W: b.W, H: b.H / 3}
}

func (t *tournament) y(m move) float64 { return lane(t.lanes, m).MidY() }

func (t *tournament) drawLanes() {
	c := t.c
	for m, token := range tokens {
		b := lane(t.lanes, move(m))
		c.Rect(token.Tone+" wash", svg.Box{X: b.X - laneLabels, Y: b.Y + 1, W: b.W + laneLabels, H: b.H - 2}, 8)
		token.Draw(c, svg.Around(b.X-laneLabels/2, b.MidY(), 30, min(42, b.H-4)), "bare")
	}
}

func (t *tournament) drawChampions() {
	c := t.c
	if u := t.change; u != nil {
		if from, to := max(u.Index, t.from), min(u.End, t.to, t.played()); from < to {
			c.Rect("band", svg.Box{X: t.x(from) - t.cell/2, Y: t.lanes.Y, W: max(2, float64(to-from)*t.cell), H: t.lanes.H}, 0)
		}
	}
	if t.cell >= narrowestToken/3 {
		t.drawPaths()
	} else {
		drawShares(c, t.lanes, t.to-t.from, func(from, to int) segtree.Tally {
			return t.MoveCounts(t.from+from, min(t.from+to, t.played())).AsChampion
		})
	}
	if champion := t.ChampionAfter(t.played()); t.inSight(champion.Index) {
		rise := min(22, t.lanes.H/6)
		x := min(t.x(champion.Index), t.lanes.Right()-rise/2)
		c.Group("pop", "", func() { c.Icon("gold", picture.Crown, x, t.y(champion.Move)-rise, rise+2) })
	}
}

func (t *tournament) drawPaths() {
	c, end := t.c, min(t.to, t.played())
	if u := t.change; u != nil && u.Index < u.End {
		before := func(count int) move { return t.OldMoveAfter(*u, count) }
		c.Path("ghost", t.path(before, max(t.from, u.Index), min(end, u.End+1)))
	}
	class := "route"
	if t.cell < narrowestToken {
		class = "route thin"
	}
	route := t.path(t.MoveAfter, t.from, end)
	if t.from < end && end == t.to && end < t.played() {
		route.Line(t.lanes.Right(), t.y(t.MoveAfter(end)))
	}
	c.Path(class, route)

	for i := t.from; i < end && t.cell >= narrowestToken; i++ {
		champion, own := t.MoveAfter(i+1), t.Row[i]
		class := ""
		if i == t.beat || (t.beat == 0 && t.change != nil && i >= t.change.Index && i < t.change.End) {
			class = " pop"
		}
		switch {
		case i == 0 || champion != t.MoveAfter(i):
			c.Circle("dot "+tokens[own].Tone+class, t.x(i), t.y(own), min(8, t.cell/3))
		case own == champion:
			c.Group(class, "", func() {
				c.Circle("plate", t.x(i), t.y(own), min(8, t.cell/3))
				c.Icon("heavy", picture.Equal, t.x(i), t.y(own), min(11, t.cell/2))
			})
		default:
			c.Icon(tokens[own].Tone+" tinted heavy", picture.Cross, t.x(i), t.y(own), min(17, t.cell*0.7))
		}
	}
}

// path follows the champion's move across the players of a stretch.
func (t *tournament) path(moveAfter func(count int) move, from, to int) *svg.Path {
	p := new(svg.Path)
	if from >= to {
		return p
	}
	x, y := t.x(0), t.y(moveAfter(1))
	if from > 0 {
		x, y = max(t.lanes.X, t.x(from-1)), t.y(moveAfter(from))
	}
	p.Move(x, y)
	for i := from; i < to; i++ {
		nextX, nextY := t.x(i), t.y(moveAfter(i+1))
		p.Ease(x, y, nextX, nextY)
		x, y = nextX, nextY
	}
	return p
}

// drawShares sums up count items in columns a few pixels wide. In each lane, a
// bar shows how many of the column's items are that move. None is left out: one
// in a thousand still gets a sliver.
func drawShares(c *svg.Canvas, b svg.Box, count int, tally func(from, to int) segtree.Tally) {
	columns := min(count, max(1, int(b.W/5)))
	width := b.W / float64(columns)
	var bars [3]svg.Path
	for column := range columns {
		from, to := column*count/columns, (column+1)*count/columns
		counts := tally(from, to)
		for m := range move(3) {
			if counts[m] > 0 {
				l := lane(b, m)
				height := max(1, 0.9*l.H*float64(counts[m])/float64(to-from))
				bars[m].Box(svg.Around(b.X+(float64(column)+0.5)*width, l.MidY(), width*0.82, height))
			}
		}
	}
	for m := range bars {
		c.Path(tokens[m].Tone+" solid", &bars[m])
	}
}
