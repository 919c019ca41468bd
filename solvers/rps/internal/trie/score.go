package trie

// insert adds opponents until limit have arrived. A call for each opponent would cost more than a
// short list does, so the loop over them is here, and everything that it calls except grow is small
// enough to be inlined.
func (t *Trie) insert(limit int) {
	for t.Arrived < limit {
		f := t.grow(t.Arrived)
		m, end := t.List(t.Arrived)[f.Round], int32(t.K)
		t.Arrived++

		// Up again. score is her best if she stays with the branch m of f, which ends before round end.
		score := t.PerDraw * int64(f.Branches[m].Count+1)
		for end > 0 {
			b := &f.Branches[m]
			b.Count++
			b.score = b.scoreGiven(score, end > f.Round+1, t.PerWin)
			var choice int
			score, choice = firstBest(f.MoveScores(t.PerWin))
			f.Choice = Move(choice)
			m, end, f = f.entry, f.Round, &t.Forks[f.Parent]
		}
	}
}

// MoveScores returns the best that each of her moves can lead to at a fork. They
// are three results, not an array, so that they stay in registers.
func (f *Fork) MoveScores(win int64) (p, r, s int64) {
	b := &f.Branches
	return b[Paper].score + win*int64(b[Rock].Count),
		b[Rock].score + win*int64(b[Scissors].Count),
		b[Scissors].score + win*int64(b[Paper].Count)
}

// firstBest breaks ties by the alphabet.
func firstBest(p, r, s int64) (best int64, choice int) {
	best = max(p, r, s)
	return best, either(p == best, int(Paper), either(r == best, int(Rock), int(Scissors)))
}

// choose sets her move at a fork whose branches are scored.
func (t *Trie) choose(f *Fork) {
	_, choice := firstBest(f.MoveScores(t.PerWin))
	f.Choice = Move(choice)
}

// rescore sets the score of a branch of f from its count and the fork below it.
func (t *Trie) rescore(f *Fork, b *Branch) {
	_, end := t.Extent(b)
	b.score = b.scoreGiven(t.scoreOfStaying(b), end > int(f.Round)+1, t.PerWin)
}

// scoreGiven is the best against a branch, given what staying tied to its end
// scores. In a round of its own she may also end all its matches at once.
func (b *Branch) scoreGiven(staying int64, ownRounds bool, win int64) int64 {
	return max(staying, either(ownRounds, b.scoreOfLeaving(win), staying))
}

// scoreOfLeaving is for beating the whole branch or, if wins cost, losing to it.
func (b *Branch) scoreOfLeaving(win int64) int64 { return max(win, 0) * int64(b.Count) }

func (t *Trie) scoreOfStaying(b *Branch) int64 {
	if b.Next <= 0 {
		return t.PerDraw * int64(b.Count)
	}
	return max3(t.Forks[b.Next].MoveScores(t.PerWin))
}

// BestScore is Miruna's best against all who have arrived.
func (t *Trie) BestScore() int64 { return max3(t.Forks[0].MoveScores(t.PerWin)) }

func max3(p, r, s int64) int64 { return max(p, r, s) }

// either compiles to a conditional move, which bytes and bools do not get. These
// conditions are too random for a processor to predict a jump on them.
func either[T int | ~int32 | int64](condition bool, yes, no T) T {
	if condition {
		no = yes
	}
	return no
}
