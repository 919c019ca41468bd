package svg

import (
	"math"
	"slices"
	"strconv"
)

// A Batch collects small shapes that do not overlap their like. All those of one class and size
// become one element, since a browser is slow to create, style and lay out each.
type Batch struct{ shapes, icons, letters runs }

// A run is what will become one element.
type run struct {
	class        string
	size         float64
	path         Path
	xs, ys, text []byte // of letters
}

type runs []*run

func (all *runs) of(class string, size float64) *run {
	i := slices.IndexFunc(*all, func(r *run) bool { return r.class == class && r.size == size })
	if i < 0 {
		i, *all = len(*all), append(*all, &run{class: class, size: size})
	}
	return (*all)[i]
}

// Path returns the path of a class, to add strokes to.
func (b *Batch) Path(class string) *Path { return &b.shapes.of(class, 0).path }

// Rect is Canvas.Rect.
func (b *Batch) Rect(class string, box Box, radius float64) { b.Path(class).roundBox(box, radius) }

// Icon is Canvas.Icon for path data that has only relative commands.
func (b *Batch) Icon(class, data string, x, y, size float64) {
	scale := math.Round(size/24*1000) / 1000 // as it is written
	p := &b.icons.of(class, scale).path
	p.Move(x/scale-12, y/scale-12)
	p.data = append(p.data, data...)
}

// Text is Canvas.Text for one letter.
func (b *Batch) Text(class string, x, y, size float64, letter string) {
	r := b.letters.of(class, size)
	r.xs, r.ys = appendNumber(append(r.xs, ' '), x), appendNumber(append(r.ys, ' '), baseline(y, size))
	r.text = append(r.text, letter...)
}

// Batch writes the shapes, and over them the icons and the letters. They all ignore clicks.
func (c *Canvas) Batch(b *Batch) {
	for _, r := range b.shapes {
		c.Path(r.class+" inert", &r.path)
	}
	for _, r := range b.icons {
		c.start("path", "icon "+r.class+" inert").attribute("d", string(r.path.data))
		c.attribute("transform", "scale("+strconv.FormatFloat(r.size, 'f', 3, 32)+")").raw("/>")
	}
	for _, r := range b.letters {
		c.start("text", r.class+" inert").attribute("x", string(r.xs[1:])).attribute("y", string(r.ys[1:])).number("font-size", r.size)
		c.raw(">").escaped(string(r.text)).raw("</text>")
	}
}
