package lesson

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
)

// A table is arithmetic in columns, under the words for its terms.
type table struct {
	head []string // one for each column
	rows []row
}

type row struct {
	cells    []cell
	reserved []cell // widen their columns, and are not drawn
	lit      bool
}

type cell interface {
	// width is what the cell needs with text of a size, and what its icon would add.
	width(size float64) (bare, icon float64)
	draw(c *svg.Canvas, b svg.Box, size float64)
}

// draw centres the table in a box, with the largest text that fits.
func (t table) draw(c *svg.Canvas, b svg.Box, unit float64) {
	pitch := min(b.H/(float64(len(t.rows))+0.7), 36*unit)
	size, widths, total := t.fit(b.W, min(14*unit, 0.64*pitch), unit)
	gap := min((b.W-total)/float64(len(widths)), 0.6*size)
	left := b.MidX() - (total+gap*float64(len(widths)-1))/2
	eachColumn := func(y float64, draw func(column int, b svg.Box)) {
		x := left
		for column, width := range widths {
			draw(column, svg.Around(x+width/2, y, width, min(pitch-4, 1.7*size)))
			x += width + gap
		}
	}

	y := b.MidY() - pitch*(float64(len(t.rows))+0.7)/2
	eachColumn(y+0.35*pitch, func(column int, b svg.Box) {
		if t.head[column] != "" {
			c.Text("muted", b.MidX(), b.MidY(), headSize(size, unit), t.head[column])
		}
	})
	for i, r := range t.rows {
		middle := y + pitch*(float64(i)+1.2)
		c.Group("row", "", func() {
			if r.lit {
				c.Rect("band", svg.Around(b.MidX(), middle, b.W+4, pitch-1), 6)
			}
			eachColumn(middle, func(column int, b svg.Box) {
				if column < len(r.cells) {
					r.cells[column].draw(c, b, size)
				}
			})
		})
	}
}

func headSize(size, unit float64) float64 { return min(size, smallText*unit) }

// fit gives up the gaps between columns, and then the icons, before it makes the text small.
func (t table) fit(room, largest, unit float64) (size float64, widths []float64, total float64) {
	for size = largest; size > smallText*unit; size -= 0.25 {
		widths, total = t.measure(size, unit, true)
		if total+0.3*size*float64(len(widths)) <= room {
			return size, widths, total
		}
	}
	size = smallText * unit
	widths, total = t.measure(size, unit, true)
	if total > room {
		widths, total = t.measure(size, unit, false)
	}
	for total > room {
		size -= 0.25
		widths, total = t.measure(size, unit, false)
	}
	return size, widths, total
}

func (t table) measure(size, unit float64, withIcons bool) (widths []float64, total float64) {
	for column, word := range t.head {
		width := picture.TextWidth(word, headSize(size, unit))
		for _, r := range t.rows {
			for _, cells := range [][]cell{r.cells, r.reserved} {
				if column >= len(cells) || cells[column] == nil {
					continue
				}
				needed, icon := cells[column].width(size)
				if withIcons {
					needed += icon
				}
				width = max(width, needed)
			}
		}
		widths, total = append(widths, width), total+width
	}
	return widths, total
}

type plain string

func (p plain) width(size float64) (bare, icon float64) {
	return picture.TextWidth(string(p), size) + 0.2*size, 0
}

func (p plain) draw(c *svg.Canvas, b svg.Box, size float64) {
	if p != "" {
		c.Text("", b.MidX(), b.MidY(), size, string(p))
	}
}

type strong string

func (s strong) width(size float64) (bare, icon float64) {
	return 1.1*picture.TextWidth(string(s), size) + 0.3*size, 0
}

func (s strong) draw(c *svg.Canvas, b svg.Box, size float64) {
	c.Text("strong", b.MidX(), b.MidY(), size, string(s))
}

// A gesture is a move of hers.
type gesture struct {
	move int
	lit  bool
}

func (gesture) width(size float64) (bare, icon float64) { return 1.4 * size, size }

func (g gesture) draw(c *svg.Canvas, b svg.Box, _ float64) {
	look := "soft"
	if g.lit {
		look = "solid"
	}
	token(g.move).Draw(c, b, look)
}

// A tick marks the move that is chosen.
type tick bool

func (tick) width(size float64) (bare, icon float64) { return 1.2 * size, 0 }

func (t tick) draw(c *svg.Canvas, b svg.Box, size float64) {
	if t {
		c.Icon("accent heavy", picture.Tick, b.MidX(), b.MidY(), 1.2*size)
	}
}
