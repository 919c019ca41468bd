package csource

import (
	"cmp"
	"sort"
	"strings"
)

// A Text is a source with edits applied, as the compiler gets it.
type Text struct {
	Code string
	// Where each token starts and ends in Code, with its edits.
	starts, ends []int
}

// Render applies the edits of dialect and, if toRun is set, those of width and order.
func (s *Source) Render(toRun bool) Text {
	var code strings.Builder
	text, copied := Text{}, 0
	for _, t := range s.Tokens {
		if !toRun {
			t.Width, t.Order = Edit{}, Edit{}
		}
		code.WriteString(s.Code[copied:t.Offset])
		text.starts, copied = append(text.starts, code.Len()), t.End()
		code.WriteString(t.Order.Before + t.Dialect.Before + t.Width.Before)
		code.WriteString(cmp.Or(t.Order.Text, t.Dialect.Text, t.Width.Text, t.Text))
		code.WriteString(t.Width.After + t.Dialect.After + t.Order.After)
		text.ends = append(text.ends, code.Len())
	}
	text.Code = code.String() + s.Code[copied:] + s.Epilogue
	return text
}

// Locate finds a place of the text in its source. The line and the column count from 1, the column
// in bytes. The token is the last that starts at or before the place, or -1.
func (t Text) Locate(s *Source, line, column int) (token, offset int) {
	for range line - 1 {
		offset += strings.IndexByte(t.Code[offset:], '\n') + 1
	}
	offset += column - 1
	token = sort.SearchInts(t.starts, offset+1) - 1
	if token < 0 {
		return token, min(offset, len(s.Code))
	}
	if offset < t.ends[token] {
		return token, s.Tokens[token].Offset
	}
	// What follows a token is copied as it is.
	return token, min(s.Tokens[token].End()+offset-t.ends[token], len(s.Code))
}
