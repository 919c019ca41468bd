package phf

import "ringside/solvers/problem"

// Reigns gives the tests what the lanes are drawn from, as letters: the
// champion's move after each player now and before the step's change, and how
// often P, H and F are champion over a stretch.
func Reigns(s problem.Scene, step, from, to int) (now, before string, counts [4]int) {
	h := s.(*scene).at(step)
	for count := 1; count <= len(h.row); count++ {
		now += string(letters[h.moveAfter(count)])
		before += string(letters[h.oldMoveAfter(h.upset(), count)])
	}
	return now, before, h.census(from, to).reigns
}
