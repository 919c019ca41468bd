package segtree

// MoveCounts counts, for each move, the players of a range who show it and those after whom it is
// champion. The zoomed-out picture counts the whole row at every step, so the counts of each block
// of players are cached until one of them changes.
type MoveCounts struct{ Moves, AsChampion Tally }

// A Tally has a count for each move, and a spare one so that a masked move fits.
type Tally = [moveBits + 1]int

const blockSize = 256

// A block caches its counts for each move that the champion before it can have.
type block struct {
	known     [3]bool
	stretches [3]counted
}

// counted is a stretch of players, with the champion's move after them.
type counted struct {
	MoveCounts
	champion Move
}

// MoveCounts counts the players from one up to another.
func (h *History) MoveCounts(from, to int) (total MoveCounts) {
	champion := h.MoveAfter(max(from, 1)) // the first player ties with themselves
	for from < to {
		end := min(to, (from/blockSize+1)*blockSize)
		part := h.countsInBlock(from, end, champion)
		for m := range Move(3) {
			total.Moves[m] += part.Moves[m]
			total.AsChampion[m] += part.AsChampion[m]
		}
		champion, from = part.champion, end
	}
	return total
}

func (h *History) countsInBlock(from, to int, champion Move) counted {
	if to-from < blockSize {
		return count(h.Row[from:to], champion)
	}
	c := &h.blocks[from/blockSize]
	if !c.known[champion] {
		c.stretches[champion], c.known[champion] = count(h.Row[from:to], champion), true
	}
	return c.stretches[champion]
}

func count(players []Move, champion Move) (c counted) {
	for _, m := range players {
		champion = Apply(challenger[m], champion)
		c.Moves[m&moveBits]++
		c.AsChampion[champion&moveBits]++
	}
	c.champion = champion
	return c
}
