package process

import "slices"

// A cappedBuffer keeps up to one byte more than its limit. It closes the channel full when it gets
// that byte.
type cappedBuffer struct {
	content []byte
	limit   int
	full    chan struct{}
}

func newCappedBuffer(limit int64) *cappedBuffer {
	return &cappedBuffer{limit: int(limit), full: make(chan struct{})}
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if room := b.limit + 1 - len(b.content); room > 0 {
		b.content = append(b.content, data[:min(room, len(data))]...)
		if b.overflowed() {
			close(b.full)
		}
	}
	return len(data), nil
}

func (b *cappedBuffer) overflowed() bool { return len(b.content) > b.limit }

// endsBuffer keeps both ends of a stream. The end usually says what went wrong,
// but a stack trace says it at the start.
type endsBuffer struct {
	head, tail []byte
	cut        bool
}

// endSize has room for a sanitizer's whole report.
const endSize = 64 << 10

func (b *endsBuffer) Write(data []byte) (int, error) {
	room := min(endSize-len(b.head), len(data))
	b.head, b.tail = append(b.head, data[:room]...), append(b.tail, data[room:]...)
	if extra := len(b.tail) - endSize; extra > 0 {
		b.tail, b.cut = b.tail[extra:], true
	}
	return len(data), nil
}

func (b *endsBuffer) content() []byte {
	if b.cut {
		return slices.Concat(b.head, []byte("…"), b.tail)
	}
	return slices.Concat(b.head, b.tail)
}
