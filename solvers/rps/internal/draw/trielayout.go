package draw

import "ringside/solvers/internal/svg"

// The trie runs from left to right. An open fork is a card with a row for each
// move; a branch that ends, or whose fork is folded, is a chip.

const (
	rowHeight  = 20
	cardHeight = 4*rowHeight + 2
	chipHeight = 20
	rowGap     = 6
	widestLeaf = 180
)

// trieLayout decides which forks are open, and where everything goes.
type trieLayout struct {
	moment
	root             int32
	open             map[int32]bool
	depth            map[int32]int
	cardWidth, pitch float64 // pitch is the distance from one column to the next
	columns          int
}

// rootID names a fork by a list that passes it and by its round. Links store
// it, so it does not depend on how the forks are kept.
func (l *trieLayout) rootID(at int32) int {
	f := l.fork(at)
	return f.opponent*l.K + f.round + 1
}

// findRoot returns the fork of an id or, where this step lacks it, the last one above.
func (l *trieLayout) findRoot(id int) (at int32) {
	if id < 1 || id > len(l.Moves) {
		return 0
	}
	list, round := l.List((id-1)/l.K), (id-1)%l.K
	for {
		f := l.fork(at)
		next := f.next[list[f.round]]
		if next <= 0 || l.fork(next).round > round {
			return at
		}
		at = next
	}
}

// unfold opens forks, nearest first, for as long as they fit the height: those
// on the two paths before any other.
func (l *trieLayout) unfold(height float64, onPath map[int32]bool) {
	l.open, l.depth = map[int32]bool{l.root: true}, map[int32]int{l.root: 0}
	for _, everyFork := range []bool{false, true} {
		for queue := []int32{l.root}; len(queue) > 0; queue = queue[1:] {
			for _, next := range l.fork(queue[0]).next {
				if next <= 0 || l.depth[queue[0]]+1 >= l.columns || !(everyFork || onPath[next]) {
					continue
				}
				l.open[next], l.depth[next] = true, l.depth[queue[0]]+1
				if l.height(l.root) > height {
					delete(l.open, next)
					delete(l.depth, next)
				} else {
					queue = append(queue, next)
				}
			}
		}
	}
}

// height is the room that an open fork needs with all that hangs from it.
// The recursion is no deeper than the picture has columns.
func (l *trieLayout) height(at int32) float64 {
	return max(cardHeight+rowGap, l.branchesHeight(at))
}

func (l *trieLayout) branchesHeight(at int32) (sum float64) {
	for _, next := range l.fork(at).next {
		sum += l.branchHeight(next)
	}
	return sum
}

func (l *trieLayout) branchHeight(next int32) float64 {
	switch {
	case next == 0:
		return 0
	case l.open[next]:
		return l.height(next)
	}
	return chipHeight + rowGap
}

func (l *trieLayout) deepest() (depth int) {
	for _, d := range l.depth {
		depth = max(depth, d)
	}
	return depth
}

// row returns the part of a card that belongs to a move.
func row(card svg.Box, m move) svg.Box {
	return svg.Box{X: card.X, Y: card.Y + float64(m+1)*rowHeight, W: card.W, H: rowHeight}
}
