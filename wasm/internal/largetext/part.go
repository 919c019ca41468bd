package largetext

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"ringside/solvers"
)

// Part is a stretch of a text as a textarea holds it: every line end is "\n",
// and a place is an index in UTF-16 units. An edit made there is carried back
// to the text, whose other bytes stay as they are.
type Part struct {
	Range
	Value string
	text  []byte
}

// PartOf takes a stretch that splits no character and no line end.
func PartOf(text []byte, stretch Range) Part {
	p := Part{Range: stretch, text: text}
	var value strings.Builder
	p.walk(func(c rune, _, _ int) bool {
		value.WriteRune(c)
		return true
	})
	p.Value = value.String()
	return p
}

// Around returns the part that holds the rows near an offset.
func (g *Grid) Around(offset int) Part {
	const reach = 3
	number := g.RowAt(offset).Number
	return PartOf(g.Text, Range{g.Row(number - reach).From, g.Row(number + reach).Next})
}

// walk visits characters for as long as visit asks for more, and returns where it stopped.
func (p Part) walk(visit func(c rune, offset, index int) bool) (offset, index int) {
	for offset = p.From; offset < p.To; {
		c, size := rune(p.text[offset]), 1
		if c < ' ' || c >= utf8.RuneSelf {
			c, size = utf8.DecodeRune(p.text[offset:])
			if end := solvers.LineEnd(p.text[offset:]); end > 0 {
				c, size = '\n', end
			}
		}
		if !visit(c, offset, index) {
			break
		}
		offset, index = offset+size, index+utf16.RuneLen(c)
	}
	return offset, index
}

// Index returns the place in the value of an offset, or of the nearest in the part.
func (p Part) Index(offset int) int {
	_, index := p.walk(func(_ rune, at, _ int) bool { return at < offset })
	return index
}

// Offset is the reverse of Index.
func (p Part) Offset(index int) int {
	offset, _ := p.walk(func(_ rune, _, at int) bool { return at < index })
	return offset
}

// Edit returns the change that turns the part's value into another. The indexes
// that were selected before it and the caret's after it tell which of several
// equal letters was meant.
func (p Part) Edit(value string, selected Range, caret int) (replaced Range, inserted []byte) {
	old, now := utf16.Encode([]rune(p.Value)), utf16.Encode([]rune(value))
	tail := 0
	for tail < min(len(old)-selected.To, len(now)-caret) && old[len(old)-1-tail] == now[len(now)-1-tail] {
		tail++
	}
	head := 0
	for head < min(selected.From, len(old)-tail, len(now)-tail) && old[head] == now[head] {
		head++
	}
	// Two characters may share half of a surrogate pair.
	const halfMask, firstHalf, secondHalf = 0xfc00, 0xd800, 0xdc00
	if head > 0 && old[head-1]&halfMask == firstHalf {
		head--
	}
	if tail > 0 && old[len(old)-tail]&halfMask == secondHalf {
		tail--
	}
	return Range{p.Offset(head), p.Offset(len(old) - tail)}, []byte(string(utf16.Decode(now[head : len(now)-tail])))
}

// In returns the same part of a text that has been changed inside it.
func (p Part) In(changed []byte) Part {
	return PartOf(changed, Range{p.From, p.To + len(changed) - len(p.text)})
}
