//go:build js

package page

import (
	"strconv"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// viewer shows a document of any size by holding only the rows near those in
// sight. Its elements are id (which scrolls), id-space, id-rows, id-size and
// id-line.
type viewer struct {
	*page
	id       string
	doc      engine.Doc
	enlarges bool // a short document gets large letters

	rows   *browser.Children
	open   bool
	window engine.Window
	marked engine.Range

	cell            point // the size of a character
	gutter, columns int   // in characters
}

const (
	// Browsers cap an element's height, so a longer text scrolls faster.
	tallestSpace = 8_000_000
	// A document of up to this many rows is in the page whole, to be selected.
	wholeRows = 250
	nearRows  = 20
	// In characters: seven digits, and a space on each side.
	widestGutter = 9
)

func newViewer(p *page, id string, doc engine.Doc, clicked func(offset int)) *viewer {
	v := &viewer{page: p, id: id, doc: doc, cell: cellOf("ruler"), gutter: widestGutter, rows: browser.ChildrenOf(byID(id + "-rows"))}
	on(id, "scroll", func(event) { v.follow() })
	onNumber(id+"-line", func(line int) { v.seek(engine.RowsRequest{Line: max(1, line)}) })
	on(id+"-rows", "click", func(e event) {
		if offset, ok := v.offsetOf(e); ok && !browser.HasSelection() {
			clicked(offset)
		}
	})
	browser.OnResize(byID(id), func() {
		if !v.open || len(v.window.Rows) == 0 {
			return
		}
		if v.fitColumns() != v.columns && !v.engine.expects(id+"-seek") {
			top := min(max(int(v.topRow())-v.window.First, 0), len(v.window.Rows)-1)
			v.seek(engine.RowsRequest{Offset: v.window.Rows[top].Offset})
		}
	})
	p.retell = append(p.retell, v.showSize)
	return v
}

// show starts on a new document, and calls done once it is in sight.
func (v *viewer) show(done func()) {
	v.close()
	v.open, v.window, v.marked = true, engine.Window{}, engine.Range{}
	v.cell, v.gutter = cellOf("ruler"), widestGutter
	v.request("-show", engine.RowsRequest{}, done)
}

// close stops the viewer but leaves its rows in place.
func (v *viewer) close() {
	v.open = false
	for _, lane := range []string{"-show", "-seek", "-follow"} {
		v.engine.forget(v.id + lane)
	}
}

// blank keeps the viewer's height, so that nothing below it jumps.
func (v *viewer) blank() {
	v.close()
	v.window = engine.Window{}
	setPixels(v.id+"-space", "height", measure(v.id, "clientHeight"))
	v.render()
}

// cellOf measures one character on a hidden ruler.
func cellOf(ruler string) point {
	box := byID(ruler).GetBoundingClientRect()
	return point{box.Width() / 100, box.Height()}
}

// fitLetters chooses the letters and the gutter that suit a document.
func (v *viewer) fitLetters(w engine.Window) {
	short := v.enlarges && w.Lines <= 6 && w.Bytes <= 21*w.Lines
	if v.cell = cellOf("ruler"); short {
		v.cell = cellOf("large-ruler")
	}
	// Another gutter means other rows, which take a while to find in a long text.
	if v.gutter = widestGutter; w.Bytes < 20_000 {
		v.gutter = len(strconv.Itoa(w.Lines)) + 2
	}
	toggleAttribute(v.id, "data-short", short)
	setPixels(v.id, "--gutter", float64(v.gutter)*v.cell.x)
}

// fitColumns returns how many characters a row has room for.
func (v *viewer) fitColumns() int {
	return max(10, (int(measure(v.id, "clientWidth")/v.cell.x)-v.gutter-1)/5*5)
}

// seek brings a row into sight.
func (v *viewer) seek(target engine.RowsRequest) {
	if v.open {
		v.request("-seek", target, func() {})
	}
}

func (v *viewer) request(lane string, target engine.RowsRequest, done func()) {
	target.Doc, target.Columns, target.Reach, target.Whole = v.doc, v.fitColumns(), nearRows, wholeRows
	ask(v.engine, v.id+lane, engine.Rows, target, func(w engine.Window) {
		// The gutter follows the document, so only now is the room known.
		v.fitLetters(w)
		room, wraps := v.fitColumns(), w.RowCount > w.Lines
		if room < target.Columns || (room > target.Columns && wraps) {
			v.request(lane, target, done)
			return
		}
		v.window, v.columns = w, room
		setPixels(v.id+"-space", "height", min(float64(w.RowCount)*v.cell.y, tallestSpace))
		if v.render(); lane != "-follow" {
			v.scrollTo(w.Target)
		}
		v.follow()
		done()
	})
}

// rowsPerPixel relates scrolling to rows.
func (v *viewer) rowsPerPixel() float64 {
	height := measure(v.id, "clientHeight")
	if full := float64(v.window.RowCount) * v.cell.y; full > tallestSpace {
		return (full - height) / (tallestSpace - height) / v.cell.y
	}
	return 1 / v.cell.y
}

func (v *viewer) topRow() float64 { return measure(v.id, "scrollTop") * v.rowsPerPixel() }

func (v *viewer) rowsInSight() float64 { return measure(v.id, "clientHeight") / v.cell.y }

// scrollTo brings a row into sight, unless it is there.
func (v *viewer) scrollTo(row int) {
	if top, count := v.topRow(), v.rowsInSight(); float64(row) < top || float64(row+1) > top+count {
		byID(v.id).Set("scrollTop", float64(row-int(count/2))/v.rowsPerPixel())
	}
}

// follow puts the rows that the page holds where the scrolling says they are,
// and asks for those that it lacks.
func (v *viewer) follow() {
	top, w := v.topRow(), v.window
	setPixels(v.id+"-rows", "top", measure(v.id, "scrollTop")-(top-float64(w.First))*v.cell.y)
	const margin = 8
	first, last := max(0, int(top)-margin), min(w.RowCount, int(top+v.rowsInSight())+margin)
	if v.open && (first < w.First || last > w.First+len(w.Rows)) {
		v.request("-follow", engine.RowsRequest{Row: (first + last) / 2}, func() {})
	}
}

// mark is goTo, except that it leaves the user where they have scrolled to for
// as long as the stretch is the same.
func (v *viewer) mark(r engine.Range) {
	if r != v.marked {
		v.goTo(r)
	}
}

// goTo highlights a stretch of the text and brings its start into sight.
func (v *viewer) goTo(r engine.Range) {
	if !v.open {
		return
	}
	v.marked = r
	for i, row := range v.window.Rows {
		if r.From >= row.Offset && r.From < row.Offset+len(row.Text) {
			v.engine.forget(v.id + "-seek")
			v.scrollTo(v.window.First + i) // first, while measuring costs no layout
			v.render()
			return
		}
	}
	v.seek(engine.RowsRequest{Offset: r.From})
}
