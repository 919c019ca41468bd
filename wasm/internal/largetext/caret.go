package largetext

import "unicode/utf8"

// Selection runs from where it was begun to the caret, in either direction.
type Selection struct{ Anchor, Caret int }

// At returns a selection that is only a caret.
func At(offset int) Selection { return Selection{offset, offset} }

// Range returns the selected stretch.
func (s Selection) Range() Range { return Range{min(s.Anchor, s.Caret), max(s.Anchor, s.Caret)} }

// KeyPress is a key as browsers name it, with Shift, and with Ctrl or Command.
type KeyPress struct {
	Key         string
	Extend, Far bool
}

// Move returns the selection after a key, and whether the key is one that moves
// it. page is the count of rows in sight.
func (g *Grid) Move(from Selection, press KeyPress, page int) (_ Selection, moves bool) {
	row, selected := g.RowAt(from.Caret), from.Range()
	collapses := !press.Extend && selected.From < selected.To
	down := func(rows int) int { return g.CaretIn(g.Row(row.Number+rows), g.Column(row, from.Caret)) }

	var caret int
	switch key := press.Key; {
	case press.Far && (key == "a" || key == "A"):
		return Selection{0, len(g.Text)}, true
	case press.Far && (key == "Home" || key == "ArrowUp"):
		caret = 0
	case press.Far && (key == "End" || key == "ArrowDown"):
		caret = len(g.Text)
	case key == "Home", press.Far && key == "ArrowLeft":
		caret = row.From
	case key == "End", press.Far && key == "ArrowRight":
		caret = g.CaretIn(row, g.Columns)
	case key == "ArrowLeft" && collapses:
		caret = selected.From
	case key == "ArrowRight" && collapses:
		caret = selected.To
	case key == "ArrowLeft" && from.Caret == row.From && !row.Wrapped:
		caret = min(from.Caret, g.Row(row.Number-1).To)
	case key == "ArrowLeft":
		_, size := utf8.DecodeLastRune(g.Text[:from.Caret])
		caret = from.Caret - size
	case key == "ArrowRight" && from.Caret >= row.To:
		caret = row.Next
	case key == "ArrowRight":
		caret = g.Offset(row, g.Column(row, from.Caret)+1)
	case key == "ArrowUp":
		caret = down(-1)
	case key == "ArrowDown":
		caret = down(1)
	case key == "PageUp":
		caret = down(-page)
	case key == "PageDown":
		caret = down(page)
	default:
		return from, false
	}
	if press.Extend {
		return Selection{from.Anchor, caret}, true
	}
	return At(caret), true
}

// CaretIn is Offset for a caret that must stay in the row: the end of one that
// wraps is already the start of the next.
func (g *Grid) CaretIn(row Row, column int) int {
	if row.To == row.Next && !g.isLast(row) {
		column = min(column, g.Columns-1)
	}
	return g.Offset(row, column)
}

// WordAt returns the letters and digits around an offset, within its row.
func (g *Grid) WordAt(offset int) Selection {
	row, word := g.RowAt(offset), At(offset)
	for word.Anchor > row.From && g.Text[word.Anchor-1] > ' ' {
		word.Anchor--
	}
	for word.Caret < row.To && g.Text[word.Caret] > ' ' {
		word.Caret++
	}
	return word
}
