package lesson

import (
	"ringside/solvers/internal/teach"
	"ringside/solvers/text"
)

// The beats of each thing that solve.go does, in the order in which it does them.

func (w *Watcher) introduce() {
	example := w.leaves + min(1, len(w.row)-1) // player 2, the first to play a match
	w.add("tree", text.New("phf.lesson.idea"), example, w.single(example, ""))
	w.add("tree", text.New("phf.lesson.plan"), 1, w.single(1, ""))
}

func (w *Watcher) buildLeaf(leaf int, f champMap) {
	player := leaf - w.leaves + 1
	if player > len(w.row) {
		w.pad(leaf, f)
		return
	}
	if player == 2 { // the first who plays a match gets several beats
		move := w.moveAt(leaf)
		w.tree[leaf] = champMap{0, 1, 2}
		b := w.single(leaf, "f = "+listed(w.tree[leaf]))
		b.reasons = reasons(move)
		b.reasons[(move+2)%3] = ""
		w.add("identity", w.about("identity", leaf).With("move", name(move), "stronger", name((move+1)%3)), leaf, b)
	}
	w.mapPlayer(leaf, f)
}

func (w *Watcher) mapPlayer(leaf int, f champMap) {
	w.write(leaf, f)
	move := w.moveAt(leaf)
	if leaf == w.leaves {
		w.add("constant", w.about("constant", leaf).With("move", name(move)), leaf, w.single(leaf, slot(leaf)+" = "+listed(f)))
		return
	}
	weaker := (move + 2) % 3
	b := w.single(leaf, "f["+letter(weaker)+"] = "+letter(f[weaker]))
	b.reasons, b.follow, b.reached = reasons(move), weaker, 1
	w.add("takeover", w.about("takeover", leaf).With("move", name(move), "weaker", name(weaker)), leaf, b)
}

// reasons says how each champion fares against a move.
func reasons(move int) (keys [3]string) {
	keys[move], keys[(move+1)%3], keys[(move+2)%3] = "phf.lesson.label.ties", "phf.lesson.label.wins", "phf.lesson.label.loses"
	return keys
}

// pad adds one beat for all the padding, at its last leaf.
func (w *Watcher) pad(leaf int, f champMap) {
	w.write(leaf, f)
	if leaf == 2*w.leaves-1 {
		caption := text.New("phf.lesson.padding", "leaves", w.leaves, "spare", w.leaves-len(w.row))
		w.add("padding", caption, leaf, w.single(leaf, slot(leaf)+" = "+listed(f)))
	}
}

func (w *Watcher) buildNode(node int, f champMap) {
	key := "build"
	switch first, _ := w.players(node); {
	case w.isPadding(node):
		key = "build.empty"
	case w.isPadding(2*node + 1):
		key = "build.copy"
	case !w.slowed:
		w.buildSlowly(node, f)
		return
	case first == 1:
		key = "build.constant"
	}
	w.write(node, f)
	w.add("build", w.about(key, node), node, w.pair(node, f))
}

func (w *Watcher) buildSlowly(node int, f champMap) {
	w.slowed = true
	w.add("build", w.about("build.slowly", node), node, w.pair(node, blankMap()))
	sofar := blankMap()
	for move := range f {
		sofar = w.follow(node, move, "left", sofar, f)
	}
	w.write(node, f)
	w.add("composed", w.about("build.done", node), node, w.pair(node, f))
}

// follow takes one champion through a node's halves, and adds its entry of f to sofar.
func (w *Watcher) follow(node, move int, key string, sofar, f champMap) champMap {
	middle := w.tree[2*node][move]
	first, _ := w.players(node)
	b := w.pair(node, sofar)
	b.follow, b.reached, b.sum = move, 1, "middle = left["+letter(move)+"] = "+letter(middle)
	w.add("left", w.about(key, 2*node).With("in", name(move), "middle", name(middle), "before", first-1), 2*node, b)

	b.result[move] = f[move]
	b.reached, b.sum = 2, "both["+letter(move)+"] = right["+letter(middle)+"] = "+letter(f[move])
	caption := w.about("right", 2*node+1).With("middle", name(middle), "out", name(f[move]), "from", letter(move), "to", letter(f[move]))
	w.add("right", caption, 2*node+1, b)
	return b.result
}

func (w *Watcher) changeLeaf(leaf int, f champMap) {
	player, change := leaf-w.leaves, len(w.answer)-1
	w.oldMove, w.changed, w.stale = w.moveAt(leaf), leaf, leaf
	w.row = w.row[:player] + w.letters[change:change+1] + w.row[player+1:]
	key := "change"
	switch {
	case w.moveAt(leaf) == w.oldMove:
		key = "change.idle"
	case leaf == 1:
		key = "change.alone"
	}
	b := w.single(leaf, slot(leaf)+" = ?")
	b.through[0].f, b.result = blankMap(), blankMap()
	w.add("change", w.aboutChange(key).With("above", depth(leaf)), leaf, b)
	w.mapPlayer(leaf, f)
}

func (w *Watcher) aboutChange(key string) text.Message {
	return w.about(key, w.changed).With("step", len(w.done), "oldMove", name(w.oldMove), "move", name(w.moveAt(w.changed)))
}

func (w *Watcher) climb(node int, f champMap) {
	key := "climb.right"
	if covers(2*node, w.changed) {
		key = "climb.left"
	}
	w.add("climb", w.about(key, node), node, w.pair(node, blankMap()))

	key = "left.real"
	if first, _ := w.players(node); first == 1 {
		key = "left.any"
	}
	w.follow(node, w.entering(node), key, blankMap(), f)

	w.write(node, f)
	key, differing := "composed.same", 0
	for move := range f {
		if f[move] != w.old[node][move] {
			key, differing = "composed.new", differing+1
		}
	}
	w.add("composed", w.about(key, node).With("count", differing), node, w.pair(node, f))
}

// readRoot adds a step's last beat, and returns the beat that sums the step up.
func (w *Watcher) readRoot() teach.Beat {
	last := len(w.answer) - 1
	winner := moveOf(w.answer[last])
	mark, summary, verdict := "root", text.New("phf.lesson.whole.build"), text.Phrase("phf.lesson.gives")
	if last > 0 {
		mark, verdict = "answer", "phf.lesson.gives.now"
		if w.answer[last] == w.answer[last-1] {
			verdict = "phf.lesson.gives.still"
		}
		what := text.Phrase("phf.lesson.whole.turns")
		if w.moveAt(w.changed) == w.oldMove {
			what = "phf.lesson.whole.leaves"
		}
		summary = w.aboutChange("whole.change").With("what", what, "total", 2*w.leaves-1)
	}
	b := w.single(1, "moves[tree[1][0]] = "+letter(winner))
	b.follow, b.reached, b.answers = 0, 1, true
	values := []any{"gives", verdict, "winner", name(winner), "count", depth(w.leaves) + 1}
	w.add(mark, text.New("phf.lesson."+mark, values...), 0, b)
	whole := w.beats[len(w.beats)-1]
	whole.Caption = summary.With(values...)
	return whole
}

func (w *Watcher) write(node int, f champMap) {
	w.tree[node] = f
	w.stale /= 2
}

// single shows one node's map in the detail panel.
func (s *state) single(node int, sum string) detailPanel {
	return detailPanel{node: node, through: []stage{{node, s.tree[node]}}, follow: unknown, result: s.tree[node], sum: sum}
}

// pair shows a node's two children in the detail panel.
func (s *state) pair(node int, result champMap) detailPanel {
	left, right := 2*node, 2*node+1
	return detailPanel{
		node: node, through: []stage{{left, s.tree[left]}, {right, s.tree[right]}}, follow: unknown, result: result,
		sum: slot(node) + " = compose(" + slot(left) + ", " + slot(right) + ")",
	}
}

func listed(f champMap) string {
	return "{" + letter(f[0]) + ", " + letter(f[1]) + ", " + letter(f[2]) + "}"
}
