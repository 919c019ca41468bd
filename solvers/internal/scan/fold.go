package scan

import (
	"strings"
	"unicode/utf8"
)

// tidying is a set of the harmless oddities that a reader has met.
type tidying uint

const (
	oddSpace tidying = 1 << iota
	fullWidth
	oddMinus
	otherCase
	spacedMoves
	oddLayout
	codeFence
	softMinus
	cells
)

var tidyingKeys = []string{
	"tidied.spaces", "tidied.fullWidth", "tidied.minus", "tidied.case",
	"tidied.spacedMoves", "tidied.layout", "tidied.fence", "tidied.softHyphen", "tidied.cells",
}

// Special values that fold and Reader.peek return in place of a character.
const (
	endOfText rune = -1
	invisible rune = -2
)

// fold maps a character to the ASCII that its writer meant. Every line end
// becomes '\n' and every blank ' '. It leaves alone what would change the meaning
// if it were dropped: the Ogham space, which looks like a minus, and the
// right-to-left override, which shows digits in another order than they have.
func fold(c rune) (rune, tidying) {
	switch c {
	case '\r', '\u0085', '\u2028', '\u2029':
		return '\n', 0
	case '\t', '\v', '\f':
		return ' ', 0
	}
	switch {
	case c < utf8.RuneSelf:
		return c, 0
	case c == '\u00a0', c >= '\u2000' && c <= '\u200a', c == '\u202f', c == '\u205f', c == '\u3000':
		return ' ', oddSpace
	case c == softHyphen, c >= '\u200b' && c <= '\u200f', c >= '\u202a' && c <= '\u202d',
		c >= '\u2060' && c <= '\u2069', c == '\ufeff':
		return invisible, oddSpace
	case c >= '！' && c <= '～':
		return c - '！' + '!', fullWidth
	case c >= '\u2010' && c <= '\u2015', c == '\u2212', c == '\ufe58', c == '\ufe63':
		return '-', oddMinus
	}
	return c, 0
}

const softHyphen = '\u00ad'

// unchangedByFold marks the ASCII that foldInData leaves as it is.
var unchangedByFold = func() (table [utf8.RuneSelf]bool) {
	for c := range rune(utf8.RuneSelf) {
		folded, _ := fold(c)
		table[c] = folded == c && !isCellSeparator(c)
	}
	return table
}()

func isCellSeparator(c rune) bool { return c == ',' || c == ';' || c == '"' }

// foldInData is fold for an input, where a spreadsheet's separators are blanks, and
// where some unseen characters mean something beside a number.
func foldInData(c rune, before, after []byte) (rune, tidying) {
	folded, oddity := fold(c)
	if isCellSeparator(folded) {
		return ' ', oddity | cells
	}
	// The others are mathematics' invisible times, separator and plus.
	if c != softHyphen && (c < '\u2062' || c > '\u2064') {
		return folded, oddity
	}
	previous, _ := utf8.DecodeLastRune(before)
	previous, _ = fold(previous)
	next, spaced := nextSeen(after)
	switch {
	case !isDigit(next), isLetter(previous), previous == '-', spaced && isDigit(previous):
	case c == softHyphen:
		return '-', softMinus
	case isDigit(previous):
		return c, 0
	}
	return folded, oddity
}

// nextSeen returns the first character that is neither a space nor invisible, if it is near.
func nextSeen(text []byte) (c rune, spaced bool) {
	for _, c := range string(text[:min(len(text), 16)]) {
		c, _ = fold(c)
		if c != ' ' && c != invisible {
			return c, spaced
		}
		spaced = spaced || c == ' '
	}
	return endOfText, spaced
}

// IsFiller reports whether c is a blank or a spreadsheet's separator.
func IsFiller(c rune) bool {
	folded, _ := fold(c)
	return IsBlank(c) || isCellSeparator(folded)
}

// IsBlank reports whether c is white space of any kind, seen or unseen.
func IsBlank(c rune) bool {
	c, _ = fold(c)
	return c == ' ' || c == '\n' || c == invisible
}

// IsLetter reports whether c reads as a Latin letter.
func IsLetter(c rune) bool {
	c, _ = fold(c)
	return isLetter(c)
}

// InAlphabet reports whether a folded character is in the alphabet, in either case.
func InAlphabet(c rune, alphabet string) bool {
	return isLetter(c) && (strings.ContainsRune(alphabet, c) || strings.ContainsRune(alphabet, c^0x20))
}

// LineEnd returns the length of the line end that text starts with, or 0.
func LineEnd(text []byte) int {
	c, size := utf8.DecodeRune(text)
	if c == '\r' && len(text) > 1 && text[1] == '\n' {
		return 2
	}
	if folded, _ := fold(c); folded == '\n' {
		return size
	}
	return 0
}

func isLetter(c rune) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isBlank(c rune) bool  { return c == ' ' || c == '\n' }
func isDigit(c rune) bool  { return c >= '0' && c <= '9' }
func endsWord(c rune) bool { return c == ' ' || c == '\n' || c == '`' || c == endOfText }
