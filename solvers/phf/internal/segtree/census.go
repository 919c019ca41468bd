package segtree

// A Census counts, for each move, the players of a stretch who show it and those
// after whom it is champion. The zoomed-out picture takes one of the whole row
// at every step, so counts are kept for crowds of players until one of them changes.
type Census struct{ Moves, Reigns Tally }

// A Tally has a count for each move, and a spare one so that a masked move fits.
type Tally = [moveBits + 1]int

const crowdSize = 256

// A crowd holds its census for each champion that it has been entered by.
type crowd struct {
	known  [3]bool
	census [3]Census
}

// Census counts the players from one up to another.
func (h *History) Census(from, to int) (total Census) {
	champion := h.MoveAfter(max(from, 1)) // the first player ties with themselves
	for from < to {
		end := min(to, (from/crowdSize+1)*crowdSize)
		part := h.censusInCrowd(from, end, champion)
		for m := range Move(3) {
			total.Moves[m] += part.Moves[m]
			total.Reigns[m] += part.Reigns[m]
		}
		champion, from = Apply(h.Tree.Stretch(from, end), champion), end
	}
	return total
}

func (h *History) censusInCrowd(from, to int, champion Move) Census {
	if to-from < crowdSize {
		return count(h.Row[from:to], champion)
	}
	c := &h.crowds[from/crowdSize]
	if !c.known[champion] {
		c.census[champion], c.known[champion] = count(h.Row[from:to], champion), true
	}
	return c.census[champion]
}

func count(players []Move, champion Move) (c Census) {
	for _, m := range players {
		champion = Apply(challenger[m], champion)
		c.Moves[m&moveBits]++
		c.Reigns[champion&moveBits]++
	}
	return c
}
