package native

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMemoryAgreesWithACopyOfEachState(t *testing.T) {
	const start, size = 1<<16 - 2*pageSize, 5 * pageSize // across two folders
	type state struct {
		bytes   [size]byte
		unset   [size]bool
		written [size]uint32
	}
	random := rand.New(rand.NewPCG(1, 2))
	someRange := func() (from, count uint32) {
		from = random.Uint32N(size)
		return from, 1 + random.Uint32N(min(size-from, []uint32{8, size}[random.IntN(2)]))
	}
	m, states := &memory{}, []state{{}, {}} // the state just before each time
	for time := uint32(1); time < 400; time++ {
		from, count := someRange()
		w := write{address: start + from, size: count, time: time, momentStart: time, bytes: make([]byte, count+8), isFill: random.IntN(2) == 0}
		w.isUnset = w.isFill && random.IntN(3) == 0
		for i := range w.bytes {
			w.bytes[i] = byte(random.Uint32())
		}
		next := states[time]
		for i := from; i < from+count; i++ {
			if next.bytes[i], next.unset[i], next.written[i] = w.byteAt(start+i), w.isUnset, time; w.isUnset {
				next.written[i] = 0
			}
		}
		m.apply(w)
		states = append(states, next)
	}
	for range 5000 {
		time := 1 + random.Uint32N(400)
		from, count := someRange()
		want, to := &states[time], from+count
		if !bytes.Equal(m.read(start+from, count, time), want.bytes[from:to]) {
			t.Fatalf("%d bytes at %d differ at time %d", count, from, time)
		}
		if got := m.isUnset(start+from, count, time); got == slices.Contains(want.unset[from:to], false) {
			t.Fatalf("%d bytes at %d at time %d: unset is %v", count, from, time, got)
		}
		if got, want := m.lastWrite(start+from, count, time, 0), slices.Max(want.written[from:to]); got != want {
			t.Fatalf("%d bytes at %d at time %d were written at %d, want %d", count, from, time, got, want)
		}
	}
}
