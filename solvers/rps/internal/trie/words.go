package trie

// Long lists are compared and spelt a word at a time: eight moves, the first in its lowest byte.

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

const wordSize = 8

func wordOf(moves []byte) uint64 { return binary.LittleEndian.Uint64(moves) }

// lettersOf spells a word. R is two letters after P, and S three: one more than the
// move, unless that is 0.
func lettersOf(moves uint64) uint64 {
	const everyByte = 0x0101010101010101
	return 'P'*everyByte + moves + (moves|moves>>1)&everyByte
}

// spell writes moves as letters.
func spell(letters []byte, moves []Move) {
	i := 0
	for ; i+wordSize <= len(moves); i += wordSize {
		binary.LittleEndian.PutUint64(letters[i:i+wordSize], lettersOf(wordOf(moves[i:i+wordSize])))
	}
	for ; i < len(moves); i++ {
		letters[i] = Letters[moves[i]]
	}
}

// fillWithPaper writes P all over.
func fillWithPaper(letters []byte) {
	for len(letters) > 0 {
		letters = letters[copy(letters, papers):]
	}
}

var papers = strings.Repeat(Letters[Paper:Paper+1], 1024)

// packed returns a word's moves in two bits each, the first lowest.
func packed(moves uint64) uint32 {
	moves = (moves | moves>>6) & 0x000f000f000f000f
	moves = (moves | moves>>12) & 0x000000ff000000ff
	return uint32(uint16(moves | moves>>24))
}

// SharedRounds counts the rounds in which two lists agree before they differ.
func SharedRounds(a, b []byte) (shared int) {
	for ; shared+wordSize <= len(a); shared += wordSize {
		if differs := wordOf(a[shared:shared+wordSize]) ^ wordOf(b[shared:shared+wordSize]); differs != 0 {
			return shared + bits.TrailingZeros64(differs)/8
		}
	}
	for shared < len(a) && a[shared] == b[shared] {
		shared++
	}
	return shared
}
