//go:build js

package page

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/wasm/internal/browser"
)

// The rows of a viewer as markup, and the way back from a click to a byte.

func (v *viewer) render() {
	var rows strings.Builder
	for _, row := range v.window.Rows {
		content, end := splitLineEnd(row.Text)
		from, to := min(max(v.marked.From-row.Offset, 0), len(content)), min(max(v.marked.To-row.Offset, 0), len(content))
		for to < len(content) && !utf8.RuneStart(content[to]) {
			to++
		}
		shown := plain(content)
		// A fault at the end of a line gets an empty mark.
		if from < to || (end != "" && v.marked.From == row.Offset+len(content) && v.marked.To > v.marked.From) {
			shown = plain(content[:from]) + tag("mark", plain(content[from:to])) + plain(content[to:])
		}
		number := ""
		if row.Line > 0 {
			number = strconv.Itoa(row.Line)
		}
		rows.WriteString(string(tag("span", shown+end, "data-line", number)))
	}
	v.rows.Set(rows.String())
	v.showSize()
}

func splitLineEnd(row string) (content string, end markup) {
	for size := min(3, len(row)); size > 0; size-- {
		if cut := len(row) - size; solvers.LineEnd([]byte(row[cut:])) == size {
			return row[:cut], "\n"
		}
	}
	return row, ""
}

func (v *viewer) showSize() {
	size := ""
	if w := v.window; w.Bytes > 0 {
		size = v.words.Text("viewer.size", "lines", w.Lines, "bytes", w.Bytes)
	}
	fill(v.id+"-size", plain(size))
	setAttribute(v.id+"-line", "max", strconv.Itoa(max(1, v.window.Lines)))
	withdraw(v.id+"-seek", v.window.Lines <= 12, v.id)
}

// offsetOf finds the byte under a click. The font gives all characters one width.
func (v *viewer) offsetOf(click event) (offset int, ok bool) {
	x, y := pointOf(click, byID(v.id+"-rows"))
	index := int(y / v.cell.y)
	if y < 0 || index >= len(v.window.Rows) || !v.open {
		return 0, false
	}
	row, column := v.window.Rows[index], int(x/v.cell.x)-v.gutter
	content, _ := splitLineEnd(row.Text)
	for offset = range content {
		if column--; column < 0 {
			break
		}
	}
	return row.Offset + offset, true
}

// pointOf returns where in an element a mouse event happened.
func pointOf(e event, in browser.Element) (x, y float64) {
	box := in.GetBoundingClientRect()
	return e.Get("clientX").Float() - box.Left(), e.Get("clientY").Float() - box.Top()
}
