package trie

// A Move is an index into Letters. Each beats the one after it, in a ring.
type Move = byte

// Letters writes the moves, and is in alphabetical order.
const Letters = "PRS"

// The moves.
const (
	Paper Move = iota
	Rock
	Scissors
	noMove
)

// MoveOf reads a letter.
var MoveOf = [256]Move{'P': Paper, 'R': Rock, 'S': Scissors}

// Beaten returns the move that m beats.
func Beaten(m Move) Move { return (m + 1) % 3 }

// Counter returns the move that beats m.
func Counter(m Move) Move { return (m + 2) % 3 }

// counters holds Counter(m) for each move, in two bits each, which saves the hot loops a division.
const counters = uint64(Scissors | Paper<<2 | Rock<<4)

// An Input has N opponents with K moves each, and the points of a match.
type Input struct {
	N, K            int
	PerWin, PerDraw int64
	Moves           []Move // the lists, one after another; its spare capacity is read, and must hold moves too
}

// List returns the moves of an opponent, counted from 0.
func (f *Input) List(opponent int) []Move {
	start := opponent * f.K
	return f.Moves[start : start+f.K : start+f.K]
}
