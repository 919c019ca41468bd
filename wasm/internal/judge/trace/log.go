package trace

import "encoding/binary"

// A Log reads a recorder's 32-bit words. The recorded program can reach its log, so that may hold anything.
type Log struct {
	Bytes []byte
	At    uint32 // the index of the next word
}

// More reports whether any word is left.
func (l *Log) More() bool { return int(l.At) < len(l.Bytes)/4 }

// Word panics at the end of the log.
func (l *Log) Word() uint32 {
	l.At++
	return binary.LittleEndian.Uint32(l.Bytes[4*(l.At-1):])
}

// Int is Word with a sign.
func (l *Log) Int() int32 { return int32(l.Word()) }

// Take returns some bytes, and goes on at the next whole word.
func (l *Log) Take(size uint32) []byte {
	bytes := l.Bytes[4*l.At:][:size:size]
	l.At += (size + 3) / 4
	return bytes
}

// Replay calls event until the log ends or the timeline is cut, and then finishes the timeline.
// An event that makes no sense panics, and cuts the timeline there.
func (l *Log) Replay(t *Timeline, event func()) {
	start := l.At
	defer func() {
		if recover() != nil {
			t.Cut = true
		}
		l.Bytes = l.Bytes[:4*start]
		t.Finish(start)
	}()
	for ; l.More() && !t.Cut; start = l.At {
		event()
	}
}

// LineCounts reads the log of a run that was only counted. The result is indexed by line.
func LineCounts(bytes []byte) (counts []int) {
	for log := (Log{Bytes: bytes}); log.More(); {
		counts = append(counts, int(log.Word()))
	}
	return counts
}
