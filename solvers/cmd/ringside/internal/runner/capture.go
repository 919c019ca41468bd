package runner

import (
	"io"
	"os"
	"slices"
)

// cappedBuffer keeps one byte more than OutputLimit, and then closes full.
type cappedBuffer struct {
	content []byte
	full    chan struct{}
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if room := OutputLimit + 1 - len(b.content); room > 0 {
		if b.content = append(b.content, data[:min(room, len(data))]...); len(b.content) > OutputLimit {
			close(b.full)
		}
	}
	return len(data), nil
}

// endsBuffer keeps both ends of a stream. The end usually says what went wrong,
// but a stack trace says it at the start.
type endsBuffer struct {
	head, tail []byte
	cut        bool
}

const endSize = 4 << 10

func (b *endsBuffer) Write(data []byte) (int, error) {
	room := min(endSize-len(b.head), len(data))
	b.head, b.tail = append(b.head, data[:room]...), append(b.tail, data[room:]...)
	if extra := len(b.tail) - endSize; extra > 0 {
		b.tail, b.cut = b.tail[:copy(b.tail, b.tail[extra:])], true
	}
	return len(data), nil
}

func (b *endsBuffer) content() []byte {
	if b.cut {
		return slices.Concat(b.head, []byte("…"), b.tail)
	}
	return slices.Concat(b.head, b.tail)
}

// readStart returns at most the first size bytes of a file.
func readStart(path string, size int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, size))
}
