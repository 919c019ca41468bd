package draw

import (
	"slices"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
)

// chart plots the best score over the arrivals.
type chart struct {
	scores    []int64 // by step, as far as they may be shown
	lastStep  int     // of the axis
	low, high int64
	// outline holds the steps to plot: all, or the extremes of each of a few
	// hundred stretches, so that no peak is lost and no frame reads a million.
	outline []int
}

func newChart(scores []int64, lastStep int) *chart {
	ch := &chart{scores: scores, lastStep: lastStep}
	const stretches = 200
	for i, count := 0, len(ch.scores); i < stretches; i++ {
		from, to := i*count/stretches, (i+1)*count/stretches
		if from == to {
			continue
		}
		lowest, highest := extremes(scores[from:to])
		ch.low, ch.high = min(ch.low, scores[from+lowest]), max(ch.high, scores[from+highest])
		ch.outline = append(ch.outline, from+lowest, from+highest)
	}
	ch.outline = append(ch.outline, 0, len(scores)-1)
	slices.Sort(ch.outline)
	ch.outline = slices.Compact(ch.outline)
	return ch
}

// extremes finds the first of each in one pass, since the first picture waits for it.
func extremes(scores []int64) (lowest, highest int) {
	low, high := scores[0], scores[0]
	for i, score := range scores {
		if score < low {
			low, lowest = score, i
		}
		if score > high {
			high, highest = score, i
		}
	}
	return lowest, highest
}

func (ch *chart) draw(c *svg.Canvas, b svg.Box, step int) {
	cell := b.W / float64(ch.lastStep+1)
	x := func(step int) float64 { return b.X + (float64(step)+0.5)*cell }
	y := func(score int64) float64 {
		return b.Bottom() - 6 - (b.H-26)*float64(score-ch.low)/float64(max(1, ch.high-ch.low))
	}
	c.Line("wire", b.X, y(0), b.Right(), y(0))

	past, future := new(svg.Path), new(svg.Path).Move(x(step), y(ch.scores[step]))
	area := new(svg.Path).Move(x(0), y(0))
	for _, i := range ch.outline {
		if i < step {
			past.Line(x(i), y(ch.scores[i]))
			area.Line(x(i), y(ch.scores[i]))
		} else {
			future.Line(x(i), y(ch.scores[i]))
		}
	}
	c.Path("band", area.Line(x(step), y(ch.scores[step])).Line(x(step), y(0)))
	c.Path("ghost", future)
	c.Path("lit-line", past.Line(x(step), y(ch.scores[step])))

	widest := max(picture.TextWidth(picture.Number(ch.low), 12), picture.TextWidth(picture.Number(ch.high), 12))
	for i := 1; i < len(ch.scores) && cell >= widest+6; i++ {
		if i != step {
			c.Circle("plate", x(i), y(ch.scores[i]), 3)
			c.Text("muted", x(i), y(ch.scores[i])-13, 12, picture.Number(ch.scores[i]))
		}
	}
	label := picture.Number(ch.scores[step])
	half := picture.TextWidth(label, 13) / 2
	c.Circle("lit pop", x(step), y(ch.scores[step]), 5)
	c.Text("strong", min(max(x(step), b.X+half), b.Right()-half), y(ch.scores[step])-14, 13, label)
	b.W = cell * float64(len(ch.scores))
	picture.StepTargets(c, b, 0, len(ch.scores)-1)
}
