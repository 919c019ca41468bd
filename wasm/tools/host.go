//go:build js

package main

import (
	"context"
	"errors"
	"strings"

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
	runTool    = rpc.NewStream[toolRequest, supervisor.Progress, toolReply]("run")
	runProgram = rpc.NewStream[sandbox.Request, supervisor.Progress, sandbox.Outcome]("run")
)

// A toolRequest has the command's header as a Blob, if it was made before.
type toolRequest struct {
	Command    clang.Command
	KeptHeader codec.Opaque
}

// A toolReply has the header as a Blob, if it had to be made.
type toolReply struct {
	Outcome    sandbox.Outcome
	MadeHeader codec.Opaque
}

// host is the clang.Compiler and the sandbox.Sandbox of a browser.
type host struct{ *workers }

func newHost() host { return host{newWorkers()} }

func (host) Load(wasm []byte) (codec.Opaque, error) { return browser.CompileBytes(wasm) }

func (h host) RunTool(ctx context.Context, c clang.Command) (sandbox.Outcome, error) {
	var reply toolReply
	run := func(keptHeader codec.Opaque) (_ codec.Opaque, err error) {
		reply, err = supervisor.Run(ctx, h.get(asset.Compiler), runTool, toolRequest{c, keptHeader}, c.Time)
		return reply.MadeHeader, err
	}
	var err error
	if c.Header == nil {
		_, err = run(codec.Opaque{})
	} else {
		err = h.withDerived(strings.Join(c.Header.Step, " "), []asset.Name{asset.Clang, asset.Sysroot}, run)
	}
	return withTimeOut(reply.Outcome, err)
}

func (h host) Run(ctx context.Context, r sandbox.Request) (sandbox.Outcome, error) {
	name := asset.Sandbox
	if r.Artifact.Module.IsZero() {
		name = asset.Interpreter
	}
	return withTimeOut(supervisor.Run(ctx, h.get(name), runProgram, r, r.Time))
}

// withTimeOut turns the supervisor's error for a time limit into an outcome.
func withTimeOut(outcome sandbox.Outcome, err error) (sandbox.Outcome, error) {
	if partial, timedOut := errors.AsType[*supervisor.TimeLimitError](err); timedOut {
		return sandbox.Outcome{Ending: sandbox.TimedOut, Output: partial.Output, Errors: partial.Errors}, nil
	}
	return outcome, err
}
