package lesson

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// A figure is one beat's picture: the tree, and below it a panel with the maps in use.
type figure struct {
	state
	currentNode int // the node whose players the beat is about, or 0
	detailPanel detailPanel
}

// A painter draws a figure. Its lengths are for the smallest screen, and are multiplied by unit.
type painter struct {
	*figure
	c     *svg.Canvas
	words *text.Catalogue
	unit  float64
}

func (f *figure) draw(c *svg.Canvas, room svg.Box, words *text.Catalogue) {
	p := painter{f, c, words, max(1, min(room.H/380, room.W/520))}
	height := min(max(146*p.unit, 0.4*room.H), 170*p.unit)
	p.drawTree(svg.Box{X: room.X, Y: room.Y, W: room.W, H: room.H - height - 6*p.unit})
	p.drawDetailPanel(svg.Around(room.MidX(), room.Bottom()-height/2, min(room.W, 640*p.unit), height))
}

func (p painter) label(class string, x, y float64, label string) {
	p.c.Text(class, x, y, 11*p.unit, label)
}

// drawMove writes a move's letter, on its colour if it is the one to look at.
func drawMove(c *svg.Canvas, b svg.Box, move int, filled bool) {
	size := max(11, min(0.7*b.H, 0.8*b.W))
	if move == unknown {
		c.Text("muted code", b.MidX(), b.MidY(), size, "?")
		return
	}
	ink := token(move).Tone + " tinted code"
	if filled {
		ink = "reversed code"
		c.Rect(token(move).Tone+" solid", b, min(b.W, b.H)/5)
	}
	c.Text(ink, b.MidX(), b.MidY(), size, letter(move))
}

// third returns one of a box's three columns.
func third(b svg.Box, i int) svg.Box {
	return svg.Box{X: b.X + float64(i)*b.W/3, Y: b.Y, W: b.W / 3, H: b.H}
}

func (s *state) legend() []problem.LegendItem {
	items := []problem.LegendItem{
		token(0).Legend(), token(1).Legend(), token(2).Legend(),
		picture.Legend("phf.lesson.legend.map", func(c *svg.Canvas, b svg.Box) {
			c.Rect("plate", b, 4)
			for in, out := range (champMap{1, 1, 2}) {
				drawMove(c, third(b.Inset(2), in), out, false)
			}
		}),
		picture.Legend("phf.lesson.legend.followed", func(c *svg.Canvas, b svg.Box) {
			c.Line("glow", b.X+6, b.MidY(), b.Right()-6, b.MidY())
			c.Line("route", b.X+6, b.MidY(), b.Right()-6, b.MidY())
		}),
		picture.BoxLegend("phf.lesson.legend.new", "ring"),
	}
	if s.changed > 0 {
		items = append(items, picture.BoxLegend("phf.lesson.legend.stale", "ring-dashed"))
	}
	return items
}
