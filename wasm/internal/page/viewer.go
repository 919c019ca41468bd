//go:build js

package page

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// viewer shows a document of any size by holding only the rows near those in
// sight. Its elements are id (which scrolls), id-space, id-rows, id-size and
// id-line.
type viewer struct {
	*page
	id  string
	doc engine.Doc

	open    bool
	columns int
	window  engine.Window
	marked  engine.Range
}

const (
	rowHeight    = 20 // --row in the style sheet
	gutterDigits = 9  // --gutter, in characters
	// Browsers cap an element's height, so a longer text scrolls faster.
	tallestSpace = 8_000_000
	// A document of up to this many rows is in the page whole, to be selected.
	wholeRows = 250
	nearRows  = 40
)

func newViewer(p *page, id string, doc engine.Doc, clicked func(offset int)) *viewer {
	v := &viewer{page: p, id: id, doc: doc}
	on(id, "scroll", func(event) { v.follow() })
	on(id+"-line", "change", func(event) {
		if line, ok := numberIn(id + "-line"); ok {
			v.load(engine.RowsRequest{Line: max(1, line)}, true)
		}
	})
	on(id+"-rows", "click", func(e event) {
		if offset, ok := v.offsetOf(e); ok && !browser.HasSelection() {
			clicked(offset)
		}
	})
	browser.OnResize(byID(id), func() {
		if v.open && len(v.window.Rows) > 0 && measure(id, "clientWidth") > 0 && v.fitColumns() {
			top := min(max(int(v.topRow())-v.window.First, 0), len(v.window.Rows)-1)
			v.load(engine.RowsRequest{Offset: v.window.Rows[top].Offset}, true)
		}
	})
	p.retell = append(p.retell, v.showSize)
	return v
}

// show starts on a new document, and calls done, if not nil, once it is in sight.
func (v *viewer) show(done func()) {
	v.open, v.window, v.marked = true, engine.Window{}, engine.Range{}
	v.fitColumns()
	v.request(v.id+"-show", engine.RowsRequest{}, true, done)
}

// close stops the viewer but leaves its rows in place.
func (v *viewer) close() {
	v.open = false
	v.engine.forget(v.id)
	v.engine.forget(v.id + "-show")
}

func (v *viewer) blank() {
	v.close()
	v.window = engine.Window{}
	v.render()
}

// charWidth measures the font of inputs and outputs on a hidden ruler.
func charWidth() float64 { return byID("ruler").GetBoundingClientRect().Width() / 100 }

// fitColumns reports whether the count of characters in a row has changed.
func (v *viewer) fitColumns() bool {
	old := v.columns
	if width := measure(v.id, "clientWidth"); width > 0 || old == 0 {
		v.columns = max(10, (int(width/charWidth())-gutterDigits-1)/5*5)
	}
	return v.columns != old
}

func (v *viewer) load(target engine.RowsRequest, scroll bool) {
	if v.open {
		v.request(v.id, target, scroll, nil)
	}
}

func (v *viewer) request(lane string, target engine.RowsRequest, scroll bool, done func()) {
	target.Doc, target.Columns, target.Reach = v.doc, v.columns, nearRows
	if v.window.RowCount <= wholeRows {
		target.Reach = wholeRows
	}
	ask(v.engine, lane, engine.Rows, target, func(w engine.Window) {
		v.window = w
		if v.render(); scroll {
			v.scrollTo(w.Target)
		}
		if v.position(); done != nil {
			done()
		}
	})
}

// rowsPerPixel relates scrolling to rows.
func (v *viewer) rowsPerPixel() float64 {
	height := measure(v.id, "clientHeight")
	if full := float64(v.window.RowCount * rowHeight); full > tallestSpace {
		return (full - height) / (tallestSpace - height) / rowHeight
	}
	return 1.0 / rowHeight
}

func (v *viewer) topRow() float64 { return measure(v.id, "scrollTop") * v.rowsPerPixel() }

func (v *viewer) rowsInSight() float64 { return measure(v.id, "clientHeight") / rowHeight }

// scrollTo brings a row into sight, unless it is there.
func (v *viewer) scrollTo(row int) {
	if top, count := v.topRow(), v.rowsInSight(); float64(row) < top || float64(row+1) > top+count {
		byID(v.id).Set("scrollTop", float64(row-int(count/2))/v.rowsPerPixel())
	}
}

// position puts the rows that the page holds where the scrolling says they are.
func (v *viewer) position() {
	setPixels(v.id+"-rows", "top", measure(v.id, "scrollTop")-(v.topRow()-float64(v.window.First))*rowHeight)
}

func (v *viewer) follow() {
	v.position()
	const margin = 8
	top, w := int(v.topRow()), v.window
	if max(0, top-margin) < w.First || min(w.RowCount, top+int(v.rowsInSight())+margin) > w.First+len(w.Rows) {
		v.load(engine.RowsRequest{Row: top + int(v.rowsInSight()/2)}, false)
	}
}

// mark highlights a stretch of the text and brings its start into sight.
func (v *viewer) mark(r engine.Range) {
	if !v.open || r == v.marked {
		return
	}
	v.marked = r
	for i, row := range v.window.Rows {
		if r.From >= row.Offset && r.From < row.Offset+len(row.Text) {
			v.engine.forget(v.id)
			v.render()
			v.scrollTo(v.window.First + i)
			return
		}
	}
	v.load(engine.RowsRequest{Offset: r.From}, true)
}

func (v *viewer) render() {
	var rows strings.Builder
	for _, row := range v.window.Rows {
		content, end := splitLineEnd(row.Text)
		from, to := min(max(v.marked.From-row.Offset, 0), len(content)), min(max(v.marked.To-row.Offset, 0), len(content))
		for to < len(content) && !utf8.RuneStart(content[to]) {
			to++
		}
		shown := plain(content)
		if from < to {
			shown = plain(content[:from]) + tag("mark", plain(content[from:to])) + plain(content[to:])
		}
		number := ""
		if row.Line > 0 {
			number = strconv.Itoa(row.Line)
		}
		rows.WriteString(string(tag("span", shown+end, "data-line", number)))
	}
	fill(v.id+"-rows", markup(rows.String()))
	setPixels(v.id+"-space", "height", float64(min(v.window.RowCount*rowHeight, tallestSpace)))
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
	byID(v.id+"-line").SetAttribute("max", strconv.Itoa(max(1, v.window.Lines)))
	show(v.id+"-seek", v.window.Lines > 12)
}

// offsetOf finds the byte under a click. The font gives all characters one width.
func (v *viewer) offsetOf(click event) (offset int, ok bool) {
	x, y := pointOf(click, byID(v.id+"-rows"))
	index := int(y / rowHeight)
	if y < 0 || index >= len(v.window.Rows) || !v.open {
		return 0, false
	}
	row, column := v.window.Rows[index], int(x/charWidth())-gutterDigits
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
