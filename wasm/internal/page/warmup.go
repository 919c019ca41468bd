//go:build js

package page

import (
	"runtime"

	"ringside/solvers"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// warmUpPasting runs, soon after the start, the costly parts of a large paste on this thread: looking at
// the start of a text, and collecting garbage. A browser compiles each function when it is first called,
// which would make a first paste's task half as long again.
func warmUpPasting() {
	const delay = 200 // milliseconds, so that the first picture comes first
	browser.NewTimer(func() {
		for _, p := range solvers.Problems() {
			sample := p.Samples[0].Input
			engine.Guess([]byte(sample[:len(sample)*2/3]))
		}
		go runtime.GC()
	}).Reset(delay)
}
