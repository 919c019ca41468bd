package trie

// An opponent gives every list a win, a draw or a loss, so her lead over another
// list shrinks by no more than the gap between the best and the worst of those.
// While the lead lasts her list cannot change, and arrivals need only be tallied:
// each kind of list then climbs the trie once, however many have it.

import "math"

// swing is the most by which one match can move two lists' scores apart.
func (f *Field) swing() int64 { return max(f.PerWin, f.PerDraw, 0) - min(f.PerWin, f.PerDraw, 0) }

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
			points := bid(count) * t.point
			raise(t.forks, t.firstList+uint32(list), bid(t.PerDraw)*points, bid(t.PerWin)*points)
			t.tally[list] = 0
		}
		t.arrived += safe
	}
}

// safeArrivals returns how many can arrive, whoever they are, and leave her list as it
// is. Bids never tie, so she is still first if they use up all her lead that they can.
func (t *fullTrie) safeArrivals() int {
	if t.swing() == 0 {
		return t.N
	}
	return int(t.lead() / (bid(t.swing()) * t.point))
}

// lead returns how far the best bid is above the next. Any other list parts from
// hers at some fork, and bids no more than the second move there.
func (t *fullTrie) lead() bid {
	lead := bid(math.MaxInt64)
	for node := 1; node < len(t.forks); {
		f := &t.forks[node]
		p, r, s := int64(f[Paper]), int64(f[Rock]), int64(f[Scissors])
		best, choice := firstBest(p, r, s)
		second := max(min(p, r), min(max(p, r), s))
		lead, node = min(lead, bid(best-second)), 3*node+choice
	}
	return lead
}
