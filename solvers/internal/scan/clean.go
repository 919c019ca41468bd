package scan

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// Text in exactly the judge's format is read here in bulk, because a call for each character is
// slow in Go's WebAssembly. These functions accept only what the general reader would accept
// without a notice, and leave everything else to it, faults included.

// cleanLineEnd returns the line end at the cursor, or nil.
func (r *Reader) cleanLineEnd() []byte {
	for _, end := range [][]byte{[]byte("\n"), []byte("\r\n")} {
		if bytes.HasPrefix(r.source[r.at:], end) {
			return end
		}
	}
	return nil
}

// cleanRows checks that line ends stand at the right distances and that all
// else is a letter.
func (r *Reader) cleanRows(rows Rows) (codes []byte, ok bool) {
	lineEnd := r.cleanLineEnd()
	stride := len(lineEnd) + rows.Length
	end := r.at + rows.Count*stride
	if lineEnd == nil || end > len(r.source) || (end < len(r.source) && LineEnd(r.source[end:]) == 0) {
		return nil, false
	}
	block := r.source[r.at:end]
	for i, c := range lineEnd {
		if !repeats(block[i:], c, stride) {
			return nil, false
		}
	}
	translate := translateRows
	if rows.Length < wordSize {
		translate = translateColumns
	}
	const spare = 4 * wordSize // lets a solver read words at the last row too, without a copy
	codes = make([]byte, rows.Count*rows.Length, rows.Count*rows.Length+spare)
	translate(codes, block[len(lineEnd):], rows.Length, stride, &r.codes)
	if !allLetters(codes) {
		return nil, false
	}
	r.at = end
	return codes, true
}

// A word is eight bytes, the first of them lowest. A byte times everyByte fills one.
const wordSize, everyByte = 8, 0x0101010101010101

func wordAt(text []byte, at int) uint64 { return binary.LittleEndian.Uint64(text[at : at+wordSize]) }

// The loops below are unrolled, because jumps are slow there too.

func repeats(block []byte, c byte, stride int) bool {
	var differs byte
	i := 0
	for ; i+3*stride < len(block); i += 4 * stride {
		differs |= (block[i] ^ c) | (block[i+stride] ^ c) | (block[i+2*stride] ^ c) | (block[i+3*stride] ^ c)
	}
	for ; i < len(block); i += stride {
		differs |= block[i] ^ c
	}
	return differs == 0
}

// translateRows looks up rows of at least a word, which start a stride apart in
// text. A row's last word may overlap the one before it.
func translateRows(codes, text []byte, length, stride int, table *[256]byte) {
	for to, from := 0, 0; to < len(codes); to, from = to+length, from+stride {
		for i := 0; i < length; i += wordSize {
			at := min(i, length-wordSize)
			out, in := (*[wordSize]byte)(codes[to+at:to+at+wordSize]), (*[wordSize]byte)(text[from+at:from+at+wordSize])
			out[0], out[1], out[2], out[3] = table[in[0]], table[in[1]], table[in[2]], table[in[3]]
			out[4], out[5], out[6], out[7] = table[in[4]], table[in[5]], table[in[6]], table[in[7]]
		}
	}
}

// translateColumns does the same for short rows. It goes column by column, so that the inner loop
// is the long one.
func translateColumns(codes, text []byte, length, stride int, table *[256]byte) {
	for column := range length {
		to, from := column, column
		for ; to+3*length < len(codes); to, from = to+4*length, from+4*stride {
			codes[to] = table[text[from]]
			codes[to+length] = table[text[from+stride]]
			codes[to+2*length] = table[text[from+2*stride]]
			codes[to+3*length] = table[text[from+3*stride]]
		}
		for ; to < len(codes); to, from = to+length, from+stride {
			codes[to] = table[text[from]]
		}
	}
}

func allLetters(codes []byte) bool {
	var seen uint64
	for ; len(codes) > 4*wordSize; codes = codes[4*wordSize:] {
		seen |= wordAt(codes, 0) | wordAt(codes, wordSize) | wordAt(codes, 2*wordSize) | wordAt(codes, 3*wordSize)
	}
	for _, code := range codes {
		seen |= uint64(code)
	}
	return seen&(notLetter*everyByte) == 0
}

// appendCleanUpdates reads lines for as long as they are clean.
func (r *Reader) appendCleanUpdates(updates []Update, block Updates) []Update {
	const longestLine = len("\r\n12345678 P\n")
	at := r.at
	for len(updates) < block.Count && at+longestLine <= len(r.source) {
		line := (*[longestLine]byte)(r.source[at : at+longestLine])
		first := 1
		if line[0] == '\r' {
			first = 2
		}
		index, digits := leadingNumber(wordAt(line[:], first))
		i := first + digits
		code, next := r.codes[line[i+1]], line[i+2]
		if line[first-1] != '\n' || index < 1 || index > block.Last ||
			line[i] != ' ' || code == notLetter || (next != '\n' && next != '\r') {
			break
		}
		updates = append(updates, Update{Index: int32(index - 1), Letter: code})
		at += i + 2
	}
	r.at = at
	return updates
}

// leadingNumber reads the digits that a word starts with, all at once.
func leadingNumber(word uint64) (value, digits int) {
	word ^= '0' * everyByte // a digit becomes its value, and all else at least 10
	// Adding 6 takes the bytes from 10 to 15 into their high half too.
	digits = bits.TrailingZeros64((word|(word+6*everyByte))&(0xf0*everyByte)) / 8
	word <<= 8 * uint(wordSize-digits) // which drops the rest, and puts zeros in front
	// Neighbours join into numbers of two digits, then four, then eight.
	const everyOtherByte, everyOtherPair = 0x00ff00ff00ff00ff, 0x0000ffff0000ffff
	word = (word*10 + word>>8) & everyOtherByte
	word = (word*100 + word>>16) & everyOtherPair
	return int(uint32(word*10000 + word>>32)), digits
}
