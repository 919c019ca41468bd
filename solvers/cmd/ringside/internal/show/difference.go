package show

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Difference shows an answer and an output in full if both are short, and otherwise each around
// their first difference.
func Difference(answer, output []byte) (expected, found string) {
	if Fits(answer) && Fits(output) {
		return Head(answer), Head(output)
	}
	inAnswer, inOutput := firstDifference(answer, output)
	return around(answer, inAnswer), around(output, inOutput)
}

// firstDifference passes over blanks, as the check does. Where both texts have
// several lines, a line that ends too soon or too late differs there.
func firstDifference(a, b []byte) (i, j int) {
	hasLines := func(text []byte) bool { return bytes.Contains(bytes.TrimSpace(text), []byte("\n")) }
	byLine := hasLines(a) && hasLines(b)
	// skip returns the next letter's offset, and that of the first line end before it, or -1.
	skip := func(text []byte, at int) (next, lineEnd int) {
		next = len(text) - len(bytes.TrimLeft(text[at:], " \t\v\f\r\n"))
		if end := bytes.IndexAny(text[at:next], "\r\n"); end >= 0 && at > 0 {
			return next, at + end
		}
		return next, -1
	}
	for {
		nextI, endA := skip(a, i)
		nextJ, endB := skip(b, j)
		switch {
		case byLine && endA >= 0 && endB < 0 && nextJ < len(b):
			return endA, nextJ
		case byLine && endB >= 0 && endA < 0:
			return nextI, endB
		case nextI == len(a) || nextJ == len(b) || a[nextI] != b[nextJ]:
			return min(nextI, len(bytes.TrimRight(a, "\r\n"))), min(nextJ, len(bytes.TrimRight(b, "\r\n")))
		}
		i, j = nextI+1, nextJ+1
	}
}

// around numbers the lines near an offset, cuts them to the same columns, and marks the offset.
func around(text []byte, offset int) string {
	if len(text) == 0 {
		return ""
	}
	const linesBeside, columnsBeside = 2, 36
	lines := bytes.Split(bytes.TrimSuffix(text, []byte("\n")), []byte("\n"))
	marked := bytes.Count(text[:offset], []byte("\n"))
	column := utf8.RuneCount(text[bytes.LastIndexByte(text[:offset], '\n')+1 : offset])
	first, last := max(0, marked-linesBeside), min(len(lines)-1, marked+linesBeside)
	skipped, width := max(0, column-columnsBeside), len(fmt.Sprint(last+1))

	var out strings.Builder
	for number := first; number <= last; number++ {
		line := bytes.TrimRight(lines[number], "\r")
		rest, lead := line[len(firstRunes(line, skipped)):], ""
		if skipped > 0 {
			lead = "…"
		}
		piece := firstRunes(rest, 2*columnsBeside)
		fmt.Fprintf(&out, "  %*d | %s%s", width, number+1, lead, Escape(string(piece)))
		if len(piece) < len(rest) {
			out.WriteString("…")
		}
		out.WriteString("\n")
		if number == marked {
			indent := uniseg.StringWidth(lead + Escape(string(firstRunes(rest, column-skipped))))
			fmt.Fprintf(&out, "  %*s | %*s^ column %d\n", width, "", indent, "", column+1)
		}
	}
	if first > 0 || last < len(lines)-1 {
		fmt.Fprintf(&out, "  (%d lines in all)\n", len(lines))
	}
	return out.String()
}
