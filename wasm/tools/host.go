//go:build js

package main

import (
	"context"
	"syscall/js"
	"time"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/toolchain"
)

// host is the toolchain.Host over web/bundles/host.js.
type host struct {
	adapter                        js.Value
	compiler, sandbox, interpreter worker
}

// A worker does one thing at a time. When that is no longer wanted, it gets a
// while to finish anyway, since ending it means setting up another.
type worker struct {
	name  string
	grace time.Duration
	busy  chan struct{}
}

func newHost(adapter js.Value) *host {
	named := func(name string, grace time.Duration) worker { return worker{name, grace, make(chan struct{}, 1)} }
	return &host{adapter, named("compiler", 5*time.Second), named("sandbox", 0), named("interpreter", 200*time.Millisecond)}
}

func (h *host) Load(wasm []byte) (toolchain.Module, error) {
	module, err := browser.Await(func() js.Value { return h.adapter.Call("compile", browser.Encode(wasm)) })
	if err != nil {
		return nil, err
	}
	return module, nil
}

func (h *host) RunTool(ctx context.Context, c toolchain.Command) (toolchain.Outcome, error) {
	files := map[string]any{}
	for name, content := range c.Files {
		files[name] = bytesToJS(content)
	}
	return h.ask(ctx, h.compiler, "runTool", map[string]any{
		"steps": browser.Encode(c.Steps), "files": files, "product": c.Product, "milliseconds": c.Time.Milliseconds(),
	})
}

func (h *host) RunProgram(ctx context.Context, r toolchain.Request) (toolchain.Outcome, error) {
	w, program := h.sandbox, any(r.Module)
	if program == nil {
		w, program = h.interpreter, r.Python
	}
	return h.ask(ctx, w, "runProgram", w.name, map[string]any{
		"program": program, "input": bytesToJS(r.Input), "inputName": r.InputName,
		"milliseconds": r.Time.Milliseconds(), "memoryLimit": r.Memory, "outputLimit": r.Output,
	})
}

func (h *host) ask(ctx context.Context, w worker, method string, args ...any) (toolchain.Outcome, error) {
	select {
	case w.busy <- struct{}{}:
	case <-ctx.Done():
		return toolchain.Outcome{}, ctx.Err()
	}
	var reply js.Value
	var err error
	done := make(chan struct{})
	go func() {
		if ctx.Err() == nil {
			reply, err = browser.Await(func() js.Value { return h.adapter.Call(method, args...) })
		}
		close(done)
		<-w.busy
	}()
	select {
	case <-done:
	case <-ctx.Done():
		go h.endUnless(done, w)
	}
	switch {
	case ctx.Err() != nil:
		return toolchain.Outcome{}, ctx.Err()
	case err != nil:
		return toolchain.Outcome{}, err
	}
	return outcomeOf(reply), nil
}

func (h *host) endUnless(done <-chan struct{}, w worker) {
	select {
	case <-done:
	case <-time.After(w.grace):
		h.adapter.Call("end", w.name)
	}
}

func outcomeOf(reply js.Value) toolchain.Outcome {
	if reply.IsNull() {
		return toolchain.Outcome{Ending: toolchain.TimedOut}
	}
	o := toolchain.Outcome{Time: time.Duration(reply.Get("milliseconds").Float() * float64(time.Millisecond))}
	var memory int
	var files []struct {
		Name    string
		Content []byte
	}
	for name, into := range map[string]any{
		"ending": &o.Ending, "status": &o.Status, "trap": &o.Trap, "stack": &o.Stack,
		"output": &o.Output, "errors": &o.Errors, "memory": &memory, "files": &files,
	} {
		if value := reply.Get(name); !value.IsUndefined() {
			browser.Decode(value, into)
		}
	}
	o.Memory, o.Files = int64(memory), map[string][]byte{}
	for _, file := range files {
		o.Files[file.Name] = file.Content
	}
	return o
}

// bytesToJS gives an empty array for nil, where Encode gives null.
func bytesToJS(data []byte) any {
	if data == nil {
		data = []byte{}
	}
	return browser.Encode(data)
}
