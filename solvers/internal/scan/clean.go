package scan

import "bytes"

// Text laid out exactly as a judge writes it is read here in bulk, because a
// call per character is what Go's WebAssembly pays most for. These functions
// accept only what the careful ones would accept without a notice, and leave
// all else, faults included, to them.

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
	codes = make([]byte, rows.Count*rows.Length+1)
	if translate(codes, block, &r.codes) != len(codes)-1 {
		return nil, false
	}
	r.at = end
	return codes[:len(codes)-1], true
}

func repeats(block []byte, c byte, stride int) bool {
	var differs byte
	for i := 0; i < len(block); i += stride {
		differs |= block[i] ^ c
	}
	return differs == 0
}

// translate packs the codes of the letters in block, and returns their count.
// It has no branch: a code is always stored, and kept only if it is a letter's.
func translate(codes, block []byte, table *[256]byte) int {
	count := 0
	keep := func(c byte) {
		code := table[c]
		codes[count] = code
		count += int(^code >> 7)
	}
	for ; len(block) >= 4; block = block[4:] {
		keep(block[0])
		keep(block[1])
		keep(block[2])
		keep(block[3])
	}
	for _, c := range block {
		keep(c)
	}
	return count
}

// appendCleanUpdates reads lines for as long as they are clean.
func (r *Reader) appendCleanUpdates(updates []Update, block Updates) []Update {
	const longestLine = len("\r\n12345678 P\n")
	at := r.at
	for len(updates) < block.Count && at+longestLine <= len(r.source) {
		line := (*[longestLine]byte)(r.source[at:])
		i := 1
		if line[0] == '\r' {
			i = 2
		}
		index, first := 0, i
		for ; i < first+8 && line[i]-'0' <= 9; i++ {
			index = index*10 + int(line[i]-'0')
		}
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
