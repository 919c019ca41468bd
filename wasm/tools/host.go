//go:build js

package main

import (
	"context"
	"errors"
	"strings"
	"time"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/judge/clang"
	"ringside/wasm/internal/judge/sandbox"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/supervisor"
)

// The methods of the workers in web/bundles/judge. The structs cross whole, field by field.
var (
	runTool    = rpc.NewStream[clang.Command, supervisor.Progress, sandbox.Outcome]("run")
	prebuild   = rpc.NewStream[prebuildRequest, supervisor.Progress, codec.Opaque]("prebuild")
	runProgram = rpc.NewStream[sandbox.Request, supervisor.Progress, sandbox.Outcome]("run")
)

// A prebuildRequest has the product as a Blob, if it was made before. If it is made now, it is the reply.
type prebuildRequest struct {
	Prebuilt clang.Prebuilt
	Kept     codec.Opaque
}

// host is the clang.Compiler and the sandbox.Sandbox of a browser.
type host struct{ *workers }

func newHost() host { return host{newWorkers()} }

func (host) Load(wasm []byte) (codec.Opaque, error) { return browser.CompileBytes(wasm) }

func (h host) RunTool(ctx context.Context, c clang.Command) (sandbox.Outcome, error) {
	compiler := h.get(asset.Compiler)
	for _, need := range c.Needs {
		err := h.withDerived(strings.Join(need.Step, " "), []asset.Name{asset.Clang, asset.Sysroot}, func(kept codec.Opaque) (codec.Opaque, error) {
			return supervisor.Run(ctx, compiler, prebuild, prebuildRequest{need, kept}, c.Time)
		})
		if err != nil {
			return sandbox.Outcome{}, err
		}
	}
	return run(ctx, compiler, runTool, c, c.Time)
}

func (h host) Run(ctx context.Context, r sandbox.Request) (sandbox.Outcome, error) {
	name := asset.Sandbox
	if r.Artifact.Module.IsZero() {
		name = asset.Interpreter
	}
	return run(ctx, h.get(name), runProgram, r, r.Time)
}

func run[Request any](ctx context.Context, worker *supervisor.Supervisor, method rpc.Stream[Request, supervisor.Progress, sandbox.Outcome], request Request, limit time.Duration) (sandbox.Outcome, error) {
	outcome, err := supervisor.Run(ctx, worker, method, request, limit)
	if partial, timedOut := errors.AsType[*supervisor.TimeLimitError](err); timedOut {
		return sandbox.Outcome{Ending: sandbox.TimedOut, Output: partial.Output, Errors: partial.Errors}, nil
	}
	return outcome, err
}
