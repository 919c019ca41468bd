package rps

// trie is a path-compressed trie of the lists of the opponents who have arrived.
type trie struct {
	*input
	forks   []fork // the root first, the rest in the order they were made
	arrived int
}

// A fork is a round in which opponents who agreed so far part. The root is a
// fork even if they do not. It fills one cache line.
type fork struct {
	branches [3]branch // by the opponents' move
	round    int32     // from 0
	opponent int32     // the first to come this way
	parent   int32
	choice   move // Miruna's best move here
}

// A branch holds the opponents who play one move at a fork. It may run through
// further rounds in which they all agree: its own rounds.
type branch struct {
	score int64 // Miruna's best against them after she ties at the fork
	count int32
	// next is the fork where they part. If they never do, it is the bitwise
	// complement of the first of them. It is 0 while the branch is empty.
	next int32
}

func newTrie(in *input) *trie {
	// An opponent adds at most one fork, and short lists have few prefixes.
	prefixes := 1
	for round := 1; round < in.k && prefixes < in.n; round++ {
		prefixes = 3*prefixes + 1
	}
	t := &trie{input: in, forks: make([]fork, 1, min(prefixes, in.n+1))}
	t.forks[0].choice = noMove
	return t
}

// course returns an opponent on a branch, and the round before which all on it
// agree with them.
func (t *trie) course(b *branch) (opponent, end int) {
	if b.next > 0 {
		return int(t.forks[b.next].opponent), int(t.forks[b.next].round)
	}
	return int(^b.next), t.k
}

// grow makes room, below the fork at, for the list of the opponent who is
// arriving. It returns the list's last fork and its branch there.
func (t *trie) grow(at int32) (*fork, *branch) {
	list := t.list(t.arrived)
	for {
		f := &t.forks[at]
		b := &f.branches[list[f.round]]
		if b.next == 0 {
			b.next = ^int32(t.arrived)
			return f, b
		}
		opponent, end := t.course(b)
		round := int(f.round) + 1
		round += sharedRounds(list[round:end], t.list(opponent)[round:end])
		if round == t.k {
			return f, b
		}
		if round < end {
			t.split(at, b, round)
		}
		at = b.next
	}
}

// sharedRounds counts the rounds in which two lists agree before they differ.
func sharedRounds(a, b []byte) int {
	b = b[:len(a)]
	for i := range a {
		if a[i] != b[i] {
			return i
		}
	}
	return len(a)
}

// split ends a branch of the fork parent early, at a new fork in the given round.
func (t *trie) split(parent int32, b *branch, round int) {
	opponent, end := t.course(b)
	rest := *b
	rest.score = b.scoreGiven(t.scoreOfStaying(b), end > round+1, t.win)

	b.next = int32(len(t.forks))
	if rest.next > 0 {
		t.forks[rest.next].parent = b.next
	}
	f := fork{round: int32(round), opponent: int32(opponent), parent: parent, choice: noMove}
	f.branches[t.list(opponent)[round]] = rest
	t.forks = append(t.forks, f)
}
