package lesson

import (
	"strings"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
)

// drawPanel says which part of the step this is, and writes its arithmetic out.
func (v view) drawPanel() {
	u := v.unit
	b := v.panel
	if v.beside {
		const partsHeight, workHeight = 104, 170
		b = svg.Around(b.MidX(), b.MidY(), b.W, (partsHeight+workHeight)*u)
		v.drawParts(b)
		b.Y, b.H = b.Y+partsHeight*u, workHeight*u
	}
	v.c.Rect("panel", b, 8*u)

	title, size, margin := v.title(), 13*u, 8*u
	if !v.beside {
		size, margin = 12*u, 4*u
	}
	b = b.Inset(margin)
	v.c.Text("strong", b.MidX(), b.Y+0.8*size, picture.Fit(title, size, b.W), title)
	b.Y, b.H = b.Y+1.6*size, b.H-1.6*size
	if v.mark == markArrive {
		note := v.words.Text("rps.lesson.label.path", "k", v.field.K+1)
		paragraph(v.c, "muted", b.MidX(), b.MidY(), b.W, size, note)
		return
	}
	v.table().draw(v.c, b, u)
}

// part is the snapshot's place among the four parts of a step, from 1, or 0 for the whole.
func (m snapshot) part() int {
	return map[string]int{markArrive: 1, markCount: 1, markLeaf: 2, markSum: 3, markChoose: 3, markRead: 4, markAnswer: 4}[m.mark]
}

func (v view) drawParts(b svg.Box) {
	u := v.unit
	for i, name := range []string{"down", "leaf", "up", "read"} {
		x, y := b.X+12*u, b.Y+(10+24*float64(i))*u
		disc, number, ink := "shade", "muted", "muted"
		if i+1 == v.part() {
			disc, number, ink = "lit", "reversed", "strong"
		}
		label := v.words.Text("rps.lesson.part." + name)
		v.c.Circle(disc, x, y, 9*u)
		v.c.Text(number+" strong", x, y, smallText*u, picture.Number(i+1))
		v.c.Text(ink+" start", x+16*u, y, picture.Fit(label, 12.5*u, b.W-28*u), label)
	}
}

func (v view) title() string {
	key := "moves"
	switch {
	case v.mark == markArrive, v.mark == markCount, v.mark == markLeaf, v.mark == markAnswer:
		key = v.mark
	case v.at == nobody:
		key = "nobody"
	case v.at == root:
		key = "first"
	}
	return v.words.Text("rps.lesson.title."+key, "prefix", v.here().prefix, "theirs", v.theirs, "hers", v.hers)
}

func (v view) table() table {
	here := v.here()
	word := func(key string) string { return v.words.Text("rps.lesson.term." + key) }
	switch v.mark {
	case markCount:
		return table{
			head: []string{word("count"), "=", word("before"), "+", word("new")},
			rows: []row{{cells: []cell{
				countChip(v.move, here.count, "solid"), plain("="), plain(picture.Number(here.count - 1)), plain("+"), plain("1"),
			}}},
		}
	case markLeaf:
		return table{
			head: []string{word("best"), "=", "D", "·", word("count")},
			rows: []row{{cells: []cell{
				chip{icon: picture.Star, value: picture.Number(here.best)}, plain("="), plain(picture.Number(v.field.PerDraw)), plain("·"),
				countChip(moveAt(v.theirs, v.field.K-1), here.count, "solid"),
			}}},
		}
	case markAnswer:
		wins, draws := v.record()
		return table{
			head: make([]string, 4),
			rows: []row{
				{cells: []cell{plain(word("wins")), plain(product(v.field.PerWin, wins)), plain("="), plain(picture.Number(v.field.PerWin * wins))}},
				{cells: []cell{plain(word("draws")), plain(product(v.field.PerDraw, draws)), plain("="), plain(picture.Number(v.field.PerDraw * draws))}},
				{cells: []cell{plain(word("score")), plain(""), plain(""), chip{icon: picture.Star, value: picture.Number(here.best)}}, lit: true},
			},
		}
	}
	t := table{head: []string{"", word("score"), "=", "W", "·", word("beaten"), "+", word("tied"), ""}}
	for move := range 3 {
		t.rows = append(t.rows, v.sumRow(move))
	}
	return t
}

// sumRow writes a move's score as W times the count of one child, plus the best of another.
func (v view) sumRow(move int) row {
	here, lit := v.here(), move == v.move
	look := func(branch int) string {
		if here.child[branch] == nobody {
			return missing
		} else if lit {
			return "solid"
		}
		return "soft"
	}
	s, beaten := here.sums[move], beatenBy(move)
	r := row{lit: lit, cells: []cell{
		gesture{move, lit}, strong(picture.Number(s.score)), plain("="), plain(picture.Number(v.field.PerWin)), plain("·"),
		countChip(beaten, s.beaten, look(beaten)), plain("+"), bestChip(move, s.tied, look(move)), tick(lit && v.mark != markSum),
	}}
	// The columns keep their widths while the sums fill in.
	widest := widestScore(v.field)
	r.reserved = []cell{1: strong(widest), 5: countChip(0, int64(v.field.N), ""), 7: chip{letter: letter(0), value: widest}}
	if v.mark == markSum && move > v.move {
		r.cells = []cell{gesture{move, false}, plain("?")}
	}
	return r
}

// paragraph breaks a text into lines of a width, around the height y.
func paragraph(c *svg.Canvas, class string, x, y, width, size float64, text string) {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && picture.TextWidth(lines[last]+" "+word, size) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for i, line := range lines {
		c.Text(class, x, y+1.3*size*(float64(i)-float64(len(lines)-1)/2), picture.Fit(line, size, width), line)
	}
}
