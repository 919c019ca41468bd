package show

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"ringside/solvers/internal/scan"
	"ringside/solvers/text"
)

// contextWidth is the number of characters shown on each side of a caret.
const contextWidth = 32

// Caret shows the line of a place in a text, with a mark under its column.
func Caret(source []byte, place text.Place) string {
	from, to := place.Offset, place.Offset
	for range min(place.Column-1, contextWidth) {
		_, size := utf8.DecodeLastRune(source[:from])
		from -= size
	}
	atLineEnd := func() bool { return to == len(source) || scan.LineEnd(source[to:]) > 0 }
	for count := 0; count < contextWidth && !atLineEnd(); count++ {
		_, size := utf8.DecodeRune(source[to:])
		to += size
	}

	before, after := Escape(string(source[from:place.Offset])), Escape(string(source[place.Offset:to]))
	if place.Column-1 > contextWidth {
		before = "…" + before
	}
	if !atLineEnd() {
		after += "…"
	}
	number := strconv.Itoa(place.Line)
	return fmt.Sprintf("  %s | %s%s\n  %*s | %s^\n",
		number, before, after, len(number), "", strings.Repeat(" ", uniseg.StringWidth(before)))
}
