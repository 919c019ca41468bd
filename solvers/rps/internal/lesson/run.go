package lesson

import (
	"slices"

	"ringside/solvers/internal/teach"
	"ringside/solvers/rps/internal/trie"
)

// Nodes have the indices that the solution gives them.
const nobody, root = 0, 1

// A node is the solution's, with what led to its values.
type node struct {
	prefix string
	child  [3]int
	count  int64
	best   int64
	choice int
	sums   [3]sum // as they were last worked out
	stale  bool   // the new list has passed, and best is yet to follow
}

// A sum is the score of one move: score = W·beaten + tied.
type sum struct{ beaten, tied, score int64 }

// A moment is the state after one thing that the solution does.
type moment struct {
	*Run
	mark     string
	nodes    []node
	opponent int    // from 1
	theirs   string // the new list
	hers     string // as far as it has been read
	at       int    // the node that the solution is at
	move     int    // the one just tried, chosen or read
}

// Run records the plain solution. Its exported methods are the solution's watcher.
type Run struct {
	field *trie.Field
	now   moment
	steps [][]moment // by opponent
}

func newRun(field *trie.Field) *Run {
	r := &Run{field: field}
	r.now = moment{Run: r, nodes: make([]node, 2), at: root}
	return r
}

// edit returns a node to change. The moments so far keep the nodes that they have.
func (r *Run) edit(at int) *node {
	r.now.nodes = slices.Clone(r.now.nodes)
	return &r.now.nodes[at]
}

func (r *Run) keep(mark string, at, move int) {
	r.now.mark, r.now.at, r.now.move = mark, at, move
	step := &r.steps[len(r.steps)-1]
	*step = append(*step, r.now)
}

// Arrived starts a step.
func (r *Run) Arrived(list string) {
	r.steps = append(r.steps, nil)
	r.now.opponent, r.now.theirs, r.now.hers = len(r.steps), list, ""
	r.edit(root).stale = true
	r.keep(markArrive, root, 0)
}

// Counted goes down by a move, to a node that may be new.
func (r *Run) Counted(move, at int, count int64) {
	parent := r.edit(r.now.at)
	parent.child[move] = at
	if at == len(r.now.nodes) {
		r.now.nodes = append(r.now.nodes, node{prefix: parent.prefix + letter(move)})
	}
	r.now.nodes[at].count, r.now.nodes[at].stale = count, true
	r.keep(markCount, at, move)
}

// Drew scores a leaf.
func (r *Run) Drew(at int, best int64) {
	leaf := r.edit(at)
	leaf.best, leaf.stale = best, false
	r.keep(markLeaf, at, 0)
}

// Summed scores one move at a node.
func (r *Run) Summed(at, move int, beaten, tied, score int64) {
	r.edit(at).sums[move] = sum{beaten, tied, score}
	r.keep(markSum, at, move)
}

// Chose settles a node.
func (r *Run) Chose(at, move int, best int64) {
	here := r.edit(at)
	here.best, here.choice, here.stale = best, move, false
	r.keep(markChoose, at, move)
}

// Read adds a node's choice to her list.
func (r *Run) Read(at, move int) {
	r.now.hers += letter(move)
	r.keep(markRead, at, move)
}

// Answered ends a step.
func (r *Run) Answered(hers string) {
	r.now.hers = hers
	r.keep(markAnswer, root, 0)
}

func (r *Run) teach() []teach.Step {
	steps, legend := []teach.Step{introduction(r.field)}, legend()
	for _, moments := range r.steps {
		var step teach.Step
		for _, m := range moments {
			step.Beats = append(step.Beats, teach.Beat{Mark: m.mark, Caption: m.caption(), Draw: m.draw, Legend: legend})
		}
		// The whole step is her list, with the root's sums to show why it starts as it does.
		whole := moments[len(moments)-1]
		whole.mark, whole.move = "", whole.here().choice
		step.Whole = teach.Beat{Caption: whole.caption(), Draw: whole.draw, Legend: legend}
		steps = append(steps, step)
	}
	return steps
}

func (m moment) here() node { return m.nodes[m.at] }

// record plays her list down the trie, and counts the matches that she wins and draws.
func (m moment) record() (wins, draws int64) {
	at := root
	for i := range m.hers {
		move := moveAt(m.hers, i)
		wins += m.nodes[m.nodes[at].child[beatenBy(move)]].count
		at = m.nodes[at].child[move]
	}
	return wins, m.nodes[at].count
}

func letter(move int) string { return trie.Letters[move : move+1] }

func moveAt(list string, round int) int { return int(trie.MoveOf[list[round]]) }

func beatenBy(move int) int { return int(trie.Beaten(trie.Move(move))) }
