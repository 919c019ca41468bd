package segtree

import (
	"bytes"
	"slices"
	"sort"
)

// A History applies and undoes changes on a tree, and answers the pictures' queries. Only Seek
// writes its fields.
type History struct {
	Step int    // changes applied
	Row  []Move // the row after those changes
	Tree Tree

	changes  []Change
	replaced []Move // the move that each change replaced
	blocks   []block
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
		changes: changes, replaced: make([]Move, len(changes)), blocks: make([]block, len(row)/blockSize+1),
	}
}

// Seek applies or undoes changes until step of them are applied, in O(log N) each. It updates the
// row first, so that the tree skips the changes that a later one overwrites, or is filled anew.
func (h *History) Seek(step int) {
	passed := h.changes[min(h.Step, step):max(h.Step, step)]
	for ; h.Step < step; h.Step++ {
		c := h.changes[h.Step]
		h.replaced[h.Step], h.Row[c.Index] = h.Row[c.Index], c.Letter
	}
	for ; h.Step > step; h.Step-- {
		h.Row[h.changes[h.Step-1].Index] = h.replaced[h.Step-1]
	}
	// A change costs about as much as this many players of a new tree, which is written in order.
	const playersPerChange = 32
	if len(passed)*playersPerChange > len(h.Row) {
		h.Tree.fill(h.Row)
		clear(h.blocks)
		return
	}
	for _, c := range passed {
		h.Tree.Set(int(c.Index), h.Row[c.Index])
		h.blocks[c.Index/blockSize].known = [3]bool{}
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

// An Effect describes what the latest change did. The champion's move differs from before after
// each player from Index up to, but not including, End.
type Effect struct {
	Player      // with the new move
	Old    Move // the player's move before
	End    int
	// oldChampion is the move that was champion after this player.
	oldChampion Move
}

// Effect returns the effect of the latest change. The step must be above 0.
func (h *History) Effect() Effect {
	c := h.changes[h.Step-1]
	u := Effect{Player: Player{int(c.Index), c.Letter}, Old: h.replaced[h.Step-1]}
	u.oldChampion = Apply(LeafMap(u.Index, u.Old), h.MoveAfter(u.Index))
	champion := h.MoveAfter(u.Index + 1)
	// Once the two histories meet they never part again.
	u.End = u.Index + sort.Search(len(h.Row)-u.Index, func(later int) bool {
		f := h.Tree.Stretch(u.Index+1, u.Index+1+later)
		return Apply(f, champion) == Apply(f, u.oldChampion)
	})
	return u
}

// OldMoveAfter is MoveAfter as it was before the latest change.
func (h *History) OldMoveAfter(u Effect, count int) Move {
	if count <= u.Index {
		return h.MoveAfter(count)
	}
	return Apply(h.Tree.Stretch(u.Index+1, count), u.oldChampion)
}
