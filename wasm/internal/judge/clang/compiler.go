// Package clang builds C and C++ sources as GCC on a judge would, and runs them for a trial.
//
//	source → rewritten (package differences) → compile → assembly → guards → link → sandbox.Artifact
package clang

import (
	"context"
	"errors"
	"time"

	"ringside/wasm/internal/judge/sandbox"
)

// A Compiler runs LLVM's tools in a worker. An error means that the context has
// ended or the browser has failed, never that the source has.
type Compiler interface {
	RunTool(context.Context, Command) (sandbox.Outcome, error)
}

// A Command runs tools, until one fails, in a folder that holds only Files.
type Command struct {
	Steps   [][]string
	Files   map[string][]byte
	Product string // the file that becomes the outcome's Output, or "" for standard output
	// Header, if set, is made first, unless it is already in /usr/prebuilt. It stays there.
	Header *Prebuilt
	Time   time.Duration
}

// A Prebuilt is a file in /usr/prebuilt, with the tool's arguments that make it.
type Prebuilt struct {
	Step    []string
	Product string
}

// toolTime only ends a compile that never would.
const toolTime = 3 * time.Minute

var errCompilerLimit = errors.New("the compiler ran out of time, memory or stack")

// runTool returns the product, which is nil if a tool failed, and the tools' messages.
func runTool(ctx context.Context, compiler Compiler, command Command) (product []byte, messages string, err error) {
	command.Time = toolTime
	outcome, err := compiler.RunTool(ctx, command)
	switch {
	case err != nil:
		return nil, "", err
	case outcome.Ending != sandbox.Exited:
		return nil, "", errCompilerLimit
	case outcome.Status != 0:
		return nil, string(outcome.Errors), nil
	}
	return append([]byte{}, outcome.Output...), string(outcome.Errors), nil
}
