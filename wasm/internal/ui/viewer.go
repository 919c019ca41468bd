package ui

import (
	"math"
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/largetext"
)

// Viewer shows a text of any size by holding only the rows near those in sight.
// Its elements are its node, which scrolls, and those with -space, -rows, -size,
// -seek and -line after its id.
type Viewer struct {
	node Node
	// An editable text has a row after its final line end, and a short one that
	// is not gets large letters.
	editable bool

	grid *largetext.Grid
	cell cell
	// gutter is in characters, and height in pixels.
	gutter int
	height float64
	// top is the first row in sight. A long text has more rows than its scroll
	// bar has places, so that follows this, except when the user moves it.
	top, scrolledTo float64

	rows     *browser.Children
	held     []largetext.Row
	outdated bool // the page has them with another mark
	// mark is highlighted, and caret is drawn unless it is negative.
	mark, asked largetext.Range
	caret       int
	flags       largetext.Flags // underlined
	// seekTimer goes to a far mark once the picture is painted, so that the picture does not wait for it.
	seekTimer *browser.Timer
	// wentToLine is called with the line that the user asked for.
	wentToLine func(largetext.Range)
}

type cell struct{ width, height float64 }

const (
	// Browsers cap an element's height.
	tallestSpace = 8_000_000
	// A text of up to this many rows is in the page whole, to be selected.
	wholeRows = 250
	nearRows  = 12
)

var noMark = largetext.Range{From: -1, To: -1}

// NewViewer returns a viewer of a text that cannot be edited.
func NewViewer(node Node, clicked func(offset int)) *Viewer {
	v := newViewer(node)
	(node + "-rows").On("click", func(e browser.Event) {
		if !browser.HasSelection() {
			clicked(v.letterAt(e))
		}
	})
	return v
}

func newViewer(node Node) *Viewer {
	v := &Viewer{
		node: node, grid: largetext.New(nil, 1), cell: cellOf("ruler"), rows: browser.ChildrenOf((node + "-rows").Element()),
		mark: noMark, caret: -1, wentToLine: func(largetext.Range) {},
	}
	v.seekTimer = browser.NewTimer(func() {
		if r := v.asked; r.From < r.To && r.From < len(v.grid.Text) {
			v.highlight(r, r.From)
		}
	})
	node.On("scroll", func(browser.Event) { v.followBar() })
	node.On("wheel", v.wheel)
	node.On("keydown", v.key)
	(node + "-line").OnNumber(func(line int) {
		letters := v.grid.Line(line)
		v.wentToLine(letters)
		v.highlight(letters, letters.From)
	})
	browser.OnResize(node.Element(), func() {
		if len(v.grid.Text) > 0 {
			v.layOut(v.grid.Text, v.grid.Row(int(v.top)).From)
		}
	})
	return v
}

// cellOf measures one character on a hidden ruler.
func cellOf(ruler Node) cell {
	box := ruler.Element().GetBoundingClientRect()
	return cell{box.Width() / 100, box.Height()}
}

// Same reports whether two texts are one, without reading them.
func Same(a, b []byte) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// Show shows a text, from its start if it is new.
func (v *Viewer) Show(data []byte, words *text.Catalogue) {
	if !Same(data, v.grid.Text) {
		v.mark, v.asked, v.top = noMark, largetext.Range{}, 0
		v.layOut(data, 0)
	}
	size := ""
	if len(data) > 0 {
		size = words.Text("viewer.size", "lines", v.grid.Lines, "bytes", len(data))
	}
	(v.node + "-size").SetText(size)
	(v.node + "-line").Set("max", strconv.Itoa(max(1, v.grid.Lines)))
	(v.node + "-seek").ShowOrRefocus(v.grid.Lines > 12, v.node)
}

// layOut fits a text to the room, with the row of an offset on top.
func (v *Viewer) layOut(data []byte, topOffset int) {
	space := v.node + "-space"
	if len(data) == 0 { // the height stays, so that nothing below jumps
		space.SetPixels("height", v.height)
		v.grid, v.held = largetext.New(nil, 1), nil
		v.rows.Set("")
		return
	}
	// The letters and the gutter depend on the lines, but not on how they wrap.
	lines := 9_999_999
	if len(data) < 20_000 {
		lines = largetext.New(data, math.MaxInt32).Lines
	}
	v.gutter, v.cell = len(strconv.Itoa(lines))+2, cellOf("large-ruler")
	width := v.node.Measure("clientWidth")
	columns := int(width/v.cell.width) - v.gutter
	short := !v.editable && lines <= 6 && len(data) <= (columns+1)*lines
	if !short {
		v.cell = cellOf("ruler")
		columns = max(10, (int(width/v.cell.width)-v.gutter-1)/5*5)
	}
	v.node.Toggle("data-short", short)
	v.node.SetPixels("--gutter", float64(v.gutter)*v.cell.width)

	if old := v.grid; !Same(data, old.Text) || columns != old.Columns {
		v.grid = largetext.New(data, columns)
		if columns != old.Columns {
			v.top = float64(v.grid.RowAt(topOffset).Number)
		}
	}
	space.SetPixels("height", min(v.fullHeight(), tallestSpace))
	v.height, v.held = v.node.Measure("clientHeight"), nil
	v.scrollTo(v.top)
}

func (v *Viewer) rowCount() int {
	if v.editable {
		return v.grid.LastRow + 1
	}
	return v.grid.RowCount
}

func (v *Viewer) fullHeight() float64  { return float64(v.rowCount()) * v.cell.height }
func (v *Viewer) rowsInSight() float64 { return v.height / v.cell.height }
func (v *Viewer) lastTop() float64     { return max(0, float64(v.rowCount())-v.rowsInSight()) }

// page is a step that skips no row.
func (v *Viewer) page() int { return max(1, int(v.rowsInSight())-1) }

func (v *Viewer) rowsPerPixel() float64 {
	if v.fullHeight() > tallestSpace {
		return v.lastTop() / (tallestSpace - v.height)
	}
	return 1 / v.cell.height
}

func (v *Viewer) scrollTo(top float64) {
	v.top = min(max(top, 0), v.lastTop())
	// Scrolling lays the page out, so the rows come first. A browser may round the place.
	v.scrolledTo = v.top / v.rowsPerPixel()
	v.place()
	v.node.Element().Set("scrollTop", v.scrolledTo)
	if Changed(&v.scrolledTo, v.node.Measure("scrollTop")) {
		v.place()
	}
}

func (v *Viewer) followBar() {
	if Changed(&v.scrolledTo, v.node.Measure("scrollTop")) && len(v.grid.Text) > 0 {
		v.top = min(v.scrolledTo*v.rowsPerPixel(), v.lastTop())
		v.place()
	}
}

// scrollBy leaves the event to the page if the text is at its end.
func (v *Viewer) scrollBy(e browser.Event, rows float64) {
	if rows < 0 && v.top > 0 || rows > 0 && v.top < v.lastTop() {
		e.PreventDefault()
		v.scrollTo(v.top + min(max(rows, float64(-v.page())), float64(v.page())))
	}
}

func (v *Viewer) wheel(e browser.Event) {
	rows := e.Get("deltaY").Float()
	if e.Get("deltaMode").Int() == 0 { // in pixels
		rows /= v.cell.height
	}
	if !e.Get("ctrlKey").Bool() {
		v.scrollBy(e, rows)
	}
}

func (v *Viewer) key(e browser.Event) {
	if key, isPlain := PlainKey(e); isPlain {
		page := float64(v.page())
		v.scrollBy(e, map[string]float64{"ArrowUp": -1, "ArrowDown": 1, "PageUp": -page, "PageDown": page, " ": page}[key.Key()])
	}
}

// Mark highlights a stretch and brings it into sight. For as long as it is the
// same stretch, the user stays where they have gone since.
func (v *Viewer) Mark(r largetext.Range) {
	switch {
	case !Changed(&v.asked, r) || len(v.grid.Text) == 0:
	case r.From == r.To:
		v.mark = noMark
		v.render()
	case len(v.held) > 0 && r.From >= v.held[0].From && r.From < v.held[len(v.held)-1].Next:
		v.highlight(r, r.From)
	default:
		v.seekTimer.AfterPaint()
	}
}

// highlight marks a stretch, and brings an offset into sight.
func (v *Viewer) highlight(r largetext.Range, offset int) {
	v.seekTimer.Stop()
	v.mark, v.outdated = r, true
	row, inSight := float64(v.grid.RowAt(offset).Number), v.rowsInSight()
	switch {
	case row >= v.top && row+1 <= v.top+inSight:
	case row < v.top && row >= v.top-1.5:
		v.scrollTo(row)
	case row > v.top && row < v.top+inSight+0.5:
		v.scrollTo(row + 1 - inSight)
	default:
		v.scrollTo(row - math.Floor(inSight/2))
	}
	if v.outdated { // else scrolling has rendered the rows
		v.render()
	}
}
