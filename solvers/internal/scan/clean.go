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
// else is a letter. It takes only alphabets of three letters.
func (r *Reader) cleanRows(rows Rows) (codes []byte, ok bool) {
	lineEnd := r.cleanLineEnd()
	end := r.at + rows.Count*(len(lineEnd)+rows.Length)
	if len(r.alphabet) != 3 || lineEnd == nil || end > len(r.source) || (end < len(r.source) && LineEnd(r.source[end:]) == 0) {
		return nil, false
	}
	const spare = 4 * chunkSize // lets a solver read words beyond the last row, without a copy
	size := rows.Count * rows.Length
	codes = make([]byte, size/chunkSize*chunkSize+chunkSize+spare)
	if !joinRows(codes, r.source[r.at:end], lineEnd, rows.Length) {
		return nil, false
	}
	for i := size; i < len(codes); i++ {
		codes[i] = r.alphabet[0]
	}
	if !encode(codes, r.alphabet) {
		return nil, false
	}
	r.at = end
	return codes[:size], true
}

// A word is eight bytes, the first of them lowest. A byte times everyByte fills one.
const wordSize, everyByte = 8, 0x0101010101010101

func wordAt(text []byte, at int) uint64 { return binary.LittleEndian.Uint64(text[at : at+wordSize]) }

// A chunk is four words, which one bounds check and one turn of a loop cover.
const chunkSize = 4 * wordSize

type chunk = [chunkSize]byte

// joinRows copies rows to letters, and reports whether each came after a line end.
// It may write up to two chunks beyond them.
func joinRows(letters, block, lineEnd []byte, length int) bool {
	stride := len(lineEnd) + length
	row, ok := 0, true
	if 2*stride <= wordSize {
		row, ok = joinTinyRows(letters, block, lineEnd, length)
	} else if length <= chunkSize {
		row, ok = joinShortRows(letters, block, lineEnd, length)
	}
	for ; ok && row*stride < len(block); row++ {
		line := block[row*stride:][:stride]
		ok = line[0] == lineEnd[0] && line[len(lineEnd)-1] == '\n'
		copy(letters[row*length:], line[len(lineEnd):])
	}
	return ok
}

// joinTinyRows takes up to four rows out of each word. It leaves the last few, and returns how many it took.
func joinTinyRows(letters, block, lineEnd []byte, length int) (rows int, ok bool) {
	stride := len(lineEnd) + length
	perWord := wordSize / stride
	var places [4]uint64 // of each row, once the line ends are gone
	var ends, endPlaces, differs uint64
	for row := range perWord {
		places[row] = (1<<(8*length) - 1) << (8 * length * row)
		for i, c := range lineEnd {
			ends |= uint64(c) << (8 * (stride*row + i))
			endPlaces |= 0xff << (8 * (stride*row + i))
		}
	}
	gap, read, written := uint(8*len(lineEnd))%64, perWord*stride, perWord*length
	join := func(word uint64) uint64 {
		differs |= word ^ ends
		word >>= gap
		return word&places[0] | word>>gap&places[1] | word>>gap>>gap&places[2] | word>>gap>>gap>>gap&places[3]
	}
	// With a word more than a chunk, an offset of five bits needs no bounds check.
	const size, offsets = chunkSize + wordSize, chunkSize - 1
	from := 0
	for to := 0; from+size <= len(block); from, to = from+4*read, to+4*written {
		in, out := (*[size]byte)(block[from:from+size]), (*[size]byte)(letters[to:to+size])
		binary.LittleEndian.PutUint64(out[0:], join(wordAt(in[:], 0)))
		binary.LittleEndian.PutUint64(out[written&offsets:], join(wordAt(in[:], read&offsets)))
		binary.LittleEndian.PutUint64(out[2*written&offsets:], join(wordAt(in[:], 2*read&offsets)))
		binary.LittleEndian.PutUint64(out[3*written&offsets:], join(wordAt(in[:], 3*read&offsets)))
	}
	return from / stride, differs&endPlaces == 0
}

// joinShortRows copies a whole chunk for each row, and the next row overwrites the surplus.
// It leaves the last few, and returns how many it took.
func joinShortRows(letters, block, lineEnd []byte, length int) (rows int, ok bool) {
	gap, first := len(lineEnd), lineEnd[0]
	var differs byte
	from := gap
	for to := 0; from+chunkSize <= len(block); from, to = from+gap+length, to+length {
		differs |= (block[from-gap] ^ first) | (block[from-1] ^ '\n')
		in, out := (*chunk)(block[from:from+chunkSize]), (*chunk)(letters[to:to+chunkSize])
		binary.LittleEndian.PutUint64(out[0:], wordAt(in[:], 0))
		binary.LittleEndian.PutUint64(out[8:], wordAt(in[:], 8))
		binary.LittleEndian.PutUint64(out[16:], wordAt(in[:], 16))
		binary.LittleEndian.PutUint64(out[24:], wordAt(in[:], 24))
	}
	return from / (gap + length), differs == 0
}

// encode replaces whole chunks of letters by their indexes in an alphabet of three,
// and reports whether they all were in it.
func encode(letters []byte, alphabet string) bool {
	first, second, third := uint64(alphabet[0])*everyByte, uint64(alphabet[1])*everyByte, uint64(alphabet[2])*everyByte
	var strays uint64 // has a byte's high bit set once anything else was seen
	codes := func(word uint64) uint64 {
		// Adding 127 to an ASCII byte sets its high bit, unless the byte is 0.
		const carry = 127 * everyByte
		notSecond, notThird := (word^second)+carry, (word^third)+carry
		strays |= word | ((word^first)+carry)&notSecond&notThird
		return ^notSecond>>7&everyByte | ^notThird>>6&(2*everyByte)
	}
	for at := 0; at+chunkSize <= len(letters); at += chunkSize {
		c := (*chunk)(letters[at : at+chunkSize])
		binary.LittleEndian.PutUint64(c[0:], codes(wordAt(c[:], 0)))
		binary.LittleEndian.PutUint64(c[8:], codes(wordAt(c[:], 8)))
		binary.LittleEndian.PutUint64(c[16:], codes(wordAt(c[:], 16)))
		binary.LittleEndian.PutUint64(c[24:], codes(wordAt(c[:], 24)))
	}
	return strays&(128*everyByte) == 0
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
