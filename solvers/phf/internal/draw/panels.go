package draw

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/phf/internal/segtree"
	"ringside/solvers/problem"
)

// The panels above and below the tournament's lanes.

// A narrow card is taller, and has its title across the top, where any language fits.
const cardHeight, narrowCardHeight = 52, 66

// drawHeadline shows the match being played, or else the change and the winner.
func (t *tournament) drawHeadline(b svg.Box) {
	left := svg.Box{X: b.X, Y: b.Y, W: b.W/2 - 4, H: b.H}
	right := svg.Box{X: b.MidX() + 4, Y: b.Y, W: left.W, H: b.H}
	switch {
	case t.beat > 0:
		m := matchOf(t.History, t.beat)
		t.drawCard(left, t.words.Text("phf.label.champion"), m.champion, m.winner() == m.champion)
		t.drawCard(right, t.words.Text("phf.label.challenger"), m.challenger, m.winner() == m.challenger)
	case t.change == nil:
		t.drawCard(left, t.words.Text("phf.label.opener"), player{Index: 0, Move: t.Row[0]}, false)
		t.drawCard(right, t.words.Text("phf.label.winner"), t.winner, true)
	default:
		t.drawCard(left, t.words.Text("phf.label.change", "step", t.Step), t.change.Player, false, t.change.Old)
		t.drawCard(right, t.words.Text("phf.label.winner"), t.winner, true)
	}
}

// drawCard shows a player under a title, with any moves that they had before.
func (t *tournament) drawCard(b svg.Box, title string, p player, wins bool, before ...move) {
	c, width := t.c, min(32, b.W/6.5)
	c.Group("", goToPlayer(p.Index), func() {
		c.Rect("panel", b, 10)
		titleIsAbove := b.H > cardHeight
		if titleIsAbove {
			c.Text("muted start", b.X+8, b.Y+11, picture.Fit(title, 12, b.W-16), title)
			b.Y, b.H = b.Bottom()-48, 48
		}
		x, look := b.X+8+width/2, "soft"
		for _, m := range before {
			tokens[m].Draw(c, svg.Around(x, b.MidY(), width, 40), "bare")
			c.Icon("muted", picture.Arrow, x+width/2+4, b.MidY(), 11)
			x += width + 12
		}
		if wins {
			look = "solid"
		}
		c.Group("pop", "", func() { tokens[p.Move].Draw(c, svg.Around(x, b.MidY(), width, 40), look) })

		x += width/2 + 8
		room, name := b.Right()-x-8, t.words.Text("phf.label.player", "player", p.Index+1)
		if picture.Fit(name, 16, room) < 12 {
			name = "#" + picture.Number(p.Index+1)
		}
		y := b.MidY()
		if !titleIsAbove {
			c.Text("muted start", x, y-10, picture.Fit(title, 12, room), title)
			y += 9
		}
		c.Text("strong start", x, y, picture.Fit(name, 16, room), name)
		if wins && room > picture.TextWidth(name, 16)+28 {
			c.Icon("gold", picture.Crown, b.Right()-22, b.MidY(), 24)
		}
	})
}

// drawOverview shows the whole row, and the part of it that is in sight.
func (t *tournament) drawOverview(b svg.Box) {
	c, n := t.c, len(t.Row)
	part := func(from, to int, leastWidth float64) svg.Box {
		width := max(leastWidth, b.W*float64(to-from)/float64(n))
		left := b.X + b.W*float64(from+to)/float64(2*n) - width/2
		return svg.Box{X: max(b.X, min(left, b.Right()-width)), Y: b.Y, W: width, H: b.H}
	}
	c.Text("muted start", b.X, b.Y-12, 11, t.words.Text("phf.label.overview", "count", n))
	c.Rect("shade", b, 4)
	t.axis.Bar = picture.Area(b)
	if u := t.change; u != nil {
		c.Rect("band", part(u.Index, u.End, 0), 0)
		c.Rect("lit", part(u.Index, u.Index+1, 3), 0)
	}
	c.Rect("frame", part(t.from, t.to, 7).Inset(-2), 4)
	c.Icon("gold", picture.Crown, min(part(t.winner.Index, t.winner.Index+1, 0).MidX(), b.Right()-5), b.MidY(), 16)
	centre := func(index int) string { return problem.Action("x", max(1, index+1-t.axis.Span/2)) }
	picture.Targets(c, b.Inset(-4), n, centre)
	// A slice holds thousands of players, so those who are marked have targets of their own.
	marked := []int{t.winner.Index}
	if t.change != nil {
		marked = append(marked, t.change.Index)
	}
	for _, index := range marked {
		c.Target(svg.Around(part(index, index+1, 0).MidX(), b.MidY(), leastTarget, b.H+8), centre(index))
	}
}

// drawAnswer shows the winner's move at every step, but for those yet to be guessed.
func (t *tournament) drawAnswer(b svg.Box, winners []byte) {
	c := t.c
	c.Text("muted start", b.X, b.Y-12, 11, t.words.Text("phf.label.answer"))
	cell := min(46, b.W/float64(len(winners)))
	b.W = cell * float64(len(winners))
	current := svg.Around(b.X+(float64(t.Step)+0.5)*cell, b.MidY(), max(cell, 5), b.H+4)
	if t.guessing || cell < narrowestToken {
		c.Rect("shade", b, 0)
	}
	if t.guessing {
		winners = winners[:t.Step+1]
		b.W = cell * float64(len(winners))
	}
	if cell >= narrowestToken {
		for step, letter := range winners {
			tokens[moveOf[letter]].Draw(c, svg.Around(b.X+(float64(step)+0.5)*cell, b.MidY(), cell-4, b.H-2), "soft")
		}
	} else {
		for m, token := range tokens {
			c.Text(token.Tone+" tinted code", b.X-9, lane(b, move(m)).MidY(), 10, token.Letter)
		}
		drawShares(c, b, len(winners), func(from, to int) (counts segtree.Tally) {
			for _, letter := range winners[from:to] {
				counts[moveOf[letter]&3]++
			}
			return counts
		})
	}
	c.Rect("frame", current, min(7, cell/2))
	picture.StepTargets(c, b, 0, len(winners)-1)
}

var moveOf = [256]move{'P': segtree.Rock, 'H': segtree.Paper, 'F': segtree.Scissors}
