package lesson

import (
	"math/bits"
	"strings"

	"ringside/solvers/internal/picture"
	"ringside/solvers/text"
)

const moves = "PHF"

// A champMap is solve.go's, but an entry may be unknown.
type champMap = [3]int

// unknown stands for a move that the code has yet to work out, or for none.
const unknown = -1

func blankMap() champMap { return champMap{unknown, unknown, unknown} }

// state is all that solve.go holds at one moment. Being a value, a copy is a snapshot.
type state struct {
	row    string
	leaves int
	tree   [2 * maxPlayers]champMap
	old    [2 * maxPlayers]champMap // the tree at the start of the step
	answer string
	steps  int

	changed int // the leaf of this step's change, or 0 during the build
	stale   int // the lowest node that the change has yet to rewrite, or 0
}

func depth(node int) int { return bits.Len(uint(node)) - 1 }

// covers reports whether a node is the other or above it.
func covers(node, other int) bool {
	return node <= other && other>>(depth(other)-depth(node)) == node
}

// span returns the leaves below a node, counted from 0, padding included.
func (s *state) span(node int) (from, to int) {
	width := s.leaves >> depth(node)
	from = node*width - s.leaves
	return from, from + width
}

// players returns the first and the last player below a node, counted from 1.
func (s *state) players(node int) (first, last int) {
	from, to := s.span(node)
	return from + 1, min(to, len(s.row))
}

func (s *state) isPadding(node int) bool {
	first, last := s.players(node)
	return first > last
}

// moveAt returns the move of a leaf's player.
func (s *state) moveAt(leaf int) int { return moveOf(s.row[leaf-s.leaves]) }

// entering returns the move of the champion before a node's players. There is none before player
// 1, and then it returns the entry that the code reads.
func (s *state) entering(node int) (move int) {
	from, _ := s.span(node)
	for _, f := range s.tree[s.leaves : s.leaves+from] {
		move = f[move]
	}
	return move
}

// about starts a caption that can name a node's players, as {stretch}, and its entries.
func (s *state) about(key string, node int) text.Message {
	first, last := s.players(node)
	stretch := text.Phrase("phf.lesson.of.players")
	switch {
	case first > last:
		stretch = "phf.lesson.of.padding"
	case first == last:
		stretch = "phf.lesson.of.player"
	}
	f := s.tree[node]
	return text.New("phf.lesson."+key, "stretch", stretch, "first", first, "last", last, "p", letter(f[0]), "h", letter(f[1]), "f", letter(f[2]))
}

func moveOf(letter byte) int { return strings.IndexByte(moves, letter) }

func letter(move int) string {
	if move == unknown {
		return "?"
	}
	return moves[move : move+1]
}

func name(move int) text.Phrase { return text.Phrase("phf.move." + letter(move)) }

func token(move int) picture.Token {
	return [3]picture.Token{picture.Rock("P"), picture.Paper("H"), picture.Scissors("F")}[move]
}

// slot returns the code's expression for a node.
func slot(node int) string { return "tree[" + picture.Number(node) + "]" }
