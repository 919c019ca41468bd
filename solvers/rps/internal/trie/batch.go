package trie

// insertBatch adds opponents by only counting them where their lists end, and then scores the
// whole trie once.
func (t *Trie) insertBatch(arrivals int) {
	if t.K <= digitsInByte {
		t.countByKind(arrivals)
	} else {
		for opponent := t.Arrived; opponent < arrivals; opponent++ {
			t.count(opponent, 1)
		}
	}
	t.Arrived = arrivals
	t.recount(&t.Forks[0])
}

// count adds an opponent at the end of their list, so many times.
func (t *Trie) count(opponent int, times int32) {
	f := t.grow(opponent)
	f.Branches[t.List(opponent)[f.Round]].Count += times
}

// countByKind inserts each distinct short list once, with the number of opponents who have it.
func (t *Trie) countByKind(arrivals int) {
	var counts tally
	lists := newNumbering(&t.Input, t.K)
	lists.tally(&counts, t.Arrived, arrivals)
	for opponent, left := t.Arrived, int32(arrivals-t.Arrived); left > 0; opponent++ {
		if count := &counts[lists.at(opponent*t.K)]; *count > 0 {
			t.count(opponent, *count)
			left, *count = left-*count, 0
		}
	}
}

// batchIsCheaper reports whether scoring every fork once costs less than scoring a
// path for each arrival.
func (t *Trie) batchIsCheaper(arrivals int) bool { return arrivals-t.Arrived > len(t.Forks) }

// recount mends the counts and scores at a fork and below, and returns its count.
func (t *Trie) recount(f *Fork) (count int32) {
	for m := range f.Branches {
		b := &f.Branches[m]
		if b.Next > 0 {
			b.Count = t.recount(&t.Forks[b.Next])
		}
		t.rescore(f, b)
		count += b.Count
	}
	t.choose(f)
	return count
}
