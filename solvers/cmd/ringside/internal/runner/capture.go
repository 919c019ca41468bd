package runner

import (
	"io"
	"os"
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

// tailBuffer keeps the last tailSize bytes.
type tailBuffer struct{ content []byte }

const tailSize = 8 << 10

func (b *tailBuffer) Write(data []byte) (int, error) {
	b.content = append(b.content, data...)
	if extra := len(b.content) - tailSize; extra > 0 {
		b.content = b.content[:copy(b.content, b.content[extra:])]
	}
	return len(data), nil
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
