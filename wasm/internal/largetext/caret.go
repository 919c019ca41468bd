package largetext

import "unicode/utf8"

// Selection runs from where it was begun to the caret, in either direction.
type Selection struct{ Anchor, Caret int }

// At returns a selection that is only a caret.
func At(offset int) Selection { return Selection{offset, offset} }

// Range returns the selected stretch.
func (s Selection) Range() Range { return Range{min(s.Anchor, s.Caret), max(s.Anchor, s.Caret)} }

// Stroke is a key as browsers name it, with Shift, and with Ctrl or Command.
type Stroke struct {
	Key         string
	Extend, Far bool
}

// Move returns the selection after a key, and whether the key is one that moves
// it. page is the count of rows in sight.
func (s *Sheet) Move(from Selection, stroke Stroke, page int) (_ Selection, moves bool) {
	row, selected := s.RowAt(from.Caret), from.Range()
	collapses := !stroke.Extend && selected.From < selected.To
	down := func(rows int) int { return s.CaretIn(s.Row(row.Number+rows), s.Column(row, from.Caret)) }

	var caret int
	switch key := stroke.Key; {
	case stroke.Far && (key == "a" || key == "A"):
		return Selection{0, len(s.Text)}, true
	case stroke.Far && (key == "Home" || key == "ArrowUp"):
		caret = 0
	case stroke.Far && (key == "End" || key == "ArrowDown"):
		caret = len(s.Text)
	case key == "Home", stroke.Far && key == "ArrowLeft":
		caret = row.From
	case key == "End", stroke.Far && key == "ArrowRight":
		caret = s.CaretIn(row, s.Columns)
	case key == "ArrowLeft" && collapses:
		caret = selected.From
	case key == "ArrowRight" && collapses:
		caret = selected.To
	case key == "ArrowLeft" && from.Caret == row.From && !row.Wrapped:
		caret = min(from.Caret, s.Row(row.Number-1).To)
	case key == "ArrowLeft":
		_, size := utf8.DecodeLastRune(s.Text[:from.Caret])
		caret = from.Caret - size
	case key == "ArrowRight" && from.Caret >= row.To:
		caret = row.Next
	case key == "ArrowRight":
		caret = s.Offset(row, s.Column(row, from.Caret)+1)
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
	if stroke.Extend {
		return Selection{from.Anchor, caret}, true
	}
	return At(caret), true
}

// CaretIn is Offset for a caret that must stay in the row: the end of one that
// wraps is already the start of the next.
func (s *Sheet) CaretIn(row Row, column int) int {
	if row.To == row.Next && !s.isLast(row) {
		column = min(column, s.Columns-1)
	}
	return s.Offset(row, column)
}

// WordAt returns the letters and digits around an offset, within its row.
func (s *Sheet) WordAt(offset int) Selection {
	row, word := s.RowAt(offset), At(offset)
	for word.Anchor > row.From && s.Text[word.Anchor-1] > ' ' {
		word.Anchor--
	}
	for word.Caret < row.To && s.Text[word.Caret] > ' ' {
		word.Caret++
	}
	return word
}
