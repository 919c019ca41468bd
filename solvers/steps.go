package solvers

import (
	"encoding/binary"
	"math/bits"
	"sort"
	"unicode/utf8"

	"ringside/solvers/internal/scan"
)

// Steps are tied to the text by counting letters, which holds however the input
// is laid out and costs the parser nothing.

const letterBlock = 4096

// StepRange returns the bytes of the text that a step reads. It needs a Case.
func (in *Input) StepRange(step int) (from, to int) {
	layout := in.Case.Layout()
	last := layout.InputLead + step*layout.InputWidth
	if last == 0 {
		return 0, 0
	}
	from = in.body
	if step > 0 {
		from = in.afterLetters(last - layout.InputWidth)
	}
	for {
		c, size := utf8.DecodeRune(in.Text[from:])
		if !scan.IsFiller(c) {
			return from, in.afterLetters(last)
		}
		from += size
	}
}

// StepAt returns the step that reads the byte at offset. Blanks go with the
// step before them. It needs a Case.
func (in *Input) StepAt(offset int) int {
	return sort.Search(in.Case.Layout().Steps, func(step int) bool {
		next, _ := in.StepRange(step + 1)
		return next > offset
	})
}

// afterLetters returns the offset that follows the first count letters.
func (in *Input) afterLetters(count int) int {
	if in.letters == nil {
		in.letters = []int{in.body}
	}
	for len(in.letters) <= count/letterBlock {
		in.letters = append(in.letters, in.skipLetters(in.letters[len(in.letters)-1], letterBlock))
	}
	return in.skipLetters(in.letters[count/letterBlock], count%letterBlock)
}

func (in *Input) skipLetters(at, count int) int {
	for source := in.Text; count > 0 && at < len(source); {
		at, count = skipASCIILetters(source, at, count)
		if at == len(source) {
			break
		}
		if c := source[at]; c < utf8.RuneSelf {
			// Past the header, the only ASCII above '@' in a good input is its letters.
			at, count = at+1, count-int(c>>6)
			continue
		}
		c, size := utf8.DecodeRune(source[at:])
		at += size
		if scan.IsLetter(c) {
			count--
		}
	}
	return at
}

// skipASCIILetters passes sixteen bytes at a time, and leaves at least one letter to skip.
// The masks are the two high bits of each byte.
func skipASCIILetters(source []byte, at, count int) (next, left int) {
	const stride, notASCII, letters = 16, 0x8080808080808080, 0x4040404040404040
	for ; count > stride && at+stride <= len(source); at += stride {
		a, b := binary.LittleEndian.Uint64(source[at:at+8]), binary.LittleEndian.Uint64(source[at+8:at+stride])
		if (a|b)&notASCII != 0 {
			break
		}
		count -= bits.OnesCount64(a&letters | b&letters>>1)
	}
	return at, count
}
