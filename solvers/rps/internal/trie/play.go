package trie

// Any list can be played against the whole trie at once, in O(K).

// A Record counts the results of a list's matches.
type Record struct {
	Wins, Draws, Losses int
}

// Score adds up a record's points.
func (f *Input) Score(r Record) int64 { return f.PerWin*int64(r.Wins) + f.PerDraw*int64(r.Draws) }

// DecidingRound returns the first round, from one on, in which a list of letters
// differs from an opponent's moves, or else their length.
func DecidingRound(list string, theirs []Move, from int) int {
	round := from
	for round+wordSize <= len(theirs) && wordOf([]byte(list[round:round+wordSize])) == lettersOf(wordOf(theirs[round:round+wordSize])) {
		round += wordSize
	}
	for round < len(theirs) && MoveOf[list[round]] == theirs[round] {
		round++
	}
	return min(round, len(theirs))
}

// A Segment is the part of a list's path through one fork and along the branch of its move.
type Segment struct {
	At     int32
	Move   Move
	branch *Branch
	theirs []Move // what the branch agrees on, from round 0; nil if it is empty
	leaves int    // the round in which the list leaves it, or len(theirs)
}

// LeavesEarly reports whether the list parts from the branch before its end.
func (l Segment) LeavesEarly() bool { return l.leaves < len(l.theirs) }

// Route follows a list down the trie for as long as anyone is tied with it.
func (t *Trie) Route(list string) (legs []Segment) {
	for at := int32(0); ; {
		f := &t.Forks[at]
		l := Segment{At: at, Move: MoveOf[list[f.Round]]}
		l.branch = &f.Branches[l.Move]
		if l.branch.Count > 0 {
			opponent, end := t.Extent(l.branch)
			l.theirs = t.List(opponent)[:end]
			l.leaves = DecidingRound(list, l.theirs, int(f.Round)+1)
		}
		legs, at = append(legs, l), l.branch.Next
		if at <= 0 || l.LeavesEarly() {
			return legs
		}
	}
}

// Play returns the record of a list against all who have arrived.
func (t *Trie) Play(list string) (r Record) {
	for _, l := range t.Route(list) {
		f := &t.Forks[l.At]
		r.Wins += int(f.Branches[Beaten(l.Move)].Count)
		r.Losses += int(f.Branches[Counter(l.Move)].Count)
		switch {
		case !l.LeavesEarly():
		case l.theirs[l.leaves] == Beaten(MoveOf[list[l.leaves]]):
			r.Wins += int(l.branch.Count)
		default:
			r.Losses += int(l.branch.Count)
		}
	}
	r.Draws = t.Arrived - r.Wins - r.Losses
	return r
}

// FirstTie finds the first round in which another move would have done as well
// as the best list's, while someone was still tied with her.
func (t *Trie) FirstTie(best string) (round int, other Move, found bool) {
	for _, l := range t.Route(best) {
		f := &t.Forks[l.At]
		p, r, s := f.MoveScores(t.PerWin)
		if other, found := RunnerUp([3]int64{p, r, s}, l.Move); found {
			return int(f.Round), other, true
		}
		if l.branch.Count == 0 {
			break
		}
		// Along a branch the scores change only in its last round, where staying
		// gives up the chance to leave.
		staying := t.scoreOfStaying(l.branch)
		round = int(f.Round) + 1
		if staying > l.branch.scoreOfLeaving(t.PerWin) {
			round = max(round, l.leaves) // nothing is as good as staying
		}
		for ; round <= min(l.leaves, len(l.theirs)-1); round++ {
			var scores [3]int64
			theirs := l.theirs[round]
			scores[theirs] = l.branch.scoreGiven(staying, round < len(l.theirs)-1, t.PerWin)
			scores[Counter(theirs)] = t.PerWin * int64(l.branch.Count)
			if other, found := RunnerUp(scores, MoveOf[best[round]]); found {
				return round, other, true
			}
		}
	}
	return 0, 0, false
}

// RunnerUp finds a later move that scores as much as the chosen one.
func RunnerUp(scores [3]int64, chosen Move) (other Move, found bool) {
	for other = chosen + 1; other <= Scissors; other++ {
		if scores[other] == scores[chosen] {
			return other, true
		}
	}
	return 0, false
}
