package scan

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers/text"
)

// Locate finds the line and column of a byte offset. It reads all the text
// before it, which spares the reader from counting lines on the way.
func Locate(source []byte, offset int) text.Place {
	position := text.Place{Offset: offset, Line: 1, Column: 1}
	for at := 0; at < offset; {
		if c := source[at]; c >= ' ' && c < utf8.RuneSelf {
			at, position.Column = at+1, position.Column+1
		} else if size := LineEnd(source[at:]); size > 0 {
			at, position.Line, position.Column = at+size, position.Line+1, 1
		} else {
			_, size = utf8.DecodeRune(source[at:])
			at, position.Column = at+size, position.Column+1
		}
	}
	return position
}

// Quote shortens users' text for a message, and spells out the characters that
// would be unseen or would steer a terminal.
func Quote[Text string | []byte](whole Text) string {
	const longest = 24
	word := []byte(whole[:min(len(whole), utf8.UTFMax*longest+1)])
	var out strings.Builder
	for count := 0; len(word) > 0; count++ {
		if count == longest {
			return out.String() + "…"
		}
		c, size := utf8.DecodeRune(word)
		word = word[size:]
		if strconv.IsPrint(c) {
			out.WriteRune(c)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
		}
	}
	return out.String()
}

// QuoteLetter quotes the first character of text. A Greek or Cyrillic one comes
// with its code, because it may look just like the letter that was expected.
func QuoteLetter[Text string | []byte](whole Text) string {
	text := []byte(whole[:min(len(whole), utf8.UTFMax)])
	c, size := utf8.DecodeRune(text)
	if c >= '\u0370' && c <= '\u052f' {
		return Quote(text[:size]) + " (U+0" + strings.ToUpper(strconv.FormatInt(int64(c), 16)) + ")"
	}
	return Quote(text[:size])
}
