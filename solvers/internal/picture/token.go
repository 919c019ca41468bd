// Package picture holds what the problems' pictures have in common.
package picture

import (
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// Icons, for svg.Canvas.Icon.
const (
	Crown  = "M4 18 3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z"
	Person = "M12 11a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21a8 7 0 0 1 16 0z"
	Star   = "m12 3 2.7 6 6.3.6-4.8 4.4 1.5 6.5-5.7-3.5-5.7 3.5L7.8 14 3 9.6 9.3 9z"
	Arrow  = "M4 12h16m-6-6 6 6-6 6"
	Tick   = "m5 13 5 5 9-11"
	Cross  = "m6 6 12 12M18 6 6 18"
	Equal  = "M5 9h14M5 15h14"
)

// Token is a gesture under the letter that one problem writes it with.
type Token struct {
	Letter string
	Tone   string // the class that gives it its colour
	Name   text.Phrase
	icon   string // in relative commands, for a batch
}

// Rock returns the rock token with the given letter.
func Rock(letter string) Token {
	return Token{letter, "tone-a", "gesture.rock", "m3 14 3-7 8-3 6 5 1 7-5 4h-9zm3-7 4 6 10-4m-10 4-3 7m3-7 6 7"}
}

// Paper returns the paper token with the given letter.
func Paper(letter string) Token {
	return Token{letter, "tone-b", "gesture.paper", "m5 2h9l5 5v15h-14zm9 0v5h5m-10 6h6m-6 4h6"}
}

// Scissors returns the scissors token with the given letter.
func Scissors(letter string) Token {
	return Token{letter, "tone-c", "gesture.scissors",
		"m9.5 18.5a3 3 0 1 0-6 0 3 3 0 0 0 6 0zm11 0a3 3 0 1 0-6 0 3 3 0 0 0 6 0zm-12.2-2.5 9.7-14m-2.3 14-9.7-14"}
}

// A Surface is an svg.Canvas or, for many tokens, an svg.Batch.
type Surface interface {
	Rect(class string, b svg.Box, radius float64)
	Icon(class, data string, x, y, size float64)
	Text(class string, x, y, size float64, text string)
}

// Draw fills a box with the token, in the look "soft", "solid" or "bare". The
// icon goes above the letter in a tall box and beside it in a wide one; a small
// box gets the letter alone.
func (t Token) Draw(c Surface, b svg.Box, look string) {
	ink := t.Tone + " tinted"
	if look == "solid" {
		ink = "reversed"
	}
	if look != "bare" {
		c.Rect(t.Tone+" "+look, b, min(b.W, b.H)/5)
	}
	switch side := min(b.W, b.H); {
	case b.H >= max(34, 1.15*b.W) && side >= 15:
		c.Icon(ink, t.icon, b.MidX(), b.Y+0.34*b.H, min(max(0.72*b.W, 13), 0.5*b.H))
		c.Text(ink+" code", b.MidX(), b.Y+0.78*b.H, max(10, min(0.45*b.W, 0.28*b.H)), t.Letter)
	case b.W >= 1.25*b.H && side >= 15:
		size := min(0.74*b.H, 0.46*b.W)
		c.Icon(ink, t.icon, b.MidX()-0.36*size, b.MidY(), size)
		c.Text(ink+" code", b.MidX()+0.6*size, b.MidY(), max(10, 0.7*size), t.Letter)
	default:
		c.Text(ink+" code", b.MidX(), b.MidY(), min(0.8*side, 15), t.Letter)
	}
}

// Legend explains the token.
func (t Token) Legend() problem.LegendItem {
	return Legend(string(t.Name), func(c *svg.Canvas, b svg.Box) { t.Draw(c, b, "soft") })
}

// Legend explains, with the text of a key, the mark that draw makes in a box.
func Legend(key string, draw func(c *svg.Canvas, b svg.Box)) problem.LegendItem {
	c := svg.New(34, 22)
	draw(c, svg.Box{X: 1, Y: 1, W: 32, H: 20})
	return problem.LegendItem{Swatch: c.String(), Label: text.New(key)}
}

// LineLegend explains a kind of line.
func LineLegend(key, class string) problem.LegendItem {
	return Legend(key, func(c *svg.Canvas, b svg.Box) { c.Line(class, b.X+2, b.MidY(), b.Right()-2, b.MidY()) })
}

// BoxLegend explains a kind of box.
func BoxLegend(key, class string) problem.LegendItem {
	return Legend(key, func(c *svg.Canvas, b svg.Box) { c.Rect(class, b.Inset(1), 4) })
}

// IconLegend explains an icon.
func IconLegend(key, class, icon string) problem.LegendItem {
	return Legend(key, func(c *svg.Canvas, b svg.Box) { c.Icon(class, icon, b.MidX(), b.MidY(), 18) })
}
