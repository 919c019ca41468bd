package lesson

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
)

func token(move int) picture.Token {
	return [3]picture.Token{picture.Paper("P"), picture.Rock("R"), picture.Scissors("S")}[move]
}

// A chip is one of a node's two numbers. It looks the same in the node's card as
// in a sum, which is how a term is tied to its branch.
type chip struct {
	tone   string
	letter string // the node's last move, or nothing
	icon   string
	value  string
	look   string // "solid" while it is in use, "soft", missing, or nothing
}

// missing is the look of a child that no list leads to.
const missing = "wire"

func countChip(move int, count int64, look string) chip {
	return chip{token(move).Tone, letter(move), picture.Person, picture.Number(count), look}
}

func bestChip(move int, best int64, look string) chip {
	return chip{token(move).Tone, letter(move), picture.Star, picture.Number(best), look}
}

func (p chip) width(size float64) (bare, icon float64) {
	return picture.TextWidth(p.value, size) + (0.5+0.85*float64(len(p.letter)))*size, 1.1 * size
}

// draw leaves the icon out of a box that is too narrow for it.
func (p chip) draw(c *svg.Canvas, b svg.Box, size float64) {
	ink, faint, tint := "strong", "muted", p.tone+" tinted"
	switch p.look {
	case "solid":
		ink, faint, tint = "reversed strong", "reversed", "reversed"
	case missing:
		ink, tint = "muted", "muted"
	}
	if p.look != "" {
		c.Rect(p.tone+" "+p.look, b, 0.4*size)
	}
	if p.letter != "" {
		c.Text(tint+" code", b.X+0.6*size, b.MidY(), size, p.letter)
		b.X, b.W = b.X+0.85*size, b.W-0.85*size
	}
	size = picture.Fit(p.value, size, b.W-1)
	x, width := b.MidX(), picture.TextWidth(p.value, size)
	if b.W >= width+1.35*size {
		c.Icon(faint, p.icon, x-width/2-0.1*size, b.MidY(), size)
		x += 0.55 * size
	}
	c.Text(ink, x, b.MidY(), size, p.value)
}

// halves returns where a card has its count and its best score.
func halves(card svg.Box) (upper, lower svg.Box) {
	card.H /= 2
	lower = card
	lower.Y += card.H
	return card, lower
}

// edge runs from the foot of one box to the head of another.
func edge(from, to svg.Box) *svg.Path {
	return new(svg.Path).Move(from.MidX(), from.Bottom()).Drop(from.MidX(), from.Bottom(), to.MidX(), to.Y)
}

func legend() []problem.LegendItem {
	return []problem.LegendItem{
		picture.IconLegend("rps.lesson.legend.count", "muted", picture.Person),
		picture.IconLegend("rps.lesson.legend.best", "muted", picture.Star),
		picture.Legend("rps.lesson.legend.stale", func(c *svg.Canvas, b svg.Box) { c.Text("strong", b.MidX(), b.MidY(), 15, "?") }),
		picture.Legend("rps.lesson.legend.term", func(c *svg.Canvas, b svg.Box) { countChip(0, 2, "solid").draw(c, b, 13) }),
		picture.BoxLegend("rps.lesson.legend.here", "ring"),
		picture.LineLegend("rps.legend.newest", "glow"),
		picture.LineLegend("rps.legend.chosen", "route"),
		picture.LineLegend("rps.lesson.legend.leaves", "route dashed"),
	}
}
