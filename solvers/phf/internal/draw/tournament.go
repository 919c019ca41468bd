package draw

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/phf/internal/segtree"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// tournament draws, from top to bottom: a headline, the players in sight, the
// champion's path across three lanes, the whole row, and the answer.
type tournament struct {
	*segtree.History
	c        *svg.Canvas
	words    *text.Catalogue
	guessing bool

	winner  player
	change  *segtree.Effect // nil at step 0
	beat    int             // the match being played, or 0
	focus   int             // a player, or -1
	axis    problem.Axis
	from    int     // the first player in sight
	to      int     // the one after the last
	cell    float64 // a player's width
	players svg.Box
	lanes   svg.Box
}

const (
	laneLabels = 42 // the width of the column that names the lanes
	// Players narrower than this are drawn as bars that show each move's share.
	narrowestToken = 13
	leastTarget    = 14 // the least width that can be clicked
)

func drawTournament(h *segtree.History, answer []byte, view problem.View, screen problem.Screen) problem.Frame {
	c, box := picture.Start(screen)
	n := len(h.Row)
	t := &tournament{History: h, c: c, words: screen.Words, guessing: screen.Guessing, winner: h.ChampionAfter(n), beat: picture.Clamp(view.Beat, 0, n-1), focus: view.Focus - 1}
	if h.Step > 0 {
		t.change = new(h.Effect())
	}

	body := svg.Box{X: box.X + laneLabels, W: box.W - laneLabels}
	headline := svg.Box{X: box.X, Y: box.Y, W: box.W, H: cardHeight}
	if picture.Narrow(box) {
		headline.H = narrowCardHeight
	}
	strip := svg.Box{X: body.X, Y: box.Bottom() - 30, W: body.W, H: 30}
	overview := svg.Box{X: body.X, Y: strip.Y - 46, W: body.W, H: 16}
	t.players = svg.Box{X: body.X, Y: headline.Bottom() + 38, W: body.W, H: min(56, box.H/9)}
	t.lanes = svg.Box{X: body.X, Y: t.players.Bottom() + 12, W: body.W}
	t.place(view, body)
	t.lanes.H = overview.Bottom() - t.lanes.Y
	if t.axis.Span < n {
		t.lanes.H -= overview.H + 30
		t.drawOverview(overview)
	}

	t.drawHeadline(headline)
	c.Layer(0, 0, t.drawLanes)
	c.Layer(0, 0, t.drawChampions)
	t.drawPlayers()
	t.drawAnswer(strip, answer[:len(answer)-1])

	frame := problem.Frame{
		SVG: c.String(), Caption: stepCaption(h, t.winner), Legend: t.legend(),
		Beats: n - 1, BeatName: text.New("phf.match"), Across: t.axis,
	}
	if action := whatIfAction(t.subject(), t.guessing); action != "" {
		frame.Buttons = []problem.Button{{Label: text.New("phf.whatIf", "player", t.subject()+1), Action: action}}
	}
	if t.beat > 0 {
		frame.Caption = matchOf(h, t.beat).caption()
	}
	return frame
}

// subject is the player whom the window follows.
func (t *tournament) subject() int {
	switch {
	case t.beat > 0:
		return t.beat
	case t.focus >= 0:
		return t.focus
	case t.change != nil:
		return t.change.Index
	}
	return t.winner.Index
}

func (t *tournament) place(view problem.View, body svg.Box) {
	n, span := len(t.Row), view.Span
	closest := min(n, 5)
	if span <= 0 {
		// A row that nearly fits is squeezed in whole.
		span = int(body.W / 36)
		if n <= int(body.W/19) {
			span = n
		}
	}
	span = picture.Clamp(span, closest, n)
	lead := span / 3
	if t.beat > 0 {
		lead = span * 2 / 3
	}
	t.axis = picture.Window(view.X, t.subject()+1-lead, span, n, body.X, body.W)
	t.axis.MinSpan, t.axis.Subject = closest, t.subject()+1
	t.from, t.to, t.cell = t.axis.First-1, t.axis.First-1+span, body.W/float64(span)
}

// x is the middle of a player's column.
func (t *tournament) x(index int) float64 { return t.lanes.X + (float64(index-t.from)+0.5)*t.cell }

func (t *tournament) inSight(index int) bool { return index >= t.from && index < t.to }

// played counts the players who have had their turn.
func (t *tournament) played() int {
	if t.beat > 0 {
		return t.beat + 1
	}
	return len(t.Row)
}

func (t *tournament) drawPlayers() {
	c, row := t.c, t.players
	every := picture.LabelEvery(t.cell, t.to)
	for number := (t.from/every + 1) * every; number <= t.to; number += every {
		label := picture.Number(number)
		if x, half := t.x(number-1), picture.TextWidth(label, 11)/2; x+half <= row.Right()+6 {
			c.Text("muted", x, row.Y-12, 11, label)
		}
	}
	c.Icon("muted", picture.Person, row.X-laneLabels/2-3, row.MidY(), 20)
	if t.cell < narrowestToken {
		drawShares(c, row, t.to-t.from, func(from, to int) segtree.Tally { return t.MoveCounts(t.from+from, t.from+to).Moves })
		picture.Targets(c, row, t.to-t.from, func(i int) string { return goToPlayer(t.from + i) })
	} else {
		t.drawTokens()
	}
	picked := t.focus
	if t.beat > 0 {
		picked = t.beat
	}
	if t.change != nil {
		t.ring("ring pop", t.change.Index)
	}
	if t.change == nil || picked != t.change.Index {
		t.ring("ring-dashed pop", picked)
	}
}

func (t *tournament) drawTokens() {
	champion := t.ChampionAfter(t.played())
	var played, waiting svg.Batch
	for i := t.from; i < t.to; i++ {
		batch, look := &played, "soft"
		if i >= t.played() {
			batch = &waiting
		} else if i == champion.Index {
			look = "solid"
		}
		tokens[t.Row[i]].Draw(batch, t.tokenBox(i), look)
		if action := whatIfAction(i, t.guessing); action != "" {
			t.c.RoundTarget(svg.Around(t.x(i), t.players.MidY(), t.cell, t.players.H+8), 6, action)
		}
	}
	t.c.Batch(&played)
	t.c.Group("waiting", "", func() { t.c.Batch(&waiting) })
}

func (t *tournament) tokenBox(index int) svg.Box {
	return svg.Around(t.x(index), t.players.MidY(), max(2, min(t.cell*0.84, t.players.H*0.82)), t.players.H)
}

func (t *tournament) ring(class string, index int) {
	if !t.inSight(index) {
		return
	}
	b := t.tokenBox(index).Inset(-2.5)
	t.c.Rect(class, b, min(9, 2+t.cell/4))
	if t.cell < narrowestToken { // the slice beneath it is another player's
		t.c.Target(svg.Around(b.MidX(), b.MidY(), max(b.W, leastTarget), b.H), goToPlayer(index))
	}
}

func goToPlayer(index int) string { return "beat:0;x:0;span:0;" + problem.Action("focus", index+1) }

func (t *tournament) legend() []problem.LegendItem {
	changed := "phf.legend.changed"
	if t.guessing {
		changed = "phf.legend.changedOnly"
	}
	items := []problem.LegendItem{
		picture.LineLegend("phf.legend.path", "route"),
		picture.Legend("phf.legend.takeover", func(c *svg.Canvas, b svg.Box) { c.Circle("dot", b.MidX(), b.MidY(), 6) }),
		picture.IconLegend("phf.legend.beaten", "muted", picture.Cross),
		picture.IconLegend("phf.legend.tie", "muted", picture.Equal),
		picture.IconLegend("phf.legend.winner", "gold", picture.Crown),
		picture.BoxLegend(changed, "ring"),
		picture.Legend("phf.legend.before", func(c *svg.Canvas, b svg.Box) {
			c.Rect("band", b, 0)
			c.Line("ghost", b.X, b.MidY(), b.Right(), b.MidY())
		}),
	}
	if t.cell < narrowestToken {
		items = append(items, picture.Legend("phf.legend.shares", func(c *svg.Canvas, b svg.Box) {
			drawShares(c, b, 4, func(from, _ int) segtree.Tally { return segtree.Tally{3 - from, 1, from} })
		}))
	}
	return items
}
