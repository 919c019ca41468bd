// Package clock is the page's source of time, which tests replace with their own.
package clock

// Clock tells the time and makes timers.
type Clock interface {
	// Now is in milliseconds; a time.Time would link in its formatter.
	Now() int64
	NewTimer(fire func()) Timer
}

// Timer fires once after each Reset, unless it is stopped.
type Timer interface {
	Reset(milliseconds int)
	Stop()
}
