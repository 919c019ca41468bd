package draw

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/rps/internal/trie"
	"ringside/solvers/text"
)

type trieView struct {
	trieLayout
	c     *svg.Canvas
	words *text.Catalogue
	// The forks that the newest list passes, and those that hers does.
	newest, chosen map[int32]bool
	stretch        float64 // spreads a small trie over the height
	right          float64
}

const (
	alphabetIcon = "M3 17 7 7l4 10M4.5 14h5M14 7h7l-7 10h7"
	giveUpIcon   = "M6 21V4m0 1h13l-3 4.5L19 14H6"
)

func drawTrie(m moment, view problem.View, screen problem.Screen) problem.Frame {
	if m.N <= 8 && screen.Width > 800 { // the page stretches a smaller canvas to fit
		screen.Width, screen.Height = screen.Width*3/4, screen.Height*3/4
	}
	c, box := picture.Start(screen)
	v := &trieView{c: c, words: screen.Words, newest: map[int32]bool{}, chosen: map[int32]bool{}, right: box.Right()}
	v.moment = m
	v.root = v.findRoot(view.Root)
	onPath := map[int32]bool{}
	if m.Arrived > 0 {
		for _, at := range m.newestListForks() {
			v.newest[at], onPath[at] = true, true
		}
		for _, at := range m.bestListForks() {
			v.chosen[at], onPath[at] = true, true
		}
	}

	// All steps share one card width, so that the picture keeps still.
	count := picture.TextWidth(picture.Number(m.N), 11)
	score := picture.TextWidth(picture.Number(m.widestScore()), 12)
	v.cardWidth = min(max(112, 62+count+score), 190)
	gap, chip := 62.0, 70.0
	if picture.Narrow(box) {
		v.cardWidth, gap, chip = min(v.cardWidth-8, box.W/2), 24, 30
	}
	v.columns = max(1, int((box.W-chip)/(v.cardWidth+gap)))
	area := svg.Box{X: box.X, Y: box.Y + 24, W: box.W, H: box.H - 24}
	v.unfold(area.H, onPath)
	v.pitch = min(v.cardWidth+130, (box.W-chip*1.4)/float64(v.deepest()+1))
	v.stretch = min(2.2, area.H/v.height(v.root))

	v.drawTrail(box)
	v.drawFork(v.root, area.X+max(0, area.W-v.pitch*float64(v.deepest()+1)-2*chip)/2, area.MidY())
	return problem.Frame{SVG: c.String(), Caption: m.trieCaption(), Notes: m.notes(), Legend: trieLegend(), Buttons: v.buttons()}
}

func (v *trieView) openAction(at int32) string { return problem.Action("root", v.rootID(at)) }

// drawTrail says which part of the trie is shown.
func (v *trieView) drawTrail(box svg.Box) {
	f := v.fork(v.root)
	trail, action := v.words.Text("rps.label.whole", "count", v.Arrived), ""
	if v.root > 0 {
		prefix := v.List(f.opponent)[:f.round]
		shown := spell(prefix[max(0, len(prefix)-12):], 12)
		if len(prefix) > 12 {
			shown = "…" + shown
		}
		trail, action = "‹ "+v.words.Text("rps.label.below", "prefix", shown), v.openAction(f.parent)
	}
	v.c.Group("", action, func() { v.c.Text("muted start", box.X, box.Y+8, picture.Fit(trail, 12, box.W*1.15), trail) })
}

// drawFork draws an open fork with its middle at height y, and all below it.
func (v *trieView) drawFork(at int32, x, y float64) {
	card := svg.Box{X: x, Y: y - cardHeight/2, W: v.cardWidth, H: cardHeight}
	top := y - v.stretch*v.branchesHeight(at)/2
	for m, next := range v.fork(at).next {
		height := v.stretch * v.branchHeight(next)
		if next != 0 {
			v.drawBranch(at, move(m), row(card, move(m)), x+v.pitch, top+height/2)
		}
		top += height
	}
	v.drawCard(at, card)
}

func (v *trieView) drawBranch(at int32, m move, from svg.Box, x, y float64) {
	c, f := v.c, v.fork(at)
	wire := new(svg.Path).Move(from.Right(), from.MidY()).Ease(from.Right(), from.MidY(), x, y)
	if v.newest[at] && v.List(v.Arrived - 1)[f.round] == m {
		c.Path("glow appear", wire)
	}
	if v.chosen[at] && f.choice == m {
		c.Path("route", wire)
	} else {
		c.Path("wire", wire)
	}

	next := f.next[m]
	opponent, end := v.extent(next)
	switch room := min(v.right-x, widestLeaf); {
	case v.open[next]:
		v.drawFork(next, x, y)
		if label := foldedChain(v.List(opponent)[f.round+1:end], int((v.pitch-v.cardWidth-20)/letterWidth)); label != "" {
			drawChip(c, svg.Around((from.Right()+x)/2, (from.MidY()+y)/2, picture.TextWidth(label, 11)+8, 16), "plate", label)
		}
	case next > 0:
		c.Group("", v.openAction(next), func() {
			chip := svg.Box{X: x, Y: y - chipHeight/2, W: min(room, 40), H: chipHeight}
			c.Rect("target", chip.Inset(-3), 10)
			drawChip(c, chip, "key", "•••")
		})
	default:
		label := leafLabel(opponent, v.List(opponent), v.lastDivergence(at), int((room-12)/letterWidth))
		drawChip(c, svg.Box{X: x, Y: y - chipHeight/2, W: min(room, picture.TextWidth(label, 11)+12), H: chipHeight}, "plate", label)
	}
}

// drawCard draws a fork. Miruna's move is filled in only if her list reaches the fork.
func (v *trieView) drawCard(at int32, card svg.Box) {
	c, f := v.c, v.fork(at)
	countWidth := min(picture.TextWidth(picture.Number(v.N), 11), card.W/4)
	countX, scoreX := card.X+max(52, 40+countWidth), card.Right()-16

	c.Group("", v.openAction(at), func() { c.Rect("plate", card, 7) })
	c.Group("inert", "", func() {
		round := "#" + picture.Number(f.round+1)
		c.Text("strong start", card.X+5, card.Y+11, picture.Fit(round, 11, countX-card.X-16), round)
		c.Icon("muted", picture.Person, countX-4, card.Y+11, 12)
		c.Icon("muted", picture.Star, scoreX-5, card.Y+11, 12)
		for m := range move(3) {
			b, look, ink := row(card, m), "soft", "muted"
			if m == f.choice {
				ink = "strong"
			}
			if m == f.choice && v.chosen[at] {
				look = "solid"
				v.drawReasons(f, card)
			}
			tokens[m].Draw(c, svg.Box{X: b.X + 3, Y: b.Y + 1, W: 30, H: b.H - 2}, look)
			count, score := picture.Number(f.counts[m]), picture.Number(f.scores[m])
			c.Text("muted end", countX, b.MidY(), picture.Fit(count, 11, countX-b.X-33), count)
			c.Text(ink+" end", scoreX, b.MidY(), picture.Fit(score, 12, scoreX-countX-3), score)
		}
	})
}

// drawReasons marks a choice that loses on purpose, or that the alphabet made.
// If it is both, the alphabet's mark goes beside the move that lost the tie.
func (v *trieView) drawReasons(f fork, card svg.Box) {
	x, marked := card.Right()-8, f.choice
	runnerUp, tied := trie.RunnerUp(f.scores, f.choice)
	if v.losesOnPurpose(f) {
		v.c.Icon("tone-bad tinted heavy", giveUpIcon, x, row(card, marked).MidY(), 13)
		marked = runnerUp
	}
	if tied {
		v.c.Icon("accent heavy", alphabetIcon, x, row(card, marked).MidY(), 13)
	}
}

func (v *trieView) buttons() []problem.Button {
	f := v.fork(v.root)
	buttons := []problem.Button{{Label: text.New("rps.toRoot")}, {Label: text.New("rps.up")}}
	if v.root > 0 {
		buttons[0].Action, buttons[1].Action = "root:0", v.openAction(f.parent)
	}
	for m, next := range f.next {
		button := problem.Button{Label: text.New("rps.open", "move", tokens[m].Letter)}
		if next > 0 {
			button.Action = v.openAction(next)
		}
		buttons = append(buttons, button)
	}
	return buttons
}

func trieLegend() []problem.LegendItem {
	chip := func(key, class, label string) problem.LegendItem {
		return picture.Legend(key, func(c *svg.Canvas, b svg.Box) { drawChip(c, b, class, label) })
	}
	return []problem.LegendItem{
		chip("rps.legend.round", "target", "#1"),
		picture.IconLegend("rps.legend.count", "muted", picture.Person),
		picture.IconLegend("rps.legend.score", "muted", picture.Star),
		picture.LineLegend("rps.legend.chosen", "route"),
		picture.LineLegend("rps.legend.newest", "glow"),
		picture.IconLegend("rps.legend.tie", "accent heavy", alphabetIcon),
		picture.IconLegend("rps.legend.loses", "tone-bad tinted heavy", giveUpIcon),
		chip("rps.legend.chain", "plate", "R+9"),
		chip("rps.legend.leaf", "plate", "7:…"),
		chip("rps.legend.folded", "key", "•••"),
	}
}
