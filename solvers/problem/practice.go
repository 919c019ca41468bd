package problem

import "ringside/solvers/text"

// A Reviser is a case in which a step may change the piece of the step before it.
// Practice asks for each piece as its own step leaves it, since asking for the final
// one would give the next step away.
type Reviser interface {
	// FirstPieces is laid out as the output is.
	FirstPieces() []byte
	// ExplainFirstPiece says what a step writes, and nothing of later steps.
	ExplainFirstPiece(step int) text.Message
}

// RightGuesses returns what practice expects at each step, laid out as the case's output is.
func RightGuesses(c Case, output []byte) []byte {
	if reviser, revises := c.(Reviser); revises {
		return reviser.FirstPieces()
	}
	return output
}
