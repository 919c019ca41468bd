package segtree

import (
	"bytes"
	"slices"
	"sort"
)

// History moves a tree back and forth through the changes, and asks it what the
// pictures want to know. Only Seek writes its fields.
type History struct {
	Step int    // changes applied
	Row  []Move // after them
	Tree Tree

	changes  []Change
	replaced []Move // by each of them
	crowds   []crowd
}

// Player is a place in the row, and the move shown there.
type Player struct {
	Index int
	Move  Move
}

// NewHistory starts before the first change.
func NewHistory(row []Move, changes []Change) *History {
	return &History{
		Row: slices.Clone(row), Tree: New(row),
		changes: changes, replaced: make([]Move, len(changes)), crowds: make([]crowd, len(row)/crowdSize+1),
	}
}

// Seek applies or undoes changes until so many are in force, in O(log N) each. The row
// goes first, so that the tree is spared the changes that a later one takes back.
func (h *History) Seek(step int) {
	passed := h.changes[min(h.Step, step):max(h.Step, step)]
	for ; h.Step < step; h.Step++ {
		c := h.changes[h.Step]
		h.replaced[h.Step], h.Row[c.Index] = h.Row[c.Index], c.Letter
	}
	for ; h.Step > step; h.Step-- {
		h.Row[h.changes[h.Step-1].Index] = h.replaced[h.Step-1]
	}
	for _, c := range passed {
		h.Tree.Set(int(c.Index), h.Row[c.Index])
		h.crowds[c.Index/crowdSize].known = [3]bool{}
	}
}

// MoveAfter returns the champion's move once count players have played.
func (h *History) MoveAfter(count int) Move { return Apply(h.Tree.Stretch(0, count), Rock) }

// ChampionAfter returns the champion once count players have played. After the
// last player who could beat that move, it is champion from some point on and
// never before, so a binary search finds the takeover.
func (h *History) ChampionAfter(count int) Player {
	m := h.MoveAfter(count)
	from := bytes.LastIndexByte(h.Row[:count], Counter(m)) + 1
	return Player{from + sort.Search(count-from, func(i int) bool { return h.MoveAfter(from+i+1) == m }), m}
}

// An Upset is the effect of the latest change. The champion's move differs from
// before after each player from Index up to, but not including, End.
type Upset struct {
	Player      // with the new move
	Old    Move // the player's move before
	End    int
	// oldChampion is the move that was champion after this player.
	oldChampion Move
}

// Upset needs a step above 0.
func (h *History) Upset() Upset {
	c := h.changes[h.Step-1]
	u := Upset{Player: Player{int(c.Index), c.Letter}, Old: h.replaced[h.Step-1]}
	u.oldChampion = Apply(LeafMap(u.Index, u.Old), h.MoveAfter(u.Index))
	champion := h.MoveAfter(u.Index + 1)
	// Once the two histories meet they never part again.
	u.End = u.Index + sort.Search(len(h.Row)-u.Index, func(later int) bool {
		f := h.Tree.Stretch(u.Index+1, u.Index+1+later)
		return Apply(f, champion) == Apply(f, u.oldChampion)
	})
	return u
}

// OldMoveAfter is MoveAfter as it was before the upset.
func (h *History) OldMoveAfter(u Upset, count int) Move {
	if count <= u.Index {
		return h.MoveAfter(count)
	}
	return Apply(h.Tree.Stretch(u.Index+1, count), u.oldChampion)
}
