package lesson

import (
	"strings"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// A phase says how much of a key's handling has been shown.
type phase int

const (
	waiting phase = iota
	pressed
	compared
	written
	printed
)

// figure is one beat's picture: the keys above, the screen below, and between
// them the one comparison that a key takes.
type figure struct {
	keys, screen string
	step         int
	phase        phase
	last         string // the screen's last character before the key, if any
	paired       bool
}

// A painter draws a figure. Its lengths are for the smallest screen, and are multiplied by unit.
type painter struct {
	figure
	c     *svg.Canvas
	words *text.Catalogue
	unit  float64
	room  svg.Box
	// count keys are visible, starting at first. Each is one column wide.
	first, count int
	column       float64
}

// The heights of the three rows' middles, from the room's middle.
const keysY, compareY, screenY = -128, -4, 128

func (f figure) draw(c *svg.Canvas, room svg.Box, words *text.Catalogue) {
	p := painter{figure: f, c: c, words: words, unit: max(1, min(room.H/380, room.W/420)), room: room}
	width := room.W - 32*p.unit // an ellipsis fits at each end
	p.count = min(len(f.keys), int(width/(28*p.unit)))
	p.column = min(46*p.unit, width/float64(max(1, p.count)))
	if p.count < len(f.keys) { // turn a page at a time, keeping the last character in sight
		page := p.count - 2
		p.first = min(max(0, f.step-3)/page*page, len(f.keys)-p.count)
	}
	p.drawKeys()
	p.drawScreen()
	if f.phase == printed {
		p.drawAnswer()
	} else {
		p.drawComparison()
	}
}

func (p painter) y(row float64) float64 { return p.room.MidY() + row*p.unit }

// cell places the key or the character with an index from 0.
func (p painter) cell(i int, row float64) svg.Box {
	x := p.room.MidX() + p.column*(float64(i-p.first)-float64(p.count-1)/2)
	return svg.Around(x, p.y(row), p.column-4*p.unit, 36*p.unit)
}

func (p painter) label(x, y float64, key string) {
	p.c.Text("muted", x, y, 12*p.unit, p.words.Text("joi.lesson.label."+key))
}

func (p painter) currentKey() bool { return p.phase != waiting && p.phase != printed }

func (p painter) drawKeys() {
	p.label(p.room.MidX(), p.y(keysY-42), "keys")
	for i := p.first; i < p.first+p.count; i++ {
		b, look, ink := p.cell(i, keysY), "key", "code"
		if i == p.step-1 && p.currentKey() {
			look, ink = tone(p.keys[i])+" solid", "reversed code"
		} else if i < p.step {
			look, ink = "target", "muted code"
		}
		p.c.Group("", problem.Action("step", i+1), func() {
			p.c.Rect(look, b, 6*p.unit)
			p.c.Text(ink, b.MidX(), b.MidY(), 19*p.unit, p.keys[i:i+1])
		})
		p.c.Text("muted", b.MidX(), b.Y-8*p.unit, 11*p.unit, picture.Number(i+1))
	}
	p.drawEllipses(keysY, len(p.keys))
}

func (p painter) drawScreen() {
	p.label(p.room.MidX(), p.y(screenY+38), "screen")
	width := max(p.column*float64(p.count), 46*p.unit) + 32*p.unit
	p.c.Rect("panel", svg.Around(p.room.MidX(), p.y(screenY), width, 52*p.unit), 10*p.unit)
	for i := p.first; i < min(p.first+p.count, len(p.screen)); i++ {
		isNew := p.phase == written && (i == p.step-1 || p.paired && i == p.step-2)
		drawCharacter(p.c, p.cell(i, screenY), p.screen[i], isNew)
	}
	if last := len(p.screen) - 1; last >= 0 && p.phase != printed && p.phase != written {
		p.c.Rect("ring-dashed", p.cell(last, screenY), 6*p.unit)
	}
	p.drawEllipses(screenY, len(p.screen))
}

// drawAnswer writes the whole screen out, which may be more than is in sight.
func (p painter) drawAnswer() {
	const perLine = 25
	size := picture.Fit(p.screen[:min(perLine, len(p.screen))], 34*p.unit, min(p.room.W-8, 340*p.unit))
	lines := (len(p.screen) + perLine - 1) / perLine
	y := p.y(compareY+10) - 0.6*size*float64(lines-1)
	p.label(p.room.MidX(), y-0.6*size-14*p.unit, "answer")
	for rest := p.screen; rest != ""; y += 1.2 * size {
		line := rest[:min(perLine, len(rest))]
		p.c.Text("code", p.room.MidX(), y, size, line)
		rest = rest[len(line):]
	}
}

func (p painter) drawEllipses(row float64, length int) {
	if p.first > 0 {
		p.c.Text("muted", p.cell(p.first, row).X-9*p.unit, p.y(row), 12*p.unit, "…")
	}
	if end := p.first + p.count; end < length {
		p.c.Text("muted", p.cell(end-1, row).Right()+9*p.unit, p.y(row), 12*p.unit, "…")
	}
}

// drawCharacter draws a character of the screen. A capital stands on its colour.
func drawCharacter(c *svg.Canvas, b svg.Box, character byte, isNew bool) {
	ink := "code"
	if isCapital(character) {
		ink = tone(character) + " tinted code"
		c.Rect(tone(character)+" soft", b, b.H/6)
	}
	if isNew {
		c.Rect("ring", b, b.H/6)
	}
	c.Text(ink, b.MidX(), b.MidY(), 0.62*b.H, string(rune(character)))
}

func tone(character byte) string {
	return [3]string{"tone-a", "tone-b", "tone-c"}[strings.IndexByte("joiJOI", character)%3]
}

func legend() []problem.LegendItem {
	return []problem.LegendItem{
		picture.BoxLegend("joi.lesson.legend.last", "ring-dashed"),
		picture.BoxLegend("joi.lesson.legend.new", "ring"),
		picture.Legend("joi.lesson.legend.capital", func(c *svg.Canvas, b svg.Box) { drawCharacter(c, b, 'O', false) }),
	}
}
