package checker

import (
	"bytes"
	"unicode/utf8"

	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
)

// The output is never copied, so every range refers to the text that the user sees. A piece is the
// part of an output that answers one step.

// A splitMode says how an output is split into pieces.
type splitMode int

const (
	byWidth splitMode = iota
	byWord
	byLine      // empty lines are skipped
	byEveryLine // an empty line is an empty piece
)

type pieces struct {
	text  []byte
	mode  splitMode
	width int
}

// piecesOf chooses how to split an output. If the answer has a line for each step it splits by
// line, so that one piece of the wrong length does not shift all later ones.
func piecesOf(output []byte, layout problem.Layout) pieces {
	p := pieces{output, byWidth, layout.OutputWidth}
	if !layout.Lines {
		return p
	}
	p.mode = byLine
	line, _, _ := p.next(0)
	if layout.Steps <= 1 || skipBlanks(output, line.To) < len(output) {
		return p
	}
	// All the pieces are on one line.
	word, _, _ := pieces{text: output, mode: byWord}.next(0)
	if word != line && p.letters(word) == p.width {
		p.mode = byWord
	} else if p.letters(line)%p.width == 0 {
		p.mode = byWidth
	}
	return p
}

// next returns the piece that follows an offset, and where to go on from.
// A piece has no blanks at its ends.
func (p pieces) next(at int) (piece Span, after int, found bool) {
	piece, count := Span{at, at}, 0
	for text := p.text; at < len(text) && (p.mode != byWidth || count < p.width); {
		size := 1
		if c := text[at]; mayBeBlankOrLong(c) {
			var blank bool
			size, blank = characterAt(text[at:])
			if blank {
				end := lineEnd(text[at:])
				at += max(size, end)
				parts := (end > 0 && p.mode != byWidth) || (p.mode == byWord && c <= ' ')
				if parts && (count > 0 || p.mode == byEveryLine) {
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

// mayBeBlankOrLong is false for a byte that is a visible character by itself, as a stray byte of
// another encoding is. In UTF-8 no longer character starts below 0xC2.
func mayBeBlankOrLong(c byte) bool { return c <= ' ' || c >= 0xc2 }

func characterAt(text []byte) (size int, blank bool) {
	if c := text[0]; c == '\n' || c == ' ' || !mayBeBlankOrLong(c) {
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

// sameLetters reports whether a text equals the right one when white space is ignored.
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
