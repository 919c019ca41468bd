package checker

import (
	"bytes"
	"unicode/utf8"

	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
)

// An output is read where it lies: no copy is made, and every range is one that
// the user sees.

// A cut is a way to part an output into the pieces of the steps.
type cut int

const (
	byWidth cut = iota
	byWord
	byLine      // but for empty ones
	byEveryLine // an empty line is an empty piece
)

type pieces struct {
	text  []byte
	cut   cut
	width int
}

// piecesOf takes pieces that belong on lines of their own by line, so that one of
// the wrong length does not put all later ones out of step.
func piecesOf(output []byte, layout problem.Layout) pieces {
	p := pieces{output, byWidth, layout.OutputWidth}
	if !layout.Lines {
		return p
	}
	p.cut = byLine
	line, _, _ := p.next(0)
	if layout.Steps <= 1 || skipBlanks(output, line.To) < len(output) {
		return p
	}
	// They are run together on one line.
	word, _, _ := pieces{text: output, cut: byWord}.next(0)
	if word != line && p.letters(word) == p.width {
		p.cut = byWord
	} else if p.letters(line)%p.width == 0 {
		p.cut = byWidth
	}
	return p
}

// next returns the piece that follows an offset, and where to go on from.
// A piece has no blanks at its ends.
func (p pieces) next(at int) (piece Span, after int, found bool) {
	piece, count := Span{at, at}, 0
	for text := p.text; at < len(text) && (p.cut != byWidth || count < p.width); {
		size := 1
		if c := text[at]; c <= ' ' || c >= utf8.RuneSelf {
			var blank bool
			size, blank = characterAt(text[at:])
			if blank {
				end := lineEnd(text[at:])
				at += max(size, end)
				parts := (end > 0 && p.cut != byWidth) || (p.cut == byWord && c <= ' ')
				if parts && (count > 0 || p.cut == byEveryLine) {
					return piece, at, true
				}
				continue
			}
		}
		if count == 0 {
			piece.From = at
		}
		at, count = at+size, count+1
		piece.To = at
	}
	return piece, at, count > 0
}

func (p pieces) letters(piece Span) (count int) {
	for at := piece.From; at < piece.To; {
		size, blank := characterAt(p.text[at:])
		if !blank {
			count++
		}
		at += size
	}
	return count
}

func characterAt(text []byte) (size int, blank bool) {
	if c := text[0]; c == '\n' || (c >= ' ' && c < utf8.RuneSelf) {
		return 1, c <= ' '
	}
	c, size := utf8.DecodeRune(text)
	return size, scan.IsBlank(c)
}

func lineEnd(text []byte) int {
	const doubled = "\r\r\n" // from a program that writes "\r\n" in text mode on Windows
	switch {
	case len(text) > 0 && text[0] == '\n':
		return 1
	case bytes.HasPrefix(text, []byte(doubled)):
		return len(doubled)
	}
	return scan.LineEnd(text)
}

func skipBlanks(text []byte, at int) int {
	for at < len(text) {
		size, blank := characterAt(text[at:])
		if !blank {
			break
		}
		at += size
	}
	return at
}

// sameLetters reports whether a text is the right one but for blanks.
func sameLetters(text, right []byte) bool {
	at := 0
	for _, c := range right {
		if c == '\n' {
			continue
		}
		if at == len(text) || text[at] != c {
			at = skipBlanks(text, at)
			if at == len(text) || text[at] != c {
				return false
			}
		}
		at++
	}
	return skipBlanks(text, at) == len(text)
}
