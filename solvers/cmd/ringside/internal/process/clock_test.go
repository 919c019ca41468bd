package process

import (
	"testing"
	"time"
)

func TestTheClockCountsOnlyWhatTheProgramChose(t *testing.T) {
	const poll, polls = 10 * time.Millisecond, 1000
	for name, c := range map[string]struct {
		gap, cpu time.Duration // at each poll
		runnable bool
		want     time.Duration
	}{
		"computing":            {poll, poll, true, 10 * time.Second},
		"sleeping":             {poll, 0, false, 10 * time.Second},
		"on four threads":      {poll, 4 * poll, true, 10 * time.Second},
		"on a tenth of a core": {poll, poll / 10, true, time.Second},
	} {
		var clock runClock
		for i := range time.Duration(polls) {
			clock.advance(c.gap, poll, usage{cpu: (i + 1) * c.cpu, runnable: c.runnable})
		}
		if clock.elapsed() != c.want || clock.isStarved(time.Second) {
			t.Errorf("%s: %+v", name, clock)
		}
	}
}

func TestAPauseDoesNotCount(t *testing.T) {
	var clock runClock
	clock.advance(time.Hour, 10*time.Millisecond, usage{})
	if clock.elapsed() > 50*time.Millisecond || clock.isStarved(time.Second) {
		t.Errorf("%+v", clock)
	}
}

func TestARunThatNeverGetsItsTurnIsGivenUp(t *testing.T) {
	var clock runClock
	for range 301 {
		clock.advance(time.Second, time.Second, usage{runnable: true})
	}
	if clock.elapsed() != 0 || !clock.isStarved(10*time.Second) {
		t.Errorf("%+v", clock)
	}
}
