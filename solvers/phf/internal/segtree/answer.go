package segtree

// The answers need only the winner, and that takes less than a tree of maps.
//
// After any player, the champion's move is that player's own or the one that
// beats it. Which of the two it is follows from the steps between neighbours:
//
//   - a player who repeats the move before changes nothing;
//   - one who rises, to the move that beats it, makes it their own;
//   - one who falls, to the move that it beats, swaps the two cases.
//
// So the winner shows the last player's move if the falls since the last rise are
// even, and else the move that beats it. Any stretch of steps comes to at most a
// rise and then a fall. That is two bits, so a node holds 64 children in two
// words, and a million players are four levels.
//
// Time O(N/8 + Q log₆₄ N), memory 3 bits a player.

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// Answer returns the winner's letter before the changes and after each of them,
// and a newline.
func Answer(row []Move, changes []Change) []byte {
	t := newStepTree(row)
	answer := make([]byte, 0, len(changes)+2)
	answer = append(answer, t.winner())
	for batch := range slices.Chunk(changes, batchSize) {
		t.prefetch(batch)
		answer = t.appendWinners(answer, batch)
	}
	return append(answer, '\n')
}

const batchSize = 128

// prefetch reads the groups that some changes will need. In a long row most miss the cache, and
// here they wait together, where in set each would wait for the last. The sum only keeps the reads.
//
//go:noinline
func (t *stepTree) prefetch(changes []Change) (sum uint64) {
	for _, change := range changes {
		leaf := uint(change.Index) / fanOut
		sum += t.groups[leaf].paper + t.groups[1+leaf].followers
	}
	return sum
}

// appendWinners makes the changes, and appends the winner after each.
func (t *stepTree) appendWinners(answer []byte, changes []Change) []byte {
	for _, change := range changes {
		t.set(uint(change.Index), change.Letter)
		answer = append(answer, t.winner())
	}
	return answer
}

const fanOut = 64 // the bits of a word

// steps has a bit for each of 64 players, or stretches of them, from the lowest up.
// One with both bits set rises first.
type steps struct{ rises, falls uint64 }

// swapped is 1 if the falls since the last rise are odd, and else 0.
func (s steps) swapped() uint64 {
	lastRise := bits.Len64(s.rises >> 1) // or 0 if there is none
	return uint64(bits.OnesCount64(s.falls>>lastRise)) % 2
}

// A group holds the moves of 64 players. Paper is a move's low bit, Scissors its high
// bit, and Rock neither.
type group struct {
	paper, scissors uint64
	followers       uint64 // who takes a step: not the first player, nor the padding
}

func (g *group) stepsAfter(previous *group) steps {
	afterPaper := g.paper<<1 | previous.paper>>(fanOut-1)
	afterScissors := g.scissors<<1 | previous.scissors>>(fanOut-1)
	rises := g.paper&^(afterPaper|afterScissors) | g.scissors&afterPaper | afterScissors&^(g.paper|g.scissors)
	differs := (g.paper ^ afterPaper) | (g.scissors ^ afterScissors)
	return steps{rises & g.followers, differs &^ rises & g.followers}
}

// In a stepTree node 1 is the root, and node i has the children from 64i on. The
// leaves are not stored, since the groups give them.
type stepTree struct {
	groups     []group // an empty one, so that each has one before it, and then the row
	nodes      []steps
	firstLeaf  uint
	lastPlayer uint
	lastMove   Move
}

func newStepTree(row []Move) *stepTree {
	leaves := uint(len(row))/fanOut + 1 // the last always has padding
	t := &stepTree{groups: make([]group, 1+leaves), firstLeaf: fanOut, lastPlayer: uint(len(row)) - 1, lastMove: row[len(row)-1]}
	for t.firstLeaf < leaves {
		t.firstLeaf *= fanOut
	}
	t.nodes = make([]steps, (t.firstLeaf+leaves)/fanOut+1)
	for leaf := range leaves {
		t.groups[1+leaf] = pack(row[leaf*fanOut:])
	}
	t.groups[1].followers &^= 1
	for leaf := range leaves {
		t.refresh(leaf)
	}
	return t
}

// pack makes a group of the first 64 players, eight at a time.
func pack(players []Move) (g group) {
	// Multiplying by gather lines up the low bits of a word's eight bytes in its top byte.
	const lowBits, gather, topByte = 0x0101010101010101, 0x0102040810204080, 56
	var padded [fanOut]Move
	g.followers = 1<<copy(padded[:], players) - 1
	for i := 0; i < fanOut; i += 8 {
		eight := binary.LittleEndian.Uint64(padded[i:])
		g.paper |= (eight & lowBits) * gather >> topByte << i
		g.scissors |= (eight >> 1 & lowBits) * gather >> topByte << i
	}
	return g
}

// set changes the step to a player and the step from them, which may be in the next leaf.
func (t *stepTree) set(player uint, m Move) {
	leaf, seat := player/fanOut, player%fanOut
	g := &t.groups[1+leaf]
	g.paper = withBit(g.paper, seat, uint64(m%2))
	g.scissors = withBit(g.scissors, seat, uint64(m/2))
	t.refresh(leaf)
	if seat == fanOut-1 {
		t.refresh(leaf + 1)
	}
	if player == t.lastPlayer {
		t.lastMove = m
	}
}

// refresh climbs from a leaf to the first node that stays the same.
func (t *stepTree) refresh(leaf uint) {
	child := t.groups[1+leaf].stepsAfter(&t.groups[leaf])
	for i := t.firstLeaf + leaf; i > 1; i /= fanOut {
		node := &t.nodes[i/fanOut]
		child = steps{withBit(node.rises, i%fanOut, min(child.rises, 1)), withBit(node.falls, i%fanOut, child.swapped())}
		if (child.rises^node.rises)|(child.falls^node.falls) == 0 {
			return
		}
		*node = child
	}
}

func withBit(word uint64, place uint, bit uint64) uint64 { return word&^(1<<place) | bit<<place }

// winner returns the last champion's letter.
func (t *stepTree) winner() byte {
	const ring = Letters + Letters // each move is followed by the one that beats it
	return ring[uint64(t.lastMove)+t.nodes[1].swapped()]
}
