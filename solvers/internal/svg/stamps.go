package svg

import (
	"slices"
	"strings"
)

// Stamps collects small drawings, of which a frame has many alike. They are
// written as layers, like beside like, so the page can move the last frame's to
// their new places instead of making them again. They must not cover each other,
// and clicks go through them.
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
