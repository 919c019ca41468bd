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
	width(size float64) float64
	draw(c *svg.Canvas, b svg.Box, size float64)
}

// draw centres the table in a box, with the largest text that fits.
func (t table) draw(c *svg.Canvas, b svg.Box, unit float64) {
	pace := min(b.H/(float64(len(t.rows))+0.7), 36*unit)
	size := min(15*unit, 0.64*pace)
	widths, total := t.measure(size, unit)
	for total > b.W {
		size *= 0.98
		widths, total = t.measure(size, unit)
	}
	gap := min((b.W-total)/float64(len(widths)), 0.4*size)
	left := b.MidX() - (total+gap*float64(len(widths)-1))/2
	eachColumn := func(y float64, draw func(column int, b svg.Box)) {
		x := left
		for column, width := range widths {
			draw(column, svg.Around(x+width/2, y, width, min(pace-4, 1.7*size)))
			x += width + gap
		}
	}

	y := b.MidY() - pace*(float64(len(t.rows))+0.7)/2
	eachColumn(y+0.35*pace, func(column int, b svg.Box) {
		if t.head[column] != "" {
			c.Text("muted", b.MidX(), b.MidY(), headSize(size, unit), t.head[column])
		}
	})
	for i, r := range t.rows {
		middle := y + pace*(float64(i)+1.2)
		c.Group("row", "", func() {
			if r.lit {
				c.Rect("band", svg.Around(b.MidX(), middle, b.W+4, pace-1), 6)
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

func (t table) measure(size, unit float64) (widths []float64, total float64) {
	for column, word := range t.head {
		width := picture.TextWidth(word, headSize(size, unit))
		for _, r := range t.rows {
			for _, cells := range [][]cell{r.cells, r.reserved} {
				if column < len(cells) && cells[column] != nil {
					width = max(width, cells[column].width(size))
				}
			}
		}
		widths, total = append(widths, width), total+width
	}
	return widths, total
}

type plain string

func (p plain) width(size float64) float64 { return picture.TextWidth(string(p), size) + 0.2*size }

func (p plain) draw(c *svg.Canvas, b svg.Box, size float64) {
	if p != "" {
		c.Text("", b.MidX(), b.MidY(), size, string(p))
	}
}

type strong string

func (s strong) width(size float64) float64 { return 1.1 * plain(s).width(size) }

func (s strong) draw(c *svg.Canvas, b svg.Box, size float64) {
	c.Text("strong", b.MidX(), b.MidY(), size, string(s))
}

// A gesture is a move of hers.
type gesture struct {
	move int
	lit  bool
}

func (gesture) width(size float64) float64 { return 2.4 * size }

func (g gesture) draw(c *svg.Canvas, b svg.Box, _ float64) {
	look := "soft"
	if g.lit {
		look = "solid"
	}
	token(g.move).Draw(c, b, look)
}

// A tick marks the move that is chosen.
type tick bool

func (tick) width(size float64) float64 { return 1.2 * size }

func (t tick) draw(c *svg.Canvas, b svg.Box, size float64) {
	if t {
		c.Icon("accent heavy", picture.Tick, b.MidX(), b.MidY(), 1.2*size)
	}
}
