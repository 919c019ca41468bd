package lesson

import (
	"ringside/solvers/internal/picture"
	"ringside/solvers/internal/svg"
)

// Sizes on the smallest screen. A layout multiplies them by its unit.
const (
	smallestWidth  = 288.0
	smallestHeight = 368.0
	smallText      = 11.0
	listWidth      = 24.0 // a list beside the trie, with its gap
	cardHeight     = 28.0
	cardGap        = 3.0
	panelWidth     = 262.0 // at least, beside the trie
	panelHeight    = 110.0 // under it
	panelGap       = 14.0
)

// A layout places the trie of all the lists, so that no node ever moves. Each
// round is a level, with the new list on its left and hers on its right.
type layout struct {
	unit     float64
	area     svg.Box // the trie and the two lists
	panel    svg.Box // the arithmetic
	beside   bool    // the panel is beside the trie, not under it
	size     float64 // of the cards' text
	top      float64 // the middle of the root
	levelGap float64 // the distance from one level to the next
	cards    []svg.Box
}

// unitOf says how much larger than the smallest a room's picture can be.
func unitOf(room svg.Box, width float64) (unit float64, beside bool) {
	under := min(room.W/width, room.H/smallestHeight)
	across := min(room.W/(width+panelGap+panelWidth), room.H/340)
	if across >= max(1, 0.85*under) {
		return min(across, 1.9), true
	}
	return max(1, min(under, 1.9)), false
}

func (r *Recorder) layOut(room svg.Box) layout {
	nodes, rounds := r.now.nodes, float64(r.field.K)
	columns, leaves := columnsOf(nodes)
	l := layout{area: room, panel: room}
	l.unit, l.beside = unitOf(room, max(smallestWidth, trieWidth(r.field)))
	if l.beside {
		// The sums get some of the width that the trie can spare.
		spare := room.W/l.unit - panelGap - panelWidth - max(260, 2*listWidth+50*leaves, trieWidth(r.field))
		l.panel.W = (panelWidth + max(0, min(spare, 60))) * l.unit
		l.panel.X = room.Right() - l.panel.W
		l.area.W -= l.panel.W + panelGap*l.unit
	} else {
		l.panel.H = panelHeight * l.unit
		l.panel.Y = room.Bottom() - l.panel.H
		l.area.H -= l.panel.H + 6*l.unit
	}

	pitch := min((l.area.W-2*listWidth*l.unit)/leaves, 100*l.unit)
	zoom := min(1.3*l.unit, l.area.H/(cardHeight*(1.42*rounds+1)), pitch/44)
	zoom = max(zoom, 1)
	width := min(pitch-cardGap*l.unit, max(46*zoom, picture.TextWidth(widestScore(r.field), smallText*zoom)+18*zoom))
	height := cardHeight * zoom
	l.size = smallText * zoom
	l.levelGap = min((l.area.H-height-4)/rounds, 3.2*height)
	l.top = l.area.MidY() - l.levelGap*rounds/2

	l.cards = make([]svg.Box, len(nodes))
	for at, n := range nodes {
		x := l.area.MidX() + pitch*(columns[at]-(leaves-1)/2)
		l.cards[at] = svg.Around(x, l.level(len(n.prefix)), width, height)
	}
	l.cards[root] = svg.Around(l.area.MidX(), l.top, max(width, 60*zoom), height)
	return l
}

// level is the height of the nodes that a number of rounds lead to.
func (l layout) level(rounds int) float64 { return l.top + l.levelGap*float64(rounds) }

// columnsOf gives each leaf a column, and puts a parent midway over its children.
func columnsOf(nodes []node) (columns []float64, leaves float64) {
	columns = make([]float64, len(nodes))
	var place func(at int) float64
	place = func(at int) float64 {
		var below []float64
		for _, child := range nodes[at].child {
			if child != nobody {
				below = append(below, place(child))
			}
		}
		if below == nil {
			columns[at] = leaves
			leaves++
		} else {
			columns[at] = (below[0] + below[len(below)-1]) / 2
		}
		return columns[at]
	}
	place(root)
	return columns, leaves
}
