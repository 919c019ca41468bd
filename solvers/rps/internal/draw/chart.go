package draw

import (
	"iter"
	"slices"

	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
)

// A chart plots the best score over the arrivals.
type chart struct {
	lastStep int // of the axis
	// outline holds the points to plot, in order: all, or the extremes of each of a few
	// hundred stretches, so that no peak is lost and no frame reads a million.
	outline []point
}

type point struct {
	step  int
	score int64
}

const stretches = 200

// stretchOf returns the first and the last step of a step's stretch. Step 0 is in none.
func (ch chart) stretchOf(step int) (first, last int) {
	length := (ch.lastStep + stretches - 1) / stretches
	first = step - (step-1)%length
	return first, min(first+length-1, ch.lastStep)
}

// newChart takes the scores from step 1 on, and keeps only the outline.
func newChart(batches iter.Seq[[]int64], lastStep int) *chart {
	ch := &chart{lastStep: lastStep, outline: []point{{}}}
	var latest, lowest, highest point
	for scores := range batches {
		for len(scores) > 0 {
			from := latest.step + 1
			first, last := ch.stretchOf(from)
			count := min(len(scores), last+1-from)
			low, high := extremes(scores[:count])
			if from == first || scores[low] < lowest.score {
				lowest = point{from + low, scores[low]}
			}
			if from == first || scores[high] > highest.score {
				highest = point{from + high, scores[high]}
			}
			latest, scores = point{from + count - 1, scores[count-1]}, scores[count:]
			if latest.step == last {
				ch.outline = append(ch.outline, lowest, highest)
			}
		}
	}
	ch.outline = append(ch.outline, latest)
	slices.SortFunc(ch.outline, func(a, b point) int { return a.step - b.step })
	ch.outline = slices.Compact(ch.outline)
	return ch
}

// until returns a chart that ends now. It leaves out the extremes of the current stretch, which depend on later steps.
func (ch chart) until(now point) chart {
	known := 0
	if now.step > 0 {
		first, _ := ch.stretchOf(now.step)
		known = slices.IndexFunc(ch.outline, func(p point) bool { return p.step >= first })
	}
	return chart{ch.lastStep, append(slices.Clone(ch.outline[:known]), now)}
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

func (ch chart) draw(c *svg.Canvas, b svg.Box, now point) {
	low, high := min(now.score, 0), max(now.score, 0)
	for _, p := range ch.outline {
		low, high = min(low, p.score), max(high, p.score)
	}
	cell := b.W / float64(ch.lastStep+1)
	x := func(step int) float64 { return b.X + (float64(step)+0.5)*cell }
	y := func(score int64) float64 {
		return b.Bottom() - 6 - (b.H-26)*float64(score-low)/float64(max(1, high-low))
	}
	c.Line("wire", b.X, y(0), b.Right(), y(0))

	nowX, nowY := x(now.step), y(now.score)
	past, future := new(svg.Path), new(svg.Path).Move(nowX, nowY)
	area := new(svg.Path).Move(x(0), y(0))
	for _, p := range ch.outline {
		if p.step < now.step {
			past.Line(x(p.step), y(p.score))
			area.Line(x(p.step), y(p.score))
		} else {
			future.Line(x(p.step), y(p.score))
		}
	}
	c.Path("band", area.Line(nowX, nowY).Line(nowX, y(0)))
	c.Path("ghost", future)
	c.Path("lit-line", past.Line(nowX, nowY))

	widest := max(picture.TextWidth(picture.Number(low), 12), picture.TextWidth(picture.Number(high), 12))
	for _, p := range ch.outline[1:] {
		if cell >= widest+6 && p.step != now.step {
			c.Circle("plate", x(p.step), y(p.score), 3)
			c.Text("muted", x(p.step), y(p.score)-13, 12, picture.Number(p.score))
		}
	}
	label := picture.Number(now.score)
	half := picture.TextWidth(label, 13) / 2
	c.Circle("lit pop", nowX, nowY, 5)
	c.Text("strong", min(max(nowX, b.X+half), b.Right()-half), nowY-14, 13, label)
	lastShown := ch.outline[len(ch.outline)-1].step
	b.W = cell * float64(lastShown+1)
	picture.StepTargets(c, b, 0, lastShown)
}
