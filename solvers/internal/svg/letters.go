package svg

import "slices"

// Letters collects single letters, of which a frame may have hundreds. All those of one class
// and size become one element, since a browser is slow to create and lay out each <text>.
type Letters struct{ runs []letterRun }

type letterRun struct {
	class        string
	size         float64
	xs, ys, text []byte
}

// Add is Canvas.Text for one letter.
func (l *Letters) Add(class string, x, y, size float64, letter string) {
	i := slices.IndexFunc(l.runs, func(r letterRun) bool { return r.class == class && r.size == size })
	if i < 0 {
		i, l.runs = len(l.runs), append(l.runs, letterRun{class: class, size: size})
	}
	r := &l.runs[i]
	r.xs, r.ys = appendNumber(append(r.xs, ' '), x), appendNumber(append(r.ys, ' '), baseline(y, size))
	r.text = append(r.text, letter...)
}

// Letters writes them all. They ignore clicks.
func (c *Canvas) Letters(l *Letters) {
	for _, r := range l.runs {
		c.start("text", r.class+" inert").attribute("x", string(r.xs[1:])).attribute("y", string(r.ys[1:])).number("font-size", r.size)
		c.raw(">").escaped(string(r.text)).raw("</text>")
	}
}
