package rps

// The pictures move the solver's trie back and forth in time.

// seek leaves the trie as it is after the given count of arrivals.
func (t *trie) seek(arrivals int) {
	// Taking an opponent out costs a few times more than putting one in.
	if 4*(t.arrived-arrivals) > arrivals {
		t.forks, t.arrived = append(t.forks[:0], fork{choice: noMove}), 0
	}
	for t.arrived > arrivals {
		t.retract()
	}
	for t.arrived < arrivals {
		t.admit(arrivals)
	}
}

// retract undoes the last arrival, which must not be the only one.
func (t *trie) retract() {
	t.arrived--
	list := t.list(t.arrived)
	f := &t.forks[0]
	for b := &f.branches[list[0]]; b.next > 0; b = &f.branches[list[f.round]] {
		f = &t.forks[b.next]
	}
	for {
		b := &f.branches[list[f.round]]
		if b.count--; b.count == 0 {
			*b = branch{}
		} else {
			t.dropNeedlessFork(b)
			_, end := t.course(b)
			b.score = b.scoreGiven(t.scoreOfStaying(b), end > int(f.round)+1, t.win)
		}
		_, f.choice = firstBest(f.moveScores(t.win))
		if f.round == 0 {
			return
		}
		f = &t.forks[f.parent]
	}
}

// dropNeedlessFork joins a branch with the next if nobody parts between them any
// more. The leaving opponent made that fork, so it is the newest.
func (t *trie) dropNeedlessFork(b *branch) {
	if b.next < 0 {
		return
	}
	f := &t.forks[b.next]
	for _, rest := range f.branches {
		if rest.count == b.count {
			if b.next = rest.next; rest.next > 0 {
				t.forks[rest.next].parent = f.parent
			}
			t.forks = t.forks[:len(t.forks)-1]
			return
		}
	}
}

// bestScore is Miruna's best against all who have arrived.
func (t *trie) bestScore() int64 {
	best, _ := firstBest(t.forks[0].moveScores(t.win))
	return best
}
