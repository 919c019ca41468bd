package draw

import (
	"slices"
	"strings"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/rps/internal/trie"
	"ringside/solvers/text"
)

// championship draws a table with a column for each round. Miruna's list, and
// the viewer's, stay at the top while the opponents scroll below them.
type championship struct {
	moment
	c     *svg.Canvas
	words *text.Catalogue

	entrants     []entrant
	across, down problem.Axis
	box          svg.Box
	grid         svg.Box // the opponents' moves
	cell, rise   float64 // a move's width and height
	resultWidth  float64
}

// An entrant is a list that plays against all opponents: the best one, or the viewer's.
type entrant struct {
	name, list string
	frame      string // the class that marks the deciding round of its matches
	record     trie.Record
}

func drawChampionship(m moment, scores chart, view problem.View, screen problem.Screen) problem.Frame {
	c, box := picture.Start(screen)
	ch := &championship{moment: m, c: c, words: screen.Words, box: box}
	frame := problem.Frame{Caption: m.caption(), Notes: m.notes(), Legend: championshipLegend()}

	ch.entrants = []entrant{{screen.Words.Text("rps.label.miruna"), m.best, "frame", m.record}}
	if attempt := tidyList(view.Attempt); attempt != "" {
		frame.Notes = append([]text.Message{m.assess(attempt)}, frame.Notes...)
		if _, flawed := m.listFault(attempt); !flawed {
			ch.entrants = append(ch.entrants, entrant{screen.Words.Text("rps.label.you"), attempt, "ring dashed", m.Play(attempt)})
			frame.Legend = append(frame.Legend, picture.BoxLegend("rps.legend.yours", "ring dashed"))
		}
	}

	plot := svg.Box{X: box.X, W: box.W, H: min(120, box.H/5)}
	plot.Y = box.Bottom() - plot.H
	ch.place(view, plot.Y-28)
	ch.drawEntrants()
	for row := range min(ch.down.Span, m.Arrived) {
		c.Layer(0, ch.grid.Y+(float64(row)+0.5)*ch.rise, func() { ch.drawOpponent(ch.down.First - 1 + row) })
	}
	if m.Arrived == 0 {
		c.Text("muted", box.MidX(), ch.grid.Y+40, 14, screen.Words.Text("rps.label.nobody"))
	}
	picture.Scrollbar(c, svg.Box{X: ch.box.Right() + 1, Y: ch.grid.Y, W: 4, H: ch.grid.H}, &ch.down)
	picture.Scrollbar(c, svg.Box{X: ch.grid.X, Y: ch.grid.Bottom() + 4, W: ch.grid.W, H: 4}, &ch.across)
	c.Text("muted start", plot.X, plot.Y-7, 11, screen.Words.Text("rps.label.chart"))
	scores.draw(c, plot, point{m.Arrived, m.BestScore()})

	frame.SVG, frame.Across, frame.Down = c.String(), ch.across, ch.down
	typed := strings.ToValidUTF8(view.Attempt[:min(len(view.Attempt), 4*m.K+1024)], "\ufffd") // a link may hold megabytes
	frame.Fields = []problem.FormField{{Label: text.New("rps.tryList"), Action: "attempt:", Value: typed}}
	if ch.down.Span < m.Arrived {
		frame.Fields = append(frame.Fields, problem.FormField{Label: text.New("rps.goToOpponent"), Action: "y:", Max: m.Arrived})
	}
	if ch.across.Span < m.K {
		frame.Fields = append(frame.Fields, problem.FormField{Label: text.New("rps.goToRound"), Action: "x:", Max: m.K})
	}
	return frame
}

// The most rows and columns keep a frame within the element budget.
const mostRows, mostColumns = 20, 32

func (ch *championship) place(view problem.View, bottom float64) {
	box, entrants := ch.box, float64(len(ch.entrants))
	names := max(54, picture.TextWidth(picture.Number(ch.N), 12)+10)
	ch.resultWidth, ch.cell = 170, 38
	if picture.Narrow(box) {
		ch.resultWidth, ch.cell = max(62, picture.TextWidth(picture.Number(ch.widestScore()), 11)/entrants+16), 32
	}
	room, top := box.W-names-entrants*ch.resultWidth-8, box.Y+20
	columns := picture.Clamp(int(room/ch.cell), 1, min(ch.K, mostColumns))
	ch.cell = min(92, room/float64(columns))
	// The size follows N, not the step, so that rows keep still as others arrive.
	ch.rise = max(27, min(58, ch.cell*0.72, (bottom-top-10)/(float64(ch.N)+entrants)))

	// A table with few rounds stands in the middle, with its results close by.
	spare := room - ch.cell*float64(columns)
	widening := min(spare, 60*entrants)
	ch.resultWidth += widening / entrants
	box.X, box.W = box.X+(spare-widening)/2, box.W-(spare-widening)
	ch.box = box

	ch.grid = svg.Box{X: box.X + names, Y: top + entrants*ch.rise + 10, W: ch.cell * float64(columns)}
	rows := picture.Clamp(int((bottom-ch.grid.Y)/ch.rise+0.01), 1, min(ch.N, mostRows))
	ch.grid.H = float64(rows) * ch.rise

	followed, round := 1, ch.roundOfInterest()
	if round >= columns {
		followed = round + 1 - columns/2
	}
	ch.across = picture.Window(view.X, followed, columns, ch.K, ch.grid.X, ch.grid.W)
	ch.down = picture.Window(view.Y, ch.Arrived, rows, ch.Arrived, ch.grid.Y, ch.grid.H)
	ch.across.Subject, ch.down.Subject = min(round+1, ch.K), ch.Arrived
}

// widestScore has as many characters as any score can.
func (m moment) widestScore() int64 {
	return -int64(m.N) * max(m.PerWin, -m.PerWin, m.PerDraw, -m.PerDraw)
}

// roundOfInterest is where the viewer's list leaves the best one, or else where
// the newest match is decided.
func (ch *championship) roundOfInterest() int {
	if ch.Arrived == 0 {
		return 0
	}
	for _, own := range ch.entrants[1:] {
		if round := trie.SharedRounds([]byte(own.list), []byte(ch.best)); round < ch.K {
			return round
		}
	}
	return trie.DecidingRound(ch.best, ch.List(ch.Arrived-1), 0)
}

// rounds returns the rounds in sight, from 0.
func (ch *championship) rounds() (from, to int) {
	return ch.across.First - 1, ch.across.First - 1 + ch.across.Span
}

func (ch *championship) moveBox(round int, y float64) svg.Box {
	x := ch.grid.X + (float64(round+1-ch.across.First)+0.5)*ch.cell
	return svg.Around(x, y, ch.cell-4, ch.rise-5)
}

func (ch *championship) resultBox(entrant int, y float64) svg.Box {
	gap := ch.resultWidth / 12
	x := ch.grid.Right() + 4 + float64(entrant)*ch.resultWidth
	return svg.Box{X: x + gap, Y: y - ch.rise/2, W: ch.resultWidth - 1.6*gap, H: ch.rise}
}

func (ch *championship) drawEntrants() {
	c, box := ch.c, ch.box
	from, to := ch.rounds()
	c.Text("muted start", box.X+4, box.Y+8, 11, ch.words.Text("rps.label.round"))
	every := picture.LabelEvery(ch.cell, to)
	for number := (from/every + 1) * every; number <= to; number += every {
		c.Text("muted", ch.moveBox(number-1, 0).MidX(), box.Y+8, 11, picture.Number(number))
	}
	c.Rect("panel", svg.Box{X: box.X, Y: box.Y + 18, W: box.W, H: float64(len(ch.entrants))*ch.rise + 4}, 8)
	for i, e := range ch.entrants {
		y := box.Y + 20 + (float64(i)+0.5)*ch.rise
		c.Text("strong start", box.X+4, y, 12, e.name)
		if e.list == "" {
			continue
		}
		for round := from; round < to; round++ {
			class := ""
			if i == 0 && (ch.previous == "" || ch.previous[round] != e.list[round]) {
				class = "pop"
			}
			c.Group(class, "", func() { tokens[trie.MoveOf[e.list[round]]].Draw(c, ch.moveBox(round, y), "solid") })
		}
		if i > 0 && ch.Arrived > 0 {
			x := ch.grid.Right() + 6 + float64(i)*ch.resultWidth
			c.Line("wire", x, ch.grid.Y, x, ch.grid.Y+float64(ch.down.Span)*ch.rise)
		}
		b, total := ch.resultBox(i, y), "Σ "+picture.Number(ch.Score(e.record))
		heading := ch.words.Text("rps.label.points")
		if len(ch.entrants) > 1 {
			heading = e.name
		}
		c.Text("muted end", b.Right()-2, box.Y+8, 11, heading)
		column := i
		if picture.Fit(total, 18, b.W) < 10 { // a long total takes the whole row's room
			column = len(ch.entrants) - 1
		}
		c.Text("strong end", ch.resultBox(column, y).Right()-2, y, picture.Fit(total, 18, b.W+float64(column)*ch.resultWidth), total)
	}
}

// drawOpponent draws a row whose middle is at height 0.
func (ch *championship) drawOpponent(opponent int) {
	const y = 0
	c, theirs := ch.c, ch.List(opponent)
	class, ink := "", "muted"
	if opponent == ch.Arrived-1 {
		class, ink = "arrive", "strong"
	}
	c.Group(class, "", func() {
		if class != "" {
			c.Rect("band", svg.Around(ch.box.MidX(), y, ch.box.W, ch.rise), 6)
		}
		c.Text(ink+" end", ch.grid.X-8, y, 12, picture.Number(opponent+1))
		from, to := ch.rounds()
		deciding := make([]int, len(ch.entrants))
		for i, e := range ch.entrants {
			deciding[i] = trie.DecidingRound(e.list, theirs, 0)
		}
		var moves svg.Batch
		for round := from; round < to; round++ {
			b := ch.moveBox(round, y)
			if round <= slices.Max(deciding) {
				tokens[theirs[round]].Draw(&moves, b, "soft")
			} else {
				moves.Text("muted code", b.MidX(), y, 12, tokens[theirs[round]].Letter)
			}
		}
		c.Batch(&moves)
		for i, e := range ch.entrants {
			round := deciding[i]
			if round >= from && round < to {
				c.Rect(e.frame, ch.moveBox(round, y).Inset(float64(-2*i)), 6)
			}
			ch.drawResult(ch.resultBox(i, y), e.list, theirs, round)
		}
	})
}

type result struct{ key, tone, icon string }

var (
	won   = result{"rps.result.win", "tone-good", picture.Tick}
	drawn = result{"rps.result.draw", "tone-even", picture.Equal}
	lost  = result{"rps.result.loss", "tone-bad", picture.Cross}
)

func (ch *championship) drawResult(b svg.Box, list string, theirs []move, round int) {
	r, points := lost, int64(0)
	if round == ch.K {
		r, points = drawn, ch.PerDraw
	} else if theirs[round] == trie.Beaten(trie.MoveOf[list[round]]) {
		r, points = won, ch.PerWin
	}
	label := picture.Number(points)
	if points > 0 {
		label = "+" + label
	}
	c, size := ch.c, min(16, max(13, ch.rise/3))
	c.Group("", problem.Action("x", max(1, round+1-ch.across.Span/2)), func() {
		c.Rect("target", b, 4)
		c.Icon(r.tone+" tinted heavy", r.icon, b.X+10, b.MidY(), size+3)
		c.Text("end", b.Right()-2, b.MidY(), picture.Fit(label, size, b.W-22), label)
		verdict := ch.words.Text(r.key)
		if from, to := ch.rounds(); round < ch.K && (round < from || round >= to) {
			verdict = ch.words.Text("rps.label.inRound", "round", round+1)
		}
		if size := picture.Fit(verdict, size, 1.15*(b.W-28-picture.TextWidth(label, size))); size >= 9 && b.W >= 100 {
			c.Text(r.tone+" tinted start", b.X+24, b.MidY(), size, verdict)
		}
	})
}

func championshipLegend() []problem.LegendItem {
	items := []problem.LegendItem{
		picture.BoxLegend("rps.legend.deciding", "frame"),
		picture.Legend("rps.legend.unplayed", func(c *svg.Canvas, b svg.Box) { c.Text("muted code", b.MidX(), b.MidY(), 12, "P R") }),
	}
	for _, r := range []result{won, drawn, lost} {
		items = append(items, picture.IconLegend(r.key, r.tone+" tinted heavy", r.icon))
	}
	return items
}
