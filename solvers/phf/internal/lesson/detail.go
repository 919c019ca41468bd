package lesson

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
)

// A detailPanel shows how a node's map is computed: on the left each champion's path through one
// map or two, on the right the result, and below them the arithmetic.
type detailPanel struct {
	node    int
	through []stage
	reasons [3]string // for a player's map, the key of each entry's reason
	follow  int       // the move of the champion to follow, or unknown
	reached int       // how many stages that champion has passed
	result  champMap
	answers bool // whether the answer so far takes the result's place
	sum     string
}

// A stage is one map that the champions pass through.
type stage struct {
	node int
	f    champMap
}

// followed returns the followed champion's move after some stages, if it has come so far.
func (b detailPanel) followed(stages int) int {
	if b.follow == unknown || stages > b.reached {
		return unknown
	}
	move := b.follow
	for _, s := range b.through[:stages] {
		move = s.f[move]
	}
	return move
}

// uses reports whether the followed champion has gone through a node's entry.
func (b detailPanel) uses(node, in int) bool {
	for i, s := range b.through[:b.reached] {
		if s.node == node && b.followed(i) == in {
			return true
		}
	}
	return false
}

func (b detailPanel) holds(node int) bool {
	return node == b.node || len(b.through) == 2 && node/2 == b.node
}

func (p painter) drawDetailPanel(room svg.Box) {
	p.c.Rect("panel", room, 10*p.unit)
	p.c.Text("code", room.MidX(), room.Bottom()-12*p.unit, picture.Fit(p.detailPanel.sum, 13*p.unit, room.W-12), p.detailPanel.sum)
	margin := max(4, (room.W-300)/14)
	inner := svg.Box{X: room.X + margin, Y: room.Y + 4*p.unit, W: room.W - 2*margin, H: room.H - 30*p.unit}
	ways, result := inner, inner
	result.W = max(104, 0.29*inner.W)
	result.X = inner.Right() - result.W
	ways.W -= result.W + margin + 2
	p.drawTransitions(ways)
	if p.detailPanel.answers {
		p.drawAnswer(result)
	} else {
		p.drawResult(result)
	}
}

// headings is the height of the two lines above both halves of the panel.
const headings = 31

// drawTransitions draws a column of the three moves before and after each stage, with a wire for
// each entry between them.
func (p painter) drawTransitions(room svg.Box) {
	b, stages := p.detailPanel, len(p.detailPanel.through)
	rise, width := (room.H-headings*p.unit)/3, min(44*p.unit, room.W/7.5)
	edge := max(width/2, 19)
	pace := (room.W - edge - max(width/2, 13)) / float64(stages)
	cell := func(column, move int) svg.Box {
		return svg.Around(room.X+edge+pace*float64(column), room.Y+headings*p.unit+rise*(float64(move)+0.5), width, min(rise-4, 26*p.unit))
	}
	for i, s := range b.through {
		gap := svg.Box{X: cell(i, 0).Right(), Y: room.Y, W: pace - width, H: room.H}
		if stages == 2 {
			if s.node == p.currentNode {
				p.c.Rect("band", svg.Box{X: gap.X, Y: gap.Y + 16*p.unit, W: gap.W, H: gap.H - 16*p.unit}, 6)
			}
			p.label("code", gap.MidX(), room.Y+24*p.unit, [2]string{"left", "right"}[i])
		}
		p.drawPlayers(s.node, gap.MidX(), room.Y+9*p.unit, pace-10, stages == 1)
		for k := range s.f {
			in := (max(0, b.followed(i)) + k) % 3 // the followed one first, since its glow would hide others
			if s.f[in] == unknown {
				p.drawOpenWire(cell(i, in), gap)
			} else {
				p.drawWire(cell(i, in), cell(i+1, s.f[in]), b.reasons[in], b.uses(s.node, in))
			}
		}
	}
	for column := range stages + 1 {
		for move := range len(moves) {
			look := "soft"
			if b.followed(column) == move {
				look = "solid"
			}
			token(move).Draw(p.c, cell(column, move), look)
		}
	}
	p.label("muted", cell(0, 0).MidX(), room.Y+24*p.unit, p.words.Text("phf.lesson.label.in"))
	p.label("muted", cell(stages, 0).MidX(), room.Y+24*p.unit, p.words.Text("phf.lesson.label.out"))
}

// drawWire leads from one move to another. It runs level at first, under its reason.
func (p painter) drawWire(from, to svg.Box, reason string, followed bool) {
	start, end := from.Right()+2, to.X-3
	bend := start
	if p.detailPanel.reasons != [3]string{} {
		bend += 56 * p.unit
	}
	tip := 4 * p.unit
	wire := new(svg.Path).Move(start, from.MidY()).Line(bend, from.MidY()).Ease(bend, from.MidY(), end-tip, to.MidY()).Line(end, to.MidY())
	class := "route thin"
	switch {
	case followed:
		class = "route"
		p.c.Path("glow", wire)
	case p.detailPanel.follow != unknown:
		class = "wire"
	}
	p.c.Path(class, wire)
	p.c.Path(class, new(svg.Path).Move(end-tip, to.MidY()-tip).Line(end, to.MidY()).Line(end-tip, to.MidY()+tip))
	if reason != "" {
		tag := svg.Around((start+bend)/2+2, from.MidY(), 52*p.unit, 17*p.unit)
		p.c.Rect("plate", tag, tag.H/2)
		p.label("", tag.MidX(), tag.MidY(), p.words.Text(reason))
	}
}

// drawOpenWire stands for an entry that is not known yet.
func (p painter) drawOpenWire(from, gap svg.Box) {
	p.c.Line("wire dashed", from.Right()+2, from.MidY(), gap.MidX()-10*p.unit, from.MidY())
	p.c.Text("muted code", gap.MidX(), from.MidY(), 14*p.unit, "?")
}

// drawPlayers names a node's players within a width: in words, or else by an icon.
func (p painter) drawPlayers(node int, x, y, width float64, withMove bool) {
	first, last := p.players(node)
	numbers, key := picture.Number(first)+"–"+picture.Number(last), "phf.lesson.label.players"
	if first == last {
		numbers, key = picture.Number(first), "phf.lesson.label.player"
	}
	words := p.words.Text(key, "numbers", numbers)
	switch {
	case first > last:
		words = p.words.Text("phf.lesson.label.padding")
	case withMove && node >= p.leaves:
		chip := svg.Around(x, y+16*p.unit, 24*p.unit, 18*p.unit)
		p.c.Rect(token(p.moveAt(node)).Tone+" soft", chip, 4*p.unit)
		drawMove(p.c, chip, p.moveAt(node), false)
	case picture.TextWidth(words, 11*p.unit) > width:
		words, x = numbers, x+7*p.unit
		p.c.Icon("muted", picture.Person, x-picture.TextWidth(words, 11*p.unit)/2-7*p.unit, y, 12*p.unit)
	}
	p.label("strong", x, y, words)
}
