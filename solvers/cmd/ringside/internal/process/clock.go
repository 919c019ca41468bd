package process

import (
	"errors"
	"time"
)

// ErrBusy ends a run that the machine gives too little time for any verdict.
var ErrBusy = errors.New("the machine is too busy to run it")

// A runClock measures how long a run would have taken on an idle machine: its CPU time,
// and the time for which it chose to wait. Time in the queue for a processor or the
// disk does not count, and neither does a pause, such as Ctrl-Z or a closed lid.
type runClock struct {
	watched, waited, cpu time.Duration
}

// advance adds the time since the last poll. A far longer gap than the usual one was a pause.
func (c *runClock) advance(gap, usual time.Duration, now usage) {
	gap = min(gap, 5*usual)
	c.watched, c.cpu = c.watched+gap, max(c.cpu, now.cpu)
	if !now.runnable {
		c.waited += gap
	}
}

// elapsed never passes the real time, although several threads may use more CPU time than that.
func (c *runClock) elapsed() time.Duration { return min(c.watched, c.waited+c.cpu) }

// isStarved reports whether the run has been kept from finishing for so long that it should be given up.
func (c *runClock) isStarved(limit time.Duration) bool {
	return c.watched > time.Minute && c.watched/30 > limit
}
