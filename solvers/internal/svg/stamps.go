package svg

import (
	"slices"
	"strings"
)

// Stamps collects small drawings that a frame repeats many times. They are written as layers, with
// equal ones together, so that the page can move those of the last frame instead of creating them
// again. They must not overlap, and they ignore clicks.
type Stamps struct{ all []stamp }

type stamp struct {
	x, y   float64
	markup string
}

// Add takes what draw writes, with its origin at x, y.
func (s *Stamps) Add(x, y float64, draw func(c *Canvas)) {
	var c Canvas
	draw(&c)
	s.all = append(s.all, stamp{x, y, string(c.out)})
}

// Stamp writes them all.
func (c *Canvas) Stamp(s *Stamps) {
	slices.SortStableFunc(s.all, func(a, b stamp) int { return strings.Compare(a.markup, b.markup) })
	for _, one := range s.all {
		c.start("g", "").translate(one.x, one.y).raw(`" class="inert">`).raw(one.markup).raw("</g>")
	}
}
