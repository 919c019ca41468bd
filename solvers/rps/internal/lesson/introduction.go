package lesson

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/internal/teach"
	"ringside/solvers/problem"
	"ringside/solvers/rps/internal/trie"
	"ringside/solvers/text"
)

// introduction is step 0: what a move does, and so what a node must keep.
func introduction(field *trie.Input) teach.Step {
	legend := []problem.LegendItem{token(0).Legend(), token(1).Legend(), token(2).Legend()}
	rule := func(c *svg.Canvas, room svg.Box, words *text.Catalogue) { newFigure(c, room, words).drawRule(field) }
	node := func(c *svg.Canvas, room svg.Box, words *text.Catalogue) { newFigure(c, room, words).drawNode() }
	return teach.Step{
		Beats: []teach.Beat{
			{Mark: markRule, Caption: text.New("rps.lesson.rule"), Draw: rule, Legend: legend},
			{Mark: markRoot, Caption: text.New("rps.lesson.root"), Draw: node, Legend: legend},
		},
		Whole: teach.Beat{Caption: text.New("rps.lesson.start"), Draw: node, Legend: legend},
	}
}

// A figure is a drawing centred in a box. Heights are in units, from its top.
type figure struct {
	svg.Box
	unit  float64
	c     *svg.Canvas
	words *text.Catalogue
}

func newFigure(c *svg.Canvas, room svg.Box, words *text.Catalogue) figure {
	const height = 340
	unit := min(room.W/smallestWidth, room.H/height, 1.9)
	return figure{svg.Around(room.MidX(), room.MidY(), min(room.W, 500*unit), height*unit), unit, c, words}
}

func (s figure) y(height float64) float64 { return s.Y + height*s.unit }

func (s figure) box(x, y, w, h float64) svg.Box { return svg.Around(x, s.y(y), w*s.unit, h*s.unit) }

func (s figure) write(class string, x, y, width, size float64, key string, pairs ...any) {
	paragraph(s.c, class, x, s.y(y), width, size*s.unit, s.words.Text("rps.lesson.intro."+key, pairs...))
}

// drawRule shows paper against the three moves.
func (s figure) drawRule(field *trie.Input) {
	hers := s.box(s.MidX(), 50, 58, 34)
	s.write("strong", s.MidX(), 16, s.W, 13, "plays")
	width := s.W/3 - 6*s.unit
	for move, outcome := range []struct{ key, ink, icon string }{
		{"tied", "tone-even", picture.Equal}, {"beaten", "tone-good", picture.Tick}, {"lost", "tone-bad", picture.Cross},
	} {
		x := s.X + s.W*(float64(move)+0.5)/3
		theirs := s.box(x, 132, 58, 34)
		s.c.Path("wire", edge(hers, theirs))
		token(move).Draw(s.c, theirs, "soft")
		s.c.Icon(outcome.ink+" tinted heavy", outcome.icon, x, s.y(168), 18*s.unit)
		s.write("strong", x, 190, width, 12, outcome.key)
		s.write("muted", x, 232, width, 12, outcome.key+".worth", "win", field.PerWin)
	}
	token(0).Draw(s.c, hers, "solid")

	panel := svg.Around(s.MidX(), s.y(308), s.W, 56*s.unit)
	s.c.Rect("panel", panel, 8*s.unit)
	s.write("strong", s.MidX(), 308, s.W-12*s.unit, 13, "formula")
}

// drawNode names the parts of the node RS.
func (s figure) drawNode() {
	const rock, scissors = 1, 2
	x, size := s.X+max(62*s.unit, 0.22*s.W), 13*s.unit
	top, parent, card := s.box(x, 24, 76, 28), s.box(x, 96, 58, 28), s.box(x, 236, 120, 152)
	s.c.Path("route", edge(top, parent))
	s.c.Path("route", edge(parent, card))
	s.c.Rect("plate", top, 0.4*size)
	s.c.Text("muted", x, top.MidY(), size, s.words.Text("rps.lesson.label.root"))
	token(rock).Draw(s.c, parent, "soft")

	upper, lower := halves(card)
	s.c.Rect("plate", card, 0.4*size)
	count := chip{token(scissors).Tone, letter(scissors), picture.Person, s.words.Text("rps.lesson.term.count"), "soft"}
	count.draw(s.c, upper.Inset(0.5), 16*s.unit)
	chip{icon: picture.Star, value: s.words.Text("rps.lesson.term.best")}.draw(s.c, lower, 16*s.unit)

	left := card.Right() + 22*s.unit
	for _, note := range []struct {
		key string
		of  svg.Box
		y   float64
	}{{"root", top, 24}, {"parent", parent, 96}, {"count", upper, 196}, {"best", lower, 278}} {
		s.c.Line("ghost", note.of.Right()+5, s.y(note.y), left-6, s.y(note.y))
		s.write("start", left, note.y, s.Right()-left, 12.5, note.key)
	}
}
