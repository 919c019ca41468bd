package phf

// A census counts, for each move, the players of a stretch who show it and those
// after whom it is champion. The zoomed-out picture takes one of the whole row
// at every step, so counts are kept for crowds of players until one of them changes.
type census struct{ moves, reigns [4]int }

const crowdSize = 256

// A crowd holds its census for each champion that it has been entered by.
type crowd struct {
	known  [3]bool
	census [3]census
}

func (h *history) census(from, to int) (total census) {
	champion := h.moveAfter(max(from, 1)) // player 1 ties with themselves
	for from < to {
		end := min(to, (from/crowdSize+1)*crowdSize)
		var part census
		if c := &h.crowds[from/crowdSize]; end-from < crowdSize {
			part = count(h.row[from:end], champion)
		} else if part = c.census[champion]; !c.known[champion] {
			part = count(h.row[from:end], champion)
			c.census[champion], c.known[champion] = part, true
		}
		for m := range move(3) {
			total.moves[m] += part.moves[m]
			total.reigns[m] += part.reigns[m]
		}
		champion, from = apply(h.tree.stretch(from, end), champion), end
	}
	return total
}

func count(players []move, champion move) (c census) {
	for _, m := range players {
		champion = apply(challenger[m&3], champion)
		c.moves[m&3]++
		c.reigns[champion&3]++
	}
	return c
}
