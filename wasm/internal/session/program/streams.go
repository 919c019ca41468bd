package program

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"ringside/solvers/checker"
)

// Excerpt is as much of a stream as a page can show, split at its first difference from another.
type Excerpt struct {
	Before, Different, After string
	// Marked is set if the excerpt has a difference. Different is then empty where something is missing.
	Marked bool
}

// The limits of an excerpt, on each side of the difference.
const excerptBytes, excerptLines = 16 << 10, 400

// ExcerptOf cuts a stream to the part around a difference. If there is none, it
// keeps both ends, since a program's last prints say where it stopped. An ellipsis marks each cut.
func ExcerptOf(stream []byte, difference *checker.Span) Excerpt {
	if difference == nil {
		start := head(stream)
		end := tail(stream[len(start):])
		if len(start)+len(end) < len(stream) {
			return Excerpt{Before: valid(start) + "\n…\n" + valid(end)}
		}
		return Excerpt{Before: valid(stream)}
	}
	from := min(difference.From, len(stream))
	for from > 0 && from < len(stream) && !utf8.RuneStart(stream[from]) {
		from--
	}
	to := from + len(head(stream[from:max(from, min(difference.To, len(stream)))]))
	for to < len(stream) && to > from && !utf8.RuneStart(stream[to]) {
		to++
	}
	before, after := tail(stream[:from]), head(stream[to:])
	e := Excerpt{Before: valid(before), Different: valid(stream[from:to]), After: valid(after), Marked: true}
	if len(before) < from {
		e.Before = "…" + e.Before
	}
	if to+len(after) < len(stream) {
		e.After += "…"
	}
	return e
}

func head(data []byte) []byte {
	data = data[:min(len(data), excerptBytes)]
	if lines := bytes.SplitAfterN(data, []byte("\n"), excerptLines+1); len(lines) > excerptLines {
		return data[:len(data)-len(lines[excerptLines])]
	}
	return data
}

func tail(data []byte) []byte {
	data = data[max(0, len(data)-excerptBytes):]
	for surplus := bytes.Count(data, []byte("\n")) - excerptLines; surplus > 0; surplus-- {
		_, data, _ = bytes.Cut(data, []byte("\n"))
	}
	return data
}

// valid shows a NUL, which HTML would drop, and any byte that is not UTF-8.
func valid(data []byte) string {
	return strings.ReplaceAll(strings.ToValidUTF8(string(data), "\ufffd"), "\x00", "␀")
}
