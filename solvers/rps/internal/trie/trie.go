// Package trie is the optimised version of Rps's solve.go. It has three tries.
//
// Two give the answers, and Answer chooses between them by N and K. The full trie, in full.go and
// lead.go, is for lists that are short and many. The offline trie, in offline.go, is for the rest.
//
// The pictures show the third, Trie, which moves back and forth in time. trie.go builds its
// shape, score.go scores it, seek.go moves it and play.go queries it. Its tricks:
//
//   - Rounds in which nobody parts are folded into a branch, which leaves at most
//     N forks. Along a branch she can stay tied or end all its matches at once, so
//     its score is the larger of two. The offline trie does the same.
//   - A fork holds the counts and scores of its branches, so that scoring it reads
//     one cache line, and knows its parent, so that no path is stored. The way down
//     can therefore start from a shortcut.
//   - Choices are made without jumps; see either.
//
// Time O(N·K), and Trie's memory is O(N) beside the lists.
package trie

// Trie holds the lists of the opponents who have arrived. Only its methods write
// its fields.
type Trie struct {
	Input
	Forks   []Fork // the root first, the rest in the order they were made
	Arrived int

	// shortcuts has a fork for each way to play the first startRounds, the root at
	// first. Every list that starts so passes it, and need not look for it.
	shortcuts   []int32
	starts      numbering
	startRounds int
}

// A Fork is a round in which opponents who agreed so far part. The root is a
// fork even if they do not. It fills one cache line.
type Fork struct {
	Branches [3]Branch // by the opponents' move
	Round    int32     // from 0
	Opponent int32     // the first to come this way
	Parent   int32
	Choice   Move // Miruna's best move here
	entry    Move // the parent's branch that leads here
}

// A Branch holds the opponents who play one move at a fork. It may run through
// further rounds in which they all agree: its own rounds.
type Branch struct {
	score int64 // Miruna's best against them after she ties at the fork
	Count int32
	// Next is the fork where they part. If they never do, it is the bitwise
	// complement of the first of them. It is 0 while the branch is empty.
	Next int32
}

// New returns the trie before anyone has arrived.
func New(field *Input) *Trie {
	forks := min(possibleForks(field), field.N+1) // an opponent adds at most one
	t := &Trie{Input: *field, Forks: make([]Fork, 1, forks)}
	t.Forks[0].Choice = noMove
	const listsPerShortcut = 8 // at least, since the first has to find it
	for starts := 3; starts*listsPerShortcut <= field.N && t.startRounds < min(field.K, mostDigits); starts *= 3 {
		t.startRounds++
	}
	t.starts = newNumbering(field, t.startRounds)
	t.shortcuts = make([]int32, t.starts.count)
	return t
}

// possibleForks counts the starts that are shorter than a list, as far as the first count above N.
func possibleForks(field *Input) int {
	forks := 1
	for round := 1; round < field.K && forks <= field.N; round++ {
		forks = 3*forks + 1
	}
	return forks
}

// Extent returns an opponent on a branch, and the round up to which all on the branch agree.
func (t *Trie) Extent(b *Branch) (opponent, end int) {
	if b.Next > 0 {
		return int(t.Forks[b.Next].Opponent), int(t.Forks[b.Next].Round)
	}
	return int(^b.Next), t.K
}

// grow makes room for an opponent's list, and returns its last fork. It starts
// from the list's shortcut, and moves that down.
func (t *Trie) grow(newcomer int) *Fork {
	list, shortcut := t.List(newcomer), &t.shortcuts[t.starts.at(newcomer*t.K)]
	for at := *shortcut; ; {
		f := &t.Forks[at]
		*shortcut = either(int(f.Round) <= t.startRounds, at, *shortcut)
		b, round := &f.Branches[list[f.Round]], int(f.Round)+1
		// A fork in the very next round takes no comparing of lists.
		for b.Next > 0 && int(t.Forks[b.Next].Round) == round {
			at, f = b.Next, &t.Forks[b.Next]
			*shortcut = either(round <= t.startRounds, at, *shortcut)
			b, round = &f.Branches[list[round]], round+1
		}
		if b.Next == 0 {
			b.Next = ^int32(newcomer)
			return f
		}
		if opponent, end := t.Extent(b); round < end {
			round += SharedRounds(list[round:end], t.List(opponent)[round:end])
			if round < end {
				t.split(at, list[f.Round], round)
			}
		}
		if round == t.K {
			return f
		}
		at = b.Next
	}
}

// split ends a branch of the fork parent early, at a new fork in the given round.
func (t *Trie) split(parent int32, entry Move, round int) {
	b := &t.Forks[parent].Branches[entry]
	opponent, end := t.Extent(b)
	theirs, at := t.List(opponent)[round], int32(len(t.Forks))
	t.Forks = append(t.Forks, Fork{})
	f := &t.Forks[at]
	f.Round, f.Opponent, f.Parent, f.entry, f.Choice = int32(round), int32(opponent), parent, entry, noMove
	f.Branches[theirs] = Branch{b.scoreGiven(t.scoreOfStaying(b), end > round+1, t.PerWin), b.Count, b.Next}
	if b.Next > 0 {
		t.Forks[b.Next].Parent, t.Forks[b.Next].entry = at, theirs
	}
	b.Next = at
}
