// Package sandbox describes one run of a program in a browser's worker: what goes in, what
// comes out, and which ending that is in a trial's terms. web/bundles/judge does the running.
package sandbox

import (
	"context"
	"time"

	"ringside/wasm/internal/codec"
)

// Sandbox runs programs in workers that can be ended. An error means that the context
// has ended or the browser has failed, never that the program has.
type Sandbox interface {
	// Load readies a linked program for any number of runs.
	Load(wasm []byte) (module codec.Opaque, err error)
	Run(context.Context, Request) (Outcome, error)
}

// An Artifact is a program that is ready to run: a loaded module or else a Python source.
type Artifact struct {
	Module codec.Opaque
	Python string
}

// A Request asks for one run. Its limits are in bytes.
type Request struct {
	Artifact  Artifact
	Input     []byte
	InputName string // the input is also a file of this name

	Time                  time.Duration
	Memory, Stack, Output int64

	// Unbuffered has a compiled program write each print to standard output at once.
	Unbuffered bool
	Order      Order
	// Recording, if set, asks for a log of the run. A compiled program must have been built for it.
	Recording *Recording
}

// A Recording has the limits at which the recorder ends a program, and marks its log as cut.
type Recording struct {
	Statements, Bytes int
	Time              time.Duration
	// CountsOnly asks for a log with one word for each line, which says how often it ran. If that is cut, it is empty.
	CountsOnly bool
	OutputName string // of the problem's output file
}

// Ending is how a tool or a program stopped.
type Ending string

// The endings. All but TimedOut are the words of web/bundles/judge/running.js.
const (
	Exited      Ending = "exit"
	Trapped     Ending = "trap"
	OutOfMemory Ending = "memory"
	StackFull   Ending = "stack" // the stack reached the request's limit
	Flooded     Ending = "output"
	Unsupported Ending = "unsupported" // the program did what only a judge can do
	TimedOut    Ending = "time"
)

// An Outcome is what a program did. After TimedOut only the starts of its streams are known.
type Outcome struct {
	Ending      Ending
	Status      int
	Trap, Stack string // the error and its stack trace, in the browser's words

	// Line and Events are Python's. Line is where the program was stopped or, if it
	// exited, where WideMemory passed the limit.
	Line   int
	Events []Event

	Output, Errors []byte
	Files          map[string][]byte
	Log            []byte // of a recording

	Time time.Duration
	// Restarted says that a very deep recursion made the time limit start again, so Time may be over it.
	Restarted bool
	// Memory is the peak here, and WideMemory the most that it could be with 64-bit pointers.
	Memory, WideMemory int64

	// Difference names a row of package differences that the run met, and Detail
	// fills in its text. If the ending is not Unsupported, the program went on.
	Difference, Detail string
}
