// Package listing tells comments and keywords from the rest of a lesson's source.
// It is made for those listings, which have no block comments and no comment
// marks in strings; the code editor's parsers are a hundred times its size.
package listing

import "strings"

// Span is a piece of a line. Its Kind is "comment", "keyword" or "".
type Span struct{ Text, Kind string }

const keywords = " and auto bool break char class const continue def elif else for from func if import in int int64" +
	" long namespace not or range return struct type using var void while "

// Spans cuts a line of a source with the given extension into pieces.
func Spans(line, extension string) (spans []Span) {
	mark := "//"
	if extension == ".py" {
		mark = "#"
	}
	code, comment, hasComment := strings.Cut(line, mark)
	isLetter := func(c byte) bool { return c == '_' || c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' }
	plain := 0 // where the text that is in no span yet starts
	for from, to := 0, 0; from < len(code); from = to + 1 {
		for to = from; to < len(code) && isLetter(code[to]); {
			to++
		}
		if to > from && strings.Contains(keywords, " "+code[from:to]+" ") {
			spans, plain = append(spans, Span{code[plain:from], ""}, Span{code[from:to], "keyword"}), to
		}
	}
	spans = append(spans, Span{code[plain:], ""})
	if hasComment {
		spans = append(spans, Span{mark + comment, "comment"})
	}
	return spans
}
