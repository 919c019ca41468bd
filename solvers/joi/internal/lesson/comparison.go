package lesson

import "ringside/solvers/internal/svg"

// drawComparison draws the last character beside the key, each with a line to where it comes from.
func (p painter) drawComparison() {
	side := 64 * p.unit
	last := svg.Around(p.room.MidX()-70*p.unit, p.y(compareY), side, side)
	key := svg.Around(p.room.MidX()+70*p.unit, p.y(compareY), side, side)
	p.label(last.MidX(), last.Y-12*p.unit, "last")
	p.label(key.MidX(), key.Bottom()+12*p.unit, "key")
	p.c.Rect("ring-dashed", last, side/6)
	if !p.currentKey() {
		p.c.Rect("shade", key, side/6)
		return
	}

	letter, from := p.keys[p.step-1], p.cell(p.step-1, keysY)
	p.drawConnector(from.MidX(), from.Bottom(), key.MidX(), key.Y, p.y(keysY+44))
	p.c.Rect(tone(letter)+" solid", key, side/6)
	p.c.Text("reversed code", key.MidX(), key.MidY(), 0.62*side, string(rune(letter)))
	if p.last == "" {
		p.label(last.MidX(), last.MidY(), "none")
	} else {
		drawCharacter(p.c, last.Inset(2), p.last[0], false)
	}
	if p.last != "" && p.phase != written {
		from = p.cell(p.step-2, screenY)
		p.drawConnector(from.MidX(), from.Y, last.MidX(), last.Bottom(), p.y(screenY-54))
	}

	sign := "≠"
	switch {
	case p.phase == pressed:
		sign = "?"
	case p.paired:
		sign = "="
	}
	p.c.Text("strong", p.room.MidX(), last.MidY(), 34*p.unit, sign)
	if p.phase == written {
		p.drawOutcome(last.Bottom())
	}
}

// drawOutcome draws a line from the comparison's sign to the characters that were written.
func (p painter) drawOutcome(top float64) {
	to := p.cell(p.step-1, screenY)
	x, y, tip := to.MidX(), to.Y-11*p.unit, 5*p.unit
	if p.paired {
		x -= p.column / 2
	}
	bend := p.y(screenY - 60)
	p.c.Path("lit-line", new(svg.Path).Move(p.room.MidX(), top-8*p.unit).Line(p.room.MidX(), bend).Line(x, bend).Line(x, y).
		Move(x-tip, y-tip).Line(x, y).Line(x+tip, y-tip))
}

// drawConnector joins two points by a line that crosses over at the height bend.
func (p painter) drawConnector(x1, y1, x2, y2, bend float64) {
	p.c.Path("wire", new(svg.Path).Move(x1, y1).Line(x1, bend).Line(x2, bend).Line(x2, y2))
}
