package draw

import (
	"slices"

	"ringside/solvers/rps/internal/trie"
)

// A fork is a round in which lists diverge. The pictures show one more than the trie stores: the
// round in which Miruna's list leaves all remaining opponents.
type fork struct {
	round    int // from 0
	opponent int // one who comes this way
	parent   int32
	choice   move // her best move here
	// By move: how many play it, the best that she can reach with it, and what
	// follows, numbered as by trie.Branch.Next.
	counts [3]int
	scores [3]int64
	next   [3]int32
}

// An exit is that extra fork, which cuts one branch of its parent in two.
type exit struct {
	fork
	at     int32
	branch move
}

// findExit returns nil if her list ends at a fork of the trie's own, or in a draw.
func (m moment) findExit() *exit {
	legs := m.Route(m.best)
	last := legs[len(legs)-1]
	if !last.LeavesEarly() {
		return nil
	}
	parent := m.fork(last.At)
	next, count := parent.next[last.Move], parent.counts[last.Move]
	opponent, end := m.extent(next)
	round := trie.DecidingRound(m.best, m.List(opponent)[:end], parent.round+1)
	theirs := m.List(opponent)[round]

	staying, beating := m.PerDraw*int64(count), m.PerWin*int64(count)
	if next > 0 {
		below := m.fork(next)
		staying = below.scores[below.choice]
	}
	if round+1 < end { // she may still beat them, or lose to them, a round later
		staying = max(staying, beating, 0)
	}
	f := fork{round: round, opponent: opponent, parent: last.At, choice: trie.MoveOf[m.best[round]]}
	f.counts[theirs], f.next[theirs] = count, next
	f.scores[theirs], f.scores[trie.Counter(theirs)] = staying, beating
	return &exit{f, int32(len(m.Forks)), last.Move}
}

func (m moment) fork(at int32) fork {
	if m.exit != nil && at == m.exit.at {
		return m.exit.fork
	}
	kept := &m.Forks[at]
	f := fork{round: int(kept.Round), opponent: int(kept.Opponent), parent: kept.Parent, choice: kept.Choice}
	f.scores[trie.Paper], f.scores[trie.Rock], f.scores[trie.Scissors] = kept.MoveScores(m.PerWin)
	for i, b := range kept.Branches {
		f.counts[i], f.next[i] = int(b.Count), b.Next
	}
	switch e := m.exit; {
	case e == nil:
	case at == e.parent:
		f.next[e.branch] = e.at
	case at > 0 && slices.Contains(e.next[:], at):
		f.parent = e.at
	}
	return f
}

// extent returns an opponent on the branch that leads to next, and the round up to which all on
// the branch agree.
func (m moment) extent(next int32) (opponent, end int) {
	if next < 0 {
		return int(^next), m.K
	}
	f := m.fork(next)
	return f.opponent, f.round
}

// lastDivergence returns the last round, up to a fork's, in which opponents diverge.
func (m moment) lastDivergence(at int32) int {
	if m.exit != nil && at == m.exit.at {
		at = m.exit.parent
	}
	return m.fork(at).round
}

// forksOn lists the forks that a list passes: Miruna's, or an opponent's.
func (m moment) forksOn(moveIn func(round int) move) []int32 {
	for forks := []int32{0}; ; {
		f := m.fork(forks[len(forks)-1])
		next := f.next[moveIn(f.round)]
		if next <= 0 {
			return forks
		}
		forks = append(forks, next)
	}
}

func (m moment) bestListForks() []int32 {
	return m.forksOn(func(round int) move { return trie.MoveOf[m.best[round]] })
}

func (m moment) newestListForks() []int32 {
	return m.forksOn(func(round int) move { return m.List(m.Arrived - 1)[round] })
}

// losesOnPurpose reports whether she passes over a move that would lose fewer
// matches here, because it scores less. If another such move scores as much, only
// the alphabet makes her lose, unless a loss is the best result there is.
func (m moment) losesOnPurpose(f fork) bool {
	losingPays, losingIsBest := m.PerWin < 0 || m.PerWin == 0 && m.PerDraw < 0, m.PerWin < 0 && m.PerDraw < 0
	worse, asGood := false, false
	for other := range move(3) {
		if f.counts[trie.Counter(other)] < f.counts[trie.Counter(f.choice)] {
			worse = worse || f.scores[other] < f.scores[f.choice]
			asGood = asGood || f.scores[other] == f.scores[f.choice]
		}
	}
	return losingPays && worse && (losingIsBest || !asGood)
}
