package rps

// Put the opponents' lists in a trie. While Miruna's list follows a path of the
// trie, she is tied with the opponents below it. In the next round her move
// beats those on one branch, loses to those on another and stays tied with the
// third, so the best score at a node is the largest, over her three moves, of
//
//	W · (opponents on the branch that it beats) + (best score on its own branch)
//
// and a new opponent changes the scores along one path only. Rounds in which
// nobody parts are folded into a branch, which leaves at most N forks.
// trie.go builds that shape; this file scores it and reads off the answer.
//
// Time O(N·K), memory O(N) beside the lists.

// Solve returns the best list after each arrival. Most arrivals leave it as it
// was, and their lines are copies.
func (in *input) Solve() []byte {
	t := newTrie(in)
	line := in.k + 1
	answer := make([]byte, in.n*line)
	for t.arrived < in.n {
		written := t.arrived * line
		t.admit(in.n)
		upToNow := answer[:t.arrived*line]
		if written > 0 {
			repeat(upToNow[written-line:], line)
		}
		t.writeBest(upToNow[len(upToNow)-line:])
	}
	return answer
}

// A move is an index into letters, which are in alphabetical order.
// Each beats the one after it, in a ring.
type move = byte

const (
	letters = "PRS"

	paper    move = 0
	rock     move = 1
	scissors move = 2
	noMove   move = 3
)

// admit inserts opponents until limit have arrived, or until one may have
// changed the best list. The loop over opponents is in here because a call for
// each would cost more than a short list does.
func (t *trie) admit(limit int) {
	k, win, draw := t.k, t.win, t.draw
	for start, last := t.arrived*k, limit*k; start < last; start += k {
		list := t.moves[start : start+k]

		// Down, while there is a fork in every round; grow does the rest.
		at, round, m := int32(0), 1, list[0]
		f := &t.forks[at]
		b := &f.branches[m]
		for ; b.next > 0 && int(t.forks[b.next].round) == round; round++ {
			at, f, m = b.next, &t.forks[b.next], list[round]
			b = &f.branches[m]
		}
		if round < k || b.next == 0 {
			f, b = t.grow(at)
			m = list[f.round]
		}
		t.arrived++

		// Up again. best is her score against b after tying in all its rounds.
		best, end, changed := draw*int64(b.count+1), int32(k), 0
		for {
			b.count++
			b.score = best
			if ownRounds := end > f.round+1; ownRounds {
				b.score, changed = max(best, b.scoreOfLeaving(win)), 1
			}
			before := f.choice
			p, r, s := f.moveScores(win)
			best, f.choice = firstBest(p, r, s)

			// Her list from here on is as it was if her move is, and she does not
			// go on into a part of the trie that has changed.
			changed = either(f.choice == m, changed, 0)
			changed = either(f.choice == before, changed, 1)

			if end = f.round; end == 0 {
				break
			}
			f = &t.forks[f.parent]
			m = list[f.round]
			b = &f.branches[m]
		}
		if changed != 0 {
			return
		}
	}
}

// moveScores returns the best that each of her moves can lead to at a fork.
func (f *fork) moveScores(win int64) (p, r, s int64) {
	b := &f.branches
	return b[paper].score + win*int64(b[rock].count),
		b[rock].score + win*int64(b[scissors].count),
		b[scissors].score + win*int64(b[paper].count)
}

// firstBest breaks ties by the alphabet.
func firstBest(p, r, s int64) (int64, move) {
	best := max(p, r, s)
	return best, move(either(p == best, int(paper), either(r == best, int(rock), int(scissors))))
}

// scoreGiven is the best against a branch, given what staying tied to its end
// scores. In a round of its own she may also end all its matches at once.
func (b *branch) scoreGiven(staying int64, ownRounds bool, win int64) int64 {
	return max(staying, either(ownRounds, b.scoreOfLeaving(win), staying))
}

// scoreOfLeaving is for beating the whole branch or, if wins cost, losing to it.
func (b *branch) scoreOfLeaving(win int64) int64 { return max(win, 0) * int64(b.count) }

func (t *trie) scoreOfStaying(b *branch) int64 {
	if b.next < 0 {
		return t.draw * int64(b.count)
	}
	p, r, s := t.forks[b.next].moveScores(t.win)
	return max(p, r, s)
}

// writeBest fills a line with the smallest best list. Once nobody is tied with
// her the moves no longer matter, and P is the smallest.
func (t *trie) writeBest(line []byte) {
	list := line[:0]
	for f, tied := &t.forks[0], true; ; {
		list = append(list, letters[f.choice])
		b := &f.branches[f.choice]
		if b.count == 0 {
			break
		}
		if list, tied = t.appendOwnRounds(list, b); !tied || b.next < 0 {
			break
		}
		f = &t.forks[b.next]
	}
	if rest := line[len(list):t.k]; len(rest) > 0 {
		rest[0] = letters[paper]
		repeat(rest, 1)
	}
	line[t.k] = '\n'
}

// appendOwnRounds continues the best list along a branch. Leaving pays the same
// in any of its own rounds, so if it is as good as staying she leaves in the
// first where that is the smaller letter, and if it is better, in the last at
// the latest.
func (t *trie) appendOwnRounds(list []byte, b *branch) (_ []byte, stillTied bool) {
	opponent, end := t.course(b)
	if len(list) == end {
		return list, true
	}
	staying, leaving := t.scoreOfStaying(b), b.scoreOfLeaving(t.win)
	exits := exitMoves(t.win)
	for _, theirs := range t.list(opponent)[len(list):end] {
		if exit := exits[theirs]; (leaving >= staying && exit < theirs) || (leaving > staying && len(list) == end-1) {
			return append(list, letters[exit]), false
		}
		list = append(list, letters[theirs])
	}
	return list, true
}

// exitMoves gives, for each move of theirs, her smallest best way to end a match.
func exitMoves(win int64) [3]move {
	switch {
	case win > 0:
		return [3]move{paper: scissors, rock: paper, scissors: rock}
	case win < 0: // losing on purpose
		return [3]move{paper: rock, rock: scissors, scissors: paper}
	}
	return [3]move{paper: rock, rock: paper, scissors: paper}
}

// repeat fills text with copies of its first period bytes.
func repeat(text []byte, period int) {
	for ; period < len(text); period *= 2 {
		copy(text[period:], text[:period])
	}
}

// either compiles to a conditional move, which bytes and bools do not get. These
// conditions are too random for a processor to predict a jump on them.
func either[T int | int64](condition bool, yes, no T) T {
	if condition {
		no = yes
	}
	return no
}
