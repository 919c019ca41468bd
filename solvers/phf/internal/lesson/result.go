package lesson

import (
	"ringside/solvers/internal/svg"
)

// drawResult enlarges the node that is being made, above its old map if it had one.
func (p painter) drawResult(room svg.Box) {
	b, old := p.detailPanel, p.old[p.detailPanel.node]
	side := 41 * p.unit // for the rows' names
	rise := min((room.H-(headings+2)*p.unit)/3, 34*p.unit)
	row := func(i int) svg.Box {
		return svg.Box{X: room.X, Y: room.Y + (headings+2)*p.unit + rise*float64(i), W: room.W - side, H: rise}
	}
	plate := row(0)
	plate.H *= 2
	p.drawPlayers(b.node, plate.MidX(), room.Y+9*p.unit, plate.W, false)
	p.label("code", plate.MidX(), room.Y+24*p.unit, slot(b.node))
	p.c.Rect("plate", plate, 6)
	names := []string{"in", "out"}
	if p.changed > 0 {
		names = []string{"in", "new", "old"}
	}
	for i, key := range names {
		p.label("muted start", plate.Right()+4*p.unit, row(i).MidY(), p.words.Text("phf.lesson.label."+key))
	}
	for in, out := range b.result {
		top, cell := third(row(0), in), third(row(1), in)
		p.c.Text("muted code", top.MidX(), top.Y+0.4*rise, 13*p.unit, letter(in))
		p.c.Path("wire", new(svg.Path).Move(top.MidX()-3*p.unit, cell.Y-5*p.unit).Line(top.MidX(), cell.Y-2*p.unit).Line(top.MidX()+3*p.unit, cell.Y-5*p.unit))
		drawMove(p.c, cell.Inset(2.5*p.unit), out, in == b.follow)
		if p.changed == 0 {
			continue
		}
		was := third(row(2), in)
		was.Y += 2 * p.unit
		drawMove(p.c, was.Inset(2.5*p.unit), old[in], false)
		if out != unknown && out != old[in] {
			p.c.Rect("ring-dashed", was.Inset(2.5*p.unit), 4)
		}
	}
	if p.isNew(b.node) {
		p.c.Rect("ring", plate, 6)
	}
}

// drawAnswer lists the letters so far, with a place for each that is to come.
func (p painter) drawAnswer(room svg.Box) {
	p.label("strong", room.MidX(), room.Y+9*p.unit, p.words.Text("phf.lesson.label.answer"))
	room.Y, room.H = room.Y+20*p.unit, room.H-20*p.unit
	columns := min(p.steps, 3)
	rows := func() int { return (p.steps + columns - 1) / columns }
	for float64(rows())*min(room.W/float64(columns), 34*p.unit) > room.H {
		columns++
	}
	side := min(room.W/float64(columns), 34*p.unit)
	all := svg.Around(room.MidX(), room.MidY(), side*float64(columns), side*float64(rows()))
	for i := range p.steps {
		cell := svg.Box{X: all.X + side*float64(i%columns), Y: all.Y + side*float64(i/columns), W: side, H: side}.Inset(side / 20)
		if i >= len(p.answer) {
			p.c.Rect("shade", cell, side/6)
			continue
		}
		drawMove(p.c, cell, moveOf(p.answer[i]), i == len(p.answer)-1)
	}
}
