package joi

import "ringside/solvers/text"

// FirstPieces has the screen's last letter after each key: the first letter of a pair is still small.
func (in *input) FirstPieces() []byte {
	var screen, pieces []byte
	for _, k := range in.keys {
		screen = press(screen, k)
		pieces = append(pieces, screen[len(screen)-1])
	}
	return append(pieces, '\n')
}

// ExplainFirstPiece is the picture's caption, which looks only at the keys so far.
func (in *input) ExplainFirstPiece(step int) text.Message {
	s := &scene{in: in}
	s.seek(step)
	return s.caption()
}
