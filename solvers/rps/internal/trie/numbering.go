package trie

import "slices"

// A numbering reads the start of each list as a number in base 3.
type numbering struct {
	count int    // of the numbers
	k     int    // from one list to the next
	moves []Move // the field's, and room for a window at any of them
	fives [3]five
}

// A five reads up to five digits. They fit a byte, so if a word of moves is multiplied by their
// weights in reverse order, its top byte is their number, and no byte carries into the next.
type five struct {
	weights uint64
	span    uint32 // 3 to the power of the count of digits
}

const (
	digitsInByte = 5
	mostDigits   = 3 * digitsInByte
	topByte      = 56
)

// appendTo returns a number with the digits at the start of a word added to its end.
func (f five) appendTo(number uint32, moves uint64) uint32 {
	return number*f.span + uint32(moves*f.weights>>topByte)
}

// newNumbering copies nothing if the moves come from the reader, which leaves room.
func newNumbering(field *Input, digits int) numbering {
	n := numbering{count: 1, k: field.K, fives: [3]five{{span: 1}, {span: 1}, {span: 1}}}
	n.moves = slices.Grow(field.Moves, windowSize)[:len(field.Moves)+windowSize]
	for digit := digits - 1; digit >= 0; digit-- {
		f := &n.fives[digit/digitsInByte]
		f.weights |= uint64(f.span) << (topByte - 8*(digit%digitsInByte))
		f.span, n.count = 3*f.span, 3*n.count
	}
	return n
}

// A window has a word at each of 64 offsets, which is room for four short lists. Only making one checks bounds.
type window [windowSize]byte

const windowSize = 64 + wordSize

func windowAt(text []byte, offset int) *window { return (*window)(text[offset : offset+windowSize]) }

func (w *window) from(offset int) []byte { return w[offset&63:][:wordSize] }
func (w *window) word(offset int) uint64 { return wordOf(w[offset&63:]) }

// at returns the number of the list at an offset in the moves.
func (n *numbering) at(offset int) uint32 {
	w := windowAt(n.moves, offset)
	number := n.fives[0].appendTo(0, w.word(0))
	number = n.fives[1].appendTo(number, w.word(digitsInByte))
	return n.fives[2].appendTo(number, w.word(2*digitsInByte))
}

// A tally counts lists of up to five moves, by their number.
type tally [256]int32

// tally adds the opponents from one up to another, eight to a window.
func (n *numbering) tally(counts *tally, from, to int) {
	k, weights := n.k, n.fives[0].weights
	offset, end := from*k, to*k
	for ; offset+8*k <= end; offset += 8 * k {
		w := windowAt(n.moves, offset)
		counts[w.word(0)*weights>>topByte]++
		counts[w.word(k)*weights>>topByte]++
		counts[w.word(2*k)*weights>>topByte]++
		counts[w.word(3*k)*weights>>topByte]++
		counts[w.word(4*k)*weights>>topByte]++
		counts[w.word(5*k)*weights>>topByte]++
		counts[w.word(6*k)*weights>>topByte]++
		counts[w.word(7*k)*weights>>topByte]++
	}
	for ; offset < end; offset += k {
		counts[wordOf(n.moves[offset:])*weights>>topByte]++
	}
}
