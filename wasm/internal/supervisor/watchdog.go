package supervisor

import (
	"context"
	"time"
)

// No browser tells a thread's CPU time. A limit on it is therefore one on the
// clock, stretched by as much as the machine is busy.

const (
	tick       = 50 * time.Millisecond
	leastShare = 0.2
)

// watch waits, and reports whether the limit passed before the context ended. It counts
// ticks instead of reading the time, so a machine that slept costs the program one tick.
func (s *Supervisor) watch(ctx context.Context, limit time.Duration) (expired bool) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	share := 0.0
	for spent := tick; ; spent += tick {
		select {
		case <-ctx.Done():
			return false
		case <-ticker.C:
		}
		switch {
		case spent < limit:
		case share == 0:
			share = max(s.processorShare(), leastShare)
			ticker.Reset(tick) // a reply that came during the measurement is heard first
		case float64(spent)*share >= float64(limit):
			return true
		}
	}
}

// processorShare measures the part of the time for which a busy thread gets to run just now.
func processorShare() float64 {
	const sample = 150 * time.Millisecond
	const gap = 1500 * time.Microsecond // longer than a step of a browser's clock, shorter than a scheduler's slice
	var elapsed, lost time.Duration
	for start := time.Now(); elapsed < sample; {
		step := time.Since(start) - elapsed
		elapsed += step
		if step > gap {
			lost += step
		}
	}
	return 1 - float64(lost)/float64(elapsed)
}
