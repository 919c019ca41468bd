package session

import (
	"slices"

	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
)

// A typingRun is typing that goes on from one place. Undo takes it back as a whole.
type typingRun struct {
	open  bool
	doc   engine.Doc
	caret int
}

// pushUndo makes the document in front the one that Undo brings back.
func (s *Session) pushUndo() {
	s.typing, s.redo = typingRun{}, nil
	if !s.document.Blank() {
		s.undo = push(s.undo, s.front())
	}
}

// push bounds the bytes that a stack holds, beyond its latest document.
func push(stack []document, d document) []document {
	const mostBytes = 32 << 20
	for i, size := len(stack)-1, 0; i >= 0; i-- {
		size += len(stack[i].Input) + len(stack[i].Output) + 1024
		if size > mostBytes {
			return append(slices.Clone(stack[i+1:]), d)
		}
	}
	return append(stack, d)
}

// Undo brings back the texts and the view from before the last change.
func (s *Session) Undo() {
	defer s.publish()
	s.moveInHistory(&s.undo, &s.redo)
}

// Redo takes an Undo back.
func (s *Session) Redo() {
	defer s.publish()
	s.moveInHistory(&s.redo, &s.undo)
}

func (s *Session) moveInHistory(from, to *[]document) {
	if len(*from) == 0 {
		return
	}
	next := (*from)[len(*from)-1]
	*from, *to, s.typing = (*from)[:len(*from)-1], push(*to, s.front()), typingRun{}
	// The store keeps the version that a series of Undos starts from, and not each on the way.
	if next.key != "" && !s.works.Has(next.key) {
		next = s.saveAsOwn(next, s.document.restored && next.resembles(s.document))
		next.restored = true
	}
	s.swap(next)
}

// resembles reports whether next is no more than an edit of d.
func (next document) resembles(d document) bool {
	for doc := range engine.DocCount {
		old := d.text(doc)
		if removed, _ := largetext.Difference(old, next.text(doc)); !keepsMost(len(old), removed.To-removed.From) {
			return false
		}
	}
	return true
}
