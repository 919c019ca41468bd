package trie

import (
	"encoding/binary"
	"slices"
)

// A numbering reads the start of each list as a number in base 3.
//
// Five such digits fit a byte. So if a word of moves is multiplied by their weights
// in reverse order, its top byte is their number, and no byte carries into the next.
type numbering struct {
	count   int    // of the numbers
	k       int    // from one list to the next
	moves   []Move // the field's, and room to read a window at the last list
	weights [3]uint64
	scales  [3]uint64 // 3 to the power of the digits that follow each five
}

const (
	digitsInByte = 5
	mostDigits   = 3 * digitsInByte
	topByte      = 56
	windowSize   = 2*digitsInByte + wordSize
)

// newNumbering copies nothing if the moves come from the reader, which leaves room.
func newNumbering(field *Input, digits int) numbering {
	n := numbering{count: 1, k: field.K, moves: slices.Grow(field.Moves, windowSize)[:len(field.Moves)+windowSize]}
	for digit := digits - 1; digit >= 0; digit-- {
		five := digit / digitsInByte
		if n.scales[five] == 0 {
			n.scales[five] = uint64(n.count)
		}
		n.weights[five] |= uint64(n.count) / n.scales[five] << (topByte - 8*(digit%digitsInByte))
		n.count *= 3
	}
	return n
}

// at returns the number of the list at an offset in the moves.
func (n *numbering) at(offset int) uint32 {
	window := n.moves[offset : offset+windowSize]
	return uint32(binary.LittleEndian.Uint64(window)*n.weights[0]>>topByte*n.scales[0] +
		binary.LittleEndian.Uint64(window[digitsInByte:])*n.weights[1]>>topByte*n.scales[1] +
		binary.LittleEndian.Uint64(window[2*digitsInByte:])*n.weights[2]>>topByte)
}

// A tally counts lists of up to five moves, by their number.
type tally [256]int32

// tally adds the opponents from one up to another, three to a window.
func (n *numbering) tally(counts *tally, from, to int) {
	k, weights := uint(n.k), n.weights[0]
	offset, end := uint(from)*k, uint(to)*k
	for ; offset+3*k <= end; offset += 3 * k {
		window := n.moves[offset : offset+windowSize]
		counts[binary.LittleEndian.Uint64(window)*weights>>topByte]++
		counts[binary.LittleEndian.Uint64(window[k:k+wordSize])*weights>>topByte]++
		counts[binary.LittleEndian.Uint64(window[2*k:2*k+wordSize])*weights>>topByte]++
	}
	for ; offset < end; offset += k {
		counts[n.at(int(offset))]++
	}
}
