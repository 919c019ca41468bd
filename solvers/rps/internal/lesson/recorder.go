package lesson

import (
	"slices"

	"ringside/solvers/internal/teach"
	"ringside/solvers/rps/internal/trie"
)

// Nodes have the indices that the solution gives them.
const nobody, root = 0, 1

// A node is a node of the solution's trie, with the terms that gave its values.
type node struct {
	prefix string
	child  [3]int
	count  int64
	best   int64
	choice int
	sums   [3]sum // as they were last worked out
	stale  bool   // the new list has been counted, but best is not updated yet
}

// A sum is the score of one move: score = W·beaten + tied.
type sum struct{ beaten, tied, score int64 }

// A snapshot is the state after one action of the solution.
type snapshot struct {
	*Recorder
	mark     string
	nodes    []node
	opponent int    // from 1
	theirs   string // the new list
	hers     string // as far as it has been read
	at       int    // the node that the solution is at
	move     int    // the one just tried, chosen or read
}

// A Recorder records a run of the plain solution, which calls its exported methods.
type Recorder struct {
	field *trie.Input
	now   snapshot
	steps [][]snapshot // by opponent
}

func newRecorder(field *trie.Input) *Recorder {
	r := &Recorder{field: field}
	r.now = snapshot{Recorder: r, nodes: make([]node, 2), at: root}
	return r
}

// edit returns a node to change. Earlier snapshots keep their own copies.
func (r *Recorder) edit(at int) *node {
	r.now.nodes = slices.Clone(r.now.nodes)
	return &r.now.nodes[at]
}

func (r *Recorder) keep(mark string, at, move int) {
	r.now.mark, r.now.at, r.now.move = mark, at, move
	step := &r.steps[len(r.steps)-1]
	*step = append(*step, r.now)
}

// Arrived starts a step.
func (r *Recorder) Arrived(list string) {
	r.steps = append(r.steps, nil)
	r.now.opponent, r.now.theirs, r.now.hers = len(r.steps), list, ""
	r.edit(root).stale = true
	r.keep(markArrive, root, 0)
}

// Counted goes down by a move, to a node that may be new.
func (r *Recorder) Counted(move, at int, count int64) {
	parent := r.edit(r.now.at)
	parent.child[move] = at
	if at == len(r.now.nodes) {
		r.now.nodes = append(r.now.nodes, node{prefix: parent.prefix + letter(move)})
	}
	r.now.nodes[at].count, r.now.nodes[at].stale = count, true
	r.keep(markCount, at, move)
}

// Drew records a leaf's score.
func (r *Recorder) Drew(at int, best int64) {
	leaf := r.edit(at)
	leaf.best, leaf.stale = best, false
	r.keep(markLeaf, at, 0)
}

// Summed records the score of one move at a node.
func (r *Recorder) Summed(at, move int, beaten, tied, score int64) {
	r.edit(at).sums[move] = sum{beaten, tied, score}
	r.keep(markSum, at, move)
}

// Chose records a node's best move.
func (r *Recorder) Chose(at, move int, best int64) {
	here := r.edit(at)
	here.best, here.choice, here.stale = best, move, false
	r.keep(markChoose, at, move)
}

// Read adds a node's choice to her list.
func (r *Recorder) Read(at, move int) {
	r.now.hers += letter(move)
	r.keep(markRead, at, move)
}

// Answered ends a step.
func (r *Recorder) Answered(hers string) {
	r.now.hers = hers
	r.keep(markAnswer, root, 0)
}

func (r *Recorder) teach() []teach.Step {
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

func (m snapshot) here() node { return m.nodes[m.at] }

// record plays her list down the trie, and counts the matches that she wins and draws.
func (m snapshot) record() (wins, draws int64) {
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
