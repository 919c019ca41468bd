// Package toolchain compiles and runs a user's program in a browser. It makes
// every decision, and leaves to a Host only what needs JavaScript.
package toolchain

import (
	"context"
	"time"

	"ringside/wasm/internal/codec"
)

// Host runs WebAssembly in workers that can be ended. An error means that the
// context has ended or the browser has failed, never that the program has.
type Host interface {
	RunTool(context.Context, Command) (Outcome, error)
	// Load readies a linked program for any number of requests.
	Load(wasm []byte) (Module, error)
	RunProgram(context.Context, Request) (Outcome, error)
}

// Module is the host's handle on a loaded program.
type Module = codec.Opaque

// Command runs LLVM's tools, until one fails, in a folder that holds only Files.
type Command struct {
	Steps   [][]string
	Files   map[string][]byte
	Product string // the file that becomes the outcome's Output, or "" for standard output
	Time    time.Duration
}

// Request runs a module or, if there is none, a Python source.
type Request struct {
	Module         Module
	Python         string
	Input          []byte
	InputName      string // the input is also a file of this name
	Time           time.Duration
	Memory, Output int64
}

// Ending is how a tool or a program stopped.
type Ending string

// The endings. All but TimedOut are the words of web/bundles/running.js.
const (
	Exited      Ending = "exit"
	Trapped     Ending = "trap"
	OutOfMemory Ending = "memory"
	Flooded     Ending = "output"
	TimedOut    Ending = "time"
)

// Outcome is what a command or a request did. After TimedOut only the start of the two streams is known.
type Outcome struct {
	Ending         Ending
	Status         int
	Trap, Stack    string // in the browser's words
	Output, Errors []byte
	Files          map[string][]byte
	Time           time.Duration
	Memory         int64
}

func (o Outcome) succeeded() bool { return o.Ending == Exited && o.Status == 0 }
