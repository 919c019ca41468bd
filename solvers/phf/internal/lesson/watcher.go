package lesson

import (
	"ringside/solvers/internal/teach"
	"ringside/solvers/text"
)

// Watcher turns what solve.go does into steps. A nil Watcher ignores it.
type Watcher struct {
	state
	letters string // the new letter of each change
	oldMove int    // the changed player's move before the change
	slowed  bool   // whether a composition has been shown in slow motion
	beats   []teach.Beat
	done    []teach.Step
}

// NewWatcher is ready for a run on a row, with changes that give these letters.
func NewWatcher(row, letters string) *Watcher {
	w := &Watcher{state: state{row: row, steps: len(letters) + 1}, letters: letters}
	for node := range w.tree {
		w.tree[node] = blankMap()
	}
	w.old = w.tree
	return w
}

// Wrote says that a node has been given a map.
func (w *Watcher) Wrote(node int, f champMap) {
	if w == nil {
		return
	}
	if w.leaves == 0 {
		w.leaves = node // the first leaf is written first
		w.introduce()
	}
	switch building, isLeaf := w.answer == "", node >= w.leaves; {
	case building && isLeaf:
		w.buildLeaf(node, f)
	case building:
		w.buildNode(node, f)
	case isLeaf:
		w.changeLeaf(node, f)
	default:
		w.climb(node, f)
	}
}

// Answered says that the answer has grown by a letter, which ends a step.
func (w *Watcher) Answered(answer []byte) {
	if w == nil {
		return
	}
	w.answer = string(answer)
	whole := w.readRoot()
	w.done = append(w.done, teach.Step{Beats: w.beats, Whole: whole})
	w.beats, w.old = nil, w.tree
}

// Steps returns the steps that have ended.
func (w *Watcher) Steps() []teach.Step { return w.done }

// add appends a beat with the present state, about a node's players.
func (w *Watcher) add(mark string, caption text.Message, currentNode int, b detailPanel) {
	f := &figure{w.state, currentNode, b}
	w.beats = append(w.beats, teach.Beat{Mark: mark, Caption: caption, Draw: f.draw, Legend: w.legend()})
}
