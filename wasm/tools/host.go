//go:build js

package main

import (
	"context"
	"errors"
	"time"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/supervisor"
	"ringside/wasm/internal/toolchain"
)

// The methods of the workers in web/bundles/judge. The structs cross whole, field by field.
var (
	runTool    = rpc.NewStream[toolchain.Command, supervisor.Progress, toolchain.Outcome]("run")
	runProgram = rpc.NewStream[toolchain.Request, supervisor.Progress, toolchain.Outcome]("run")
)

// host is the toolchain.Host of a browser.
type host struct{ *workers }

func newHost() host { return host{newWorkers()} }

func (host) Load(wasm []byte) (toolchain.Module, error) { return browser.CompileBytes(wasm) }

func (h host) RunTool(ctx context.Context, c toolchain.Command) (toolchain.Outcome, error) {
	return run(ctx, h.get(asset.Compiler), runTool, c, c.Time)
}

func (h host) RunProgram(ctx context.Context, r toolchain.Request) (toolchain.Outcome, error) {
	name := asset.Sandbox
	if r.Module.IsZero() {
		name = asset.Interpreter
	}
	return run(ctx, h.get(name), runProgram, r, r.Time)
}

func run[Request any](ctx context.Context, worker *supervisor.Supervisor, method rpc.Stream[Request, supervisor.Progress, toolchain.Outcome], request Request, limit time.Duration) (toolchain.Outcome, error) {
	outcome, err := supervisor.Run(ctx, worker, method, request, limit)
	if partial, timedOut := errors.AsType[*supervisor.TimeLimitError](err); timedOut {
		return toolchain.Outcome{Ending: toolchain.TimedOut, Output: partial.Output, Errors: partial.Errors}, nil
	}
	return outcome, err
}
