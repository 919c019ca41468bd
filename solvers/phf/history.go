package phf

import (
	"bytes"
	"slices"
	"sort"
)

// history moves the solver's tree back and forth through the changes, and asks
// it what the pictures want to know. Players are counted from 0.
type history struct {
	changes  []change
	step     int    // changes applied
	row      []move // after them
	replaced []move // by each of them
	tree     tree
	crowds   []crowd
}

type player struct {
	index int
	move  move
}

func newHistory(in *input) *history {
	return &history{
		changes: in.changes, row: slices.Clone(in.row), replaced: make([]move, len(in.changes)), tree: newTree(in.row),
		crowds: make([]crowd, len(in.row)/crowdSize+1),
	}
}

func (h *history) seek(step int) {
	for ; h.step < step; h.step++ {
		c := h.changes[h.step]
		h.replaced[h.step] = h.row[c.Index]
		h.set(int(c.Index), c.Letter)
	}
	for ; h.step > step; h.step-- {
		h.set(int(h.changes[h.step-1].Index), h.replaced[h.step-1])
	}
}

func (h *history) set(index int, m move) {
	h.row[index] = m
	h.tree.set(index, m)
	h.crowds[index/crowdSize].known = [3]bool{}
}

// stretch composes the players from one up to another, in O(log N).
func (t tree) stretch(from, to int) champMap {
	left, right := identity, identity
	for from, to = from+len(t)/2, to+len(t)/2; from < to; from, to = (from+1)/2, to/2 {
		if from%2 == 1 {
			left = compose(left, t[from])
		}
		if to%2 == 1 {
			right = compose(t[to-1], right)
		}
	}
	return compose(left, right)
}

// moveAfter returns the champion's move once count players have played.
func (h *history) moveAfter(count int) move { return apply(h.tree.stretch(0, count), rock) }

// championOf returns the champion once count players have played. After the
// last player who could beat that move, it is champion from some point on and
// never before, so a binary search finds the takeover.
func (h *history) championOf(count int) player {
	m := h.moveAfter(count)
	from := bytes.LastIndexByte(h.row[:count], counter(m)) + 1
	return player{from + sort.Search(count-from, func(i int) bool { return h.moveAfter(from+i+1) == m }), m}
}

// An upset is the effect of the latest change. The champion's move differs from
// before after each player from index up to, but not including, end.
type upset struct {
	player      // with the new move
	old    move // the player's move before
	end    int
	// oldChampion is the move that was champion after this player.
	oldChampion move
}

// upset needs a step above 0.
func (h *history) upset() upset {
	c := h.changes[h.step-1]
	u := upset{player: player{int(c.Index), c.Letter}, old: h.replaced[h.step-1]}
	u.oldChampion = apply(leafMap(u.index, u.old), h.moveAfter(u.index))
	champion := h.moveAfter(u.index + 1)
	// Once the two histories meet they never part again.
	u.end = u.index + sort.Search(len(h.row)-u.index, func(later int) bool {
		f := h.tree.stretch(u.index+1, u.index+1+later)
		return apply(f, champion) == apply(f, u.oldChampion)
	})
	return u
}

// oldMoveAfter is moveAfter as it was before the upset.
func (h *history) oldMoveAfter(u upset, count int) move {
	if count <= u.index {
		return h.moveAfter(count)
	}
	return apply(h.tree.stretch(u.index+1, count), u.oldChampion)
}
