package svg

// Path collects many strokes or bars into one element.
type Path struct{ data []byte }

// Move starts a new stroke.
func (p *Path) Move(x, y float64) *Path { return p.add('M', x, y) }

// Line continues in a straight line, or starts the path.
func (p *Path) Line(x, y float64) *Path {
	if len(p.data) == 0 {
		return p.Move(x, y)
	}
	return p.add('L', x, y)
}

// Ease continues from x1, y1 in an S that leaves and arrives level.
func (p *Path) Ease(x1, y1, x2, y2 float64) *Path {
	middle := (x1 + x2) / 2
	return p.add('C', middle, y1, middle, y2, x2, y2)
}

// Drop continues from x1, y1 in an S that leaves and arrives upright.
func (p *Path) Drop(x1, y1, x2, y2 float64) *Path {
	middle := (y1 + y2) / 2
	return p.add('C', x1, middle, x2, middle, x2, y2)
}

// Box adds a rectangle.
func (p *Path) Box(b Box) *Path {
	return p.Move(b.X, b.Y).add('H', b.Right()).add('V', b.Bottom()).add('H', b.X).add('Z')
}

func (p *Path) roundBox(b Box, r float64) {
	corner := func(x, y float64) { p.add('A', r, r, 0, 0, 1, x, y) }
	p.Move(b.X+r, b.Y).add('H', b.Right()-r)
	corner(b.Right(), b.Y+r)
	p.add('V', b.Bottom()-r)
	corner(b.Right()-r, b.Bottom())
	p.add('H', b.X+r)
	corner(b.X, b.Bottom()-r)
	p.add('V', b.Y+r)
	corner(b.X+r, b.Y)
}

func (p *Path) add(command byte, numbers ...float64) *Path {
	p.data = append(p.data, command)
	for i, n := range numbers {
		if i > 0 {
			p.data = append(p.data, ' ')
		}
		p.data = appendNumber(p.data, n)
	}
	return p
}
