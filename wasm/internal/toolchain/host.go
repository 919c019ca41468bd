// Package toolchain compiles and runs a user's program in a browser. It makes
// every decision, and leaves to a Host only what needs JavaScript.
package toolchain

import (
	"context"
	"time"

	"ringside/wasm/internal/judge/sandbox"
)

// Host runs the compiler and programs.
type Host interface {
	RunTool(context.Context, Command) (sandbox.Outcome, error)
	sandbox.Sandbox
}

// Slowdown is that of WebAssembly against native code.
const Slowdown sandbox.Slowdown = 2

// Command runs LLVM's tools, until one fails, in a folder that holds only Files.
type Command struct {
	Steps   [][]string
	Files   map[string][]byte
	Product string // the file that becomes the outcome's Output, or "" for standard output
	Time    time.Duration
}
