package ui

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/largetext"
)

// The rows of a viewer as markup, and the way back from the mouse to a row.

// place puts the rows that the page holds where the scrolling says they are,
// and first takes others if it is about to run out.
func (v *Viewer) place() {
	const margin = 4
	first, end := max(0, int(v.top)-margin), min(v.rowCount(), int(v.top+v.rowsInSight())+margin)
	if len(v.held) == 0 || first < v.held[0].Number || end > v.held[0].Number+len(v.held) {
		first, end = (first+end)/2-nearRows, min(v.rowCount(), (first+end)/2+nearRows)
		if v.rowCount() <= wholeRows {
			first, end = 0, v.rowCount()
		}
		v.held, v.outdated = v.grid.Rows(first, end), true
	}
	if v.outdated {
		v.render()
	}
	(v.node + "-rows").SetPixels("top", v.scrolledTo-(v.top-float64(v.held[0].Number))*v.cell.height)
}

func (v *Viewer) render() {
	var rows strings.Builder
	for _, row := range v.held {
		number := ""
		if !row.Wrapped {
			number = strconv.Itoa(row.Line)
		}
		rows.WriteString(string(Tag("span", v.letters(row), "data-line", number)))
	}
	v.rows.Set(rows.String())
	v.outdated = false
}

func (v *Viewer) letters(row largetext.Row) Markup {
	data := v.grid.Text
	holds := func(offset int) bool {
		return offset >= row.From && (offset < row.Next || offset == len(data) && row.To == offset)
	}
	piece := func(from, to int) Markup {
		if at := min(v.caret, row.To); holds(v.caret) && from <= at && (at < to || to == row.To && from < to) {
			return flagged(data, v.flags, from, at) + caret + flagged(data, v.flags, at, to)
		}
		return flagged(data, v.flags, from, to)
	}
	from, to := min(max(v.mark.From, row.From), row.To), min(max(v.mark.To, row.From), row.To)
	for to < row.To && !utf8.RuneStart(data[to]) {
		to++
	}
	content := piece(row.From, row.To)
	// An empty mark shows a place: a line end, or where something is missing.
	if from < to || holds(v.mark.From) || v.mark.From < row.From && v.mark.To > row.From {
		content = piece(row.From, from) + Tag("mark", piece(from, to)) + piece(to, row.To)
	}
	if row.From == row.To && holds(v.caret) {
		content = caret + content
	}
	if holds(row.To) && v.flags.Has(row.To) {
		content += flaggedGap
	}
	if row.To < row.Next {
		content += "\n"
	}
	return content
}

const (
	caret      Markup = `<span class="caret"></span>`
	flaggedGap Markup = `<u></u>`
)

// flagged underlines the flagged bytes of a stretch that has no line end.
func flagged(data []byte, flags largetext.Flags, from, to int) Markup {
	var content strings.Builder
	for from < to {
		end := flags.RunEnd(from, to)
		letters := Plain(string(data[from:end]))
		if flags.Has(from) {
			letters = Tag("u", letters)
		}
		content.WriteString(string(letters))
		from = end
	}
	return Markup(content.String())
}

// placeOf finds the nearest row to the mouse, and how many characters into it
// that is. The font gives all characters one width.
func (v *Viewer) placeOf(e browser.Event) (row largetext.Row, column float64) {
	x, y := (v.node + "-rows").PointOf(e)
	number := int(math.Floor(y / v.cell.height))
	if len(v.held) > 0 {
		number += v.held[0].Number
	}
	return v.grid.Row(number), max(0, x/v.cell.width-float64(v.gutter))
}

// letterAt returns the offset of the nearest letter to the mouse.
func (v *Viewer) letterAt(e browser.Event) int {
	row, column := v.placeOf(e)
	return v.grid.Offset(row, min(int(column), v.grid.Column(row, row.To)-1))
}
