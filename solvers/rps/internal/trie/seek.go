package trie

// The pictures move the trie back and forth in time.

// Seek leaves the trie as it is after the given count of arrivals.
func (t *Trie) Seek(arrivals int) {
	if arrivals < t.Arrived {
		clear(t.shortcuts) // they may lead to forks that are about to go
	}
	// Removing an opponent costs several times more than adding one in a batch.
	if 6*(t.Arrived-arrivals) > arrivals {
		t.Forks, t.Arrived = append(t.Forks[:0], Fork{Choice: noMove}), 0
	}
	for t.Arrived > arrivals {
		t.removeLast()
	}
	if t.batchIsCheaper(arrivals) {
		t.insertBatch(arrivals)
	}
	t.insert(arrivals)
}

// removeLast undoes the last arrival, which must not be the only one.
func (t *Trie) removeLast() {
	t.Arrived--
	list := t.List(t.Arrived)
	f := &t.Forks[0]
	for b := &f.Branches[list[0]]; b.Next > 0; b = &f.Branches[list[f.Round]] {
		f = &t.Forks[b.Next]
	}
	for {
		b := &f.Branches[list[f.Round]]
		b.Count--
		if b.Count == 0 {
			*b = Branch{}
		} else {
			t.dropNeedlessFork(b)
			t.rescore(f, b)
		}
		t.choose(f)
		if f.Round == 0 {
			return
		}
		f = &t.Forks[f.Parent]
	}
}

// dropNeedlessFork joins a branch with the next if nobody parts between them any
// more. The leaving opponent made that fork, so it is the newest.
func (t *Trie) dropNeedlessFork(b *Branch) {
	if b.Next < 0 {
		return
	}
	f := &t.Forks[b.Next]
	for _, rest := range f.Branches {
		if rest.Count == b.Count {
			b.Next = rest.Next
			if rest.Next > 0 {
				t.Forks[rest.Next].Parent, t.Forks[rest.Next].entry = f.Parent, f.entry
			}
			t.Forks = t.Forks[:len(t.Forks)-1]
			return
		}
	}
}
