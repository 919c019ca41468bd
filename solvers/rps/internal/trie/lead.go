package trie

// An opponent gives every list a win, a draw or a loss, so her lead over another
// list shrinks by no more than the gap between the best and the worst of those.
// While the lead lasts her list cannot change, and arrivals need only be tallied:
// each kind of list then climbs the trie once, however many have it.

import "math"

// maxGapChange is the most by which one match can change the gap between two lists' scores.
func (f *Input) maxGapChange() int64 {
	return max(f.PerWin, f.PerDraw, 0) - min(f.PerWin, f.PerDraw, 0)
}

// tallyWhileSafe lets opponents arrive for as long as they cannot change the best
// list, and come in greater numbers than there are kinds of list.
func (t *fullTrie) tallyWhileSafe() {
	for t.K <= digitsInByte {
		safe := min(t.safeArrivals(), t.N-t.arrived)
		if safe <= t.lists.count {
			return
		}
		t.lists.tally(&t.tally, t.arrived, t.arrived+safe)
		for list, count := range t.tally[:t.lists.count] {
			t.insertMany(list, rank(count))
			t.tally[list] = 0
		}
		t.arrived += safe
	}
}

// insertMany adds a count of opponents who have one list.
func (t *fullTrie) insertMany(list int, count rank) {
	gain := count * t.draw
	for node := int(t.firstList) + list; node > 1; node /= 3 {
		f, m := &t.forks[node/3], Move(node%3)
		f[m] += gain
		f[Counter(m)] += count * t.win
		best := max(f[Paper], f[Rock], f[Scissors])
		gain, f[highest] = best-f[highest], best
	}
}

// safeArrivals returns how many opponents, whatever their lists, can arrive without changing hers.
// Ranks never tie, so she is still first if they use up almost all her lead.
func (t *fullTrie) safeArrivals() int {
	if t.maxGapChange() == 0 {
		return t.N
	}
	return int(t.lead() / (rank(t.maxGapChange()) * t.point))
}

// lead returns how far the best rank is above the next. Any other list leaves hers at some fork,
// and ranks no higher than the second-best move there.
func (t *fullTrie) lead() rank {
	lead := rank(math.MaxInt64)
	for node := 1; node < len(t.forks); {
		f := &t.forks[node]
		p, r, s := int64(f[Paper]), int64(f[Rock]), int64(f[Scissors])
		best, choice := firstBest(p, r, s)
		second := max(min(p, r), min(max(p, r), s))
		lead, node = min(lead, rank(best-second)), 3*node+choice
	}
	return lead
}
