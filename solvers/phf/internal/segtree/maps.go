package segtree

// A Move is an index into Letters. Each beats the one before it, in a ring.
type Move = byte

// Letters writes the moves.
const Letters = "PHF"

// The moves.
const (
	Rock Move = iota
	Paper
	Scissors
)

// Counter returns the move that beats m.
func Counter(m Move) Move { return (m + 1) % 3 }

// A Map takes the champion's move before a stretch of players to the champion's
// move after it. Each of the three results takes two bits.
type Map = byte

const identity Map = Rock | Paper<<2 | Scissors<<4

// No mask but moveBits in Apply changes a value. They show the compiler that an
// index fits its table, or a shift its byte, which spares a check in hot loops.
const (
	moveBits  = 1<<2 - 1
	mapBits   = 1<<6 - 1
	shiftBits = 1<<3 - 1
)

// Apply returns the champion's move after the players of a map.
func Apply(f Map, champion Move) Move { return f >> (2 * champion & shiftBits) & moveBits }

// Compose returns f, then g.
func Compose(f, g Map) Map { return composed[f&mapBits][g&mapBits] }

// LeafMap returns the map of a player, counted from 0, who shows m.
func LeafMap(player int, m Move) Map {
	if player == 0 {
		return opener[m&moveBits]
	}
	return challenger[m]
}

var (
	// challenger[m] is the map of a player who shows m: they take over from the
	// move that they beat, and change nothing else. Any byte fits as an index.
	challenger [256]Map
	// opener[m] is the map of the first player, who is champion without a match.
	opener [moveBits + 1]Map
	// composed[f][g] is f, then g. A look-up is cheaper than three applications.
	composed [mapBits + 1][mapBits + 1]Map
)

func init() {
	for m := range Move(3) {
		opener[m] = tabulate(func(Move) Move { return m })
		challenger[m] = tabulate(func(champion Move) Move {
			if m == Counter(champion) {
				return m
			}
			return champion
		})
	}
	for f := range Map(len(composed)) {
		for g := range Map(len(composed)) {
			composed[f][g] = tabulate(func(champion Move) Move { return Apply(g, Apply(f, champion)) })
		}
	}
}

func tabulate(result func(champion Move) Move) Map {
	return result(Rock) | result(Paper)<<2 | result(Scissors)<<4
}
