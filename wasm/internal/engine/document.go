package engine

import (
	"sort"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/solvers/judge"
)

// Doc names one of the three texts.
type Doc int

// The input, its right answer, and the user's own output.
const (
	Input Doc = iota
	Answer
	Mine
	docCount
)

// A document is shown a few rows at a time. A line longer than the preview is
// wide takes several rows, so that every letter can be scrolled to.
type document struct {
	raw, decoded []byte
	// The index, for one width.
	columns  int
	marks    []cursor // of every markEvery-th row
	rowCount int
	lastLine int
}

// A cursor stands at the start of a row.
type cursor struct {
	row, offset, line int
	wrapped           bool // the row continues a line
}

const markEvery = 128

func (d *document) text() []byte {
	if d.decoded == nil {
		d.decoded = solvers.Decode(d.raw)
	}
	return d.decoded
}

// Content is a document as the user gave it.
type Content struct {
	Doc  Doc
	Data []byte
}

func (e *Engine) put(content Content) None {
	e.docs[content.Doc] = document{raw: content.Data}
	if content.Doc == Input {
		e.input, e.solved, e.docs[Answer] = nil, judge.Solved{}, document{}
	}
	return None{}
}

func (e *Engine) text(doc Doc) []byte { return e.docs[doc].text() }

// advance moves a cursor down by rows, or to the end of the text.
func (d *document) advance(c cursor, rows int) cursor {
	source, width := d.decoded, 0
	for end := c.row + rows; c.row < end && c.offset < len(source); {
		b, size := source[c.offset], 1
		if b < ' ' || b >= utf8.RuneSelf {
			if b != '\n' {
				size = solvers.LineEnd(source[c.offset:])
			}
			if size > 0 {
				c, width = cursor{row: c.row + 1, offset: c.offset + size, line: c.line + 1}, 0
				continue
			}
			_, size = utf8.DecodeRune(source[c.offset:])
		}
		if width == d.columns {
			c.row, c.wrapped, width = c.row+1, true, 0
		} else {
			c.offset, width = c.offset+size, width+1
		}
	}
	if width > 0 { // a last line without a line end
		c.row, c.line = c.row+1, c.line+1
	}
	return c
}

func (d *document) index(columns int) {
	if d.columns == columns {
		return
	}
	d.columns, d.marks = columns, nil
	c := cursor{line: 1}
	for source := d.text(); ; {
		d.marks = append(d.marks, c)
		if c = d.advance(c, markEvery); c.offset == len(source) {
			break
		}
	}
	d.rowCount, d.lastLine = c.row, c.line-1
}

// lastRow returns the last row for which atOrBefore holds, or else the first.
func (d *document) lastRow(atOrBefore func(cursor) bool) cursor {
	c := d.marks[max(0, sort.Search(len(d.marks), func(i int) bool { return !atOrBefore(d.marks[i]) })-1)]
	for c.row+1 < d.rowCount {
		next := d.advance(c, 1)
		if !atOrBefore(next) {
			break
		}
		c = next
	}
	return c
}

// RowsRequest asks for the rows around a target: the start of Line if that is
// above 0, else the row of Offset if that is above 0, else Row.
type RowsRequest struct {
	Doc               Doc
	Columns           int
	Line, Offset, Row int
	Reach             int // rows on each side
	Whole             int // a document of up to this many rows comes whole
}

// Window is a run of a document's rows.
type Window struct {
	Rows          []Row
	First, Target int // row numbers, from 0
	// Of the whole document.
	RowCount, Lines, Bytes int
}

// Row is one row of a preview. Text includes the line end, if the row has one.
type Row struct {
	Offset int
	Line   int // 0 if the row continues a line
	Text   string
}

func (e *Engine) rows(request RowsRequest) Window {
	d := &e.docs[request.Doc]
	d.index(max(1, request.Columns))
	if d.rowCount <= request.Whole {
		request.Reach = d.rowCount
	}
	target := d.lastRow(func(c cursor) bool {
		switch {
		case request.Line > 0:
			return c.line < request.Line || (c.line == request.Line && !c.wrapped)
		case request.Offset > 0:
			return c.offset <= request.Offset
		}
		return c.row <= request.Row
	})
	w := Window{First: max(0, target.row-request.Reach), Target: target.row, RowCount: d.rowCount, Lines: d.lastLine, Bytes: len(d.raw)}
	for c := d.lastRow(func(c cursor) bool { return c.row <= w.First }); c.row < min(d.rowCount, target.row+request.Reach+1); {
		next := d.advance(c, 1)
		row := Row{Offset: c.offset, Text: string(d.decoded[c.offset:next.offset])}
		if !c.wrapped {
			row.Line = c.line
		}
		w.Rows, c = append(w.Rows, row), next
	}
	return w
}
