package rps

// Any list can be played against the whole trie at once, in O(K).

// beaten returns the move that m beats, and feared the one that beats m.
func beaten(m move) move { return (m + 1) % 3 }
func feared(m move) move { return (m + 2) % 3 }

type record struct {
	wins, draws, losses int
	firstLoss           int // its round
}

func (in *input) score(r record) int64 { return in.win*int64(r.wins) + in.draw*int64(r.draws) }

// decidingRound returns the first round, from one on, in which a list of letters
// differs from an opponent's moves, or else their length.
func decidingRound(list string, theirs []move, from int) int {
	for round := from; round < len(theirs); round++ {
		if moveOf[list[round]] != theirs[round] {
			return round
		}
	}
	return len(theirs)
}

// A leg is a list's way through one fork and along the branch of its move.
type leg struct {
	at     int32
	move   move
	branch *branch
	theirs []move // what the branch agrees on, from round 0; nil if it is empty
	leaves int    // the round in which the list leaves it, or len(theirs)
}

func (l leg) leavesEarly() bool { return l.leaves < len(l.theirs) }

// route follows a list down the trie for as long as anyone is tied with it.
func (t *trie) route(list string) (legs []leg) {
	for at := int32(0); ; {
		f := &t.forks[at]
		l := leg{at: at, move: moveOf[list[f.round]]}
		if l.branch = &f.branches[l.move]; l.branch.count > 0 {
			opponent, end := t.course(l.branch)
			l.theirs = t.list(opponent)[:end]
			l.leaves = decidingRound(list, l.theirs, int(f.round)+1)
		}
		if legs, at = append(legs, l), l.branch.next; at <= 0 || l.leavesEarly() {
			return legs
		}
	}
}

func (t *trie) play(list string) (r record) {
	lose := func(count int32, round int) {
		if r.losses == 0 {
			r.firstLoss = round
		}
		r.losses += int(count)
	}
	for _, l := range t.route(list) {
		f := &t.forks[l.at]
		r.wins += int(f.branches[beaten(l.move)].count)
		lose(f.branches[feared(l.move)].count, int(f.round))
		switch {
		case !l.leavesEarly():
		case l.theirs[l.leaves] == beaten(moveOf[list[l.leaves]]):
			r.wins += int(l.branch.count)
		default:
			lose(l.branch.count, l.leaves)
		}
	}
	r.draws = t.arrived - r.wins - r.losses
	return r
}

// firstTie finds the first round in which another move would have done as well
// as the best list's, while someone was still tied with her.
func (t *trie) firstTie(best string) (round int, other move, found bool) {
	for _, l := range t.route(best) {
		f := &t.forks[l.at]
		p, r, s := f.moveScores(t.win)
		if other, found = runnerUp([3]int64{p, r, s}, l.move); found {
			return int(f.round), other, true
		}
		if l.branch.count == 0 {
			break
		}
		// Along a branch the scores change only in its last round, where staying
		// gives up the chance to leave.
		staying := t.scoreOfStaying(l.branch)
		for round = int(f.round) + 1; round <= min(l.leaves, len(l.theirs)-1); round++ {
			var scores [3]int64
			theirs := l.theirs[round]
			scores[theirs] = l.branch.scoreGiven(staying, round < len(l.theirs)-1, t.win)
			scores[feared(theirs)] = t.win * int64(l.branch.count)
			if other, found = runnerUp(scores, moveOf[best[round]]); found {
				return round, other, true
			}
		}
	}
	return 0, 0, false
}

// runnerUp finds a later move that scores as much as the chosen one.
func runnerUp(scores [3]int64, chosen move) (other move, found bool) {
	for other = chosen + 1; other <= scissors; other++ {
		if scores[other] == scores[chosen] {
			return other, true
		}
	}
	return 0, false
}
