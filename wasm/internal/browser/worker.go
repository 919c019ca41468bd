//go:build js

package browser

import (
	"errors"
	"syscall/js"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/rpc"
)

// InWorker reports whether the module runs in a Web Worker.
func InWorker() bool { return global.Get("document").IsUndefined() }

// Serve has this worker answer its parent's calls, each in a goroutine of its own.
func Serve(server *rpc.Server) {
	post := func(m rpc.Message) { postMessage(global, m, goPeer) }
	global.Set("onmessage", Callback(func(event js.Value) {
		work := server.Receive(messageOf(event, goPeer), post)
		go work()
	}))
	post(rpc.Message{Kind: rpc.KindReady})
}

// A peer is what runs in the other thread. The values of messages between two Go modules are packed.
type peer int

const (
	goPeer peer = iota
	scriptPeer
)

func postMessage(to js.Value, m rpc.Message, receiver peer) {
	if receiver == goPeer {
		m.Value = codec.Pack(m.Value)
	}
	to.Call("postMessage", map[string]any{"kind": string(m.Kind), "id": m.ID, "method": m.Method, "value": dataToJS(m.Value)})
}

func messageOf(event js.Value, sender peer) rpc.Message {
	fields, _ := dataFromJS(event.Get("data")).(map[string]any)
	kind, _ := fields["kind"].(string)
	id, _ := fields["id"].(float64)
	method, _ := fields["method"].(string)
	value := fields["value"]
	if sender == goPeer {
		value = codec.Unpack(value)
	}
	return rpc.Message{Kind: rpc.Kind(kind), ID: int(id), Method: method, Value: value}
}

// EngineWorker returns a worker that runs the page's own module.
func EngineWorker() rpc.Worker {
	return &worker{spawn: func() js.Value { return global.Call("startRingsideWorker") }}
}

// toolsModule is compiled once, for any number of workers.
var toolsModule codec.Opaque

// ToolsWorker returns a worker that runs the tools module, which it loads when it starts.
func ToolsWorker() rpc.Worker {
	return &worker{
		prepare: func() error {
			loaded, err := Assets().LoadOne(asset.Tools)
			if err != nil || !toolsModule.IsZero() {
				return err
			}
			toolsModule, err = CompileBlob(loaded.Content)
			return err
		},
		spawn: func() js.Value { return global.Call("startRingsideWorker", valueOf(toolsModule)) },
	}
}

// ScriptWorker returns a worker that runs a Blob of JavaScript. Only a worker from
// a Blob inherits the page's Content-Security-Policy on a host that sends no headers.
// The script is a classic one, since a page that was opened as a file can start no other.
func ScriptWorker(script codec.Opaque) rpc.Worker {
	typed := global.Get("Blob").New([]any{valueOf(script)}, map[string]any{"type": "text/javascript"})
	url := global.Get("URL").Call("createObjectURL", typed)
	return &worker{runs: scriptPeer, spawn: func() js.Value { return global.Get("Worker").New(url) }}
}

// CompileBlob waits for the WebAssembly.Module in a Blob.
func CompileBlob(wasm codec.Opaque) (codec.Opaque, error) {
	return awaitOpaque(func() js.Value {
		response := global.Get("Response").New(valueOf(wasm), map[string]any{"headers": map[string]any{"Content-Type": "application/wasm"}})
		return global.Get("WebAssembly").Call("compileStreaming", response)
	})
}

// CompileBytes waits for a WebAssembly.Module.
func CompileBytes(wasm []byte) (codec.Opaque, error) {
	return awaitOpaque(func() js.Value { return global.Get("WebAssembly").Call("compile", toArray(wasm)) })
}

func awaitOpaque(start func() js.Value) (codec.Opaque, error) {
	value, err := Await(start)
	if err != nil {
		return codec.Opaque{}, err
	}
	return opaque(value), nil
}

// A worker is an rpc.Worker over a Web Worker.
type worker struct {
	runs    peer
	prepare func() error // waits; nil if spawn needs nothing
	spawn   func() js.Value

	starts   int // tells a start from those that were stopped while they prepared
	thread   js.Value
	handlers map[string]js.Func
}

func (w *worker) Start(listener rpc.Listener) {
	w.starts++
	start := w.starts
	fail := func(err error) {
		if w.starts == start {
			listener.Failed(err)
		}
	}
	launch := func() {
		if err := try(func() { w.listen(w.spawn(), listener) }); err != nil {
			go fail(err)
		}
	}
	if w.prepare == nil {
		launch() // at once, so that the engine starts while the page does
		return
	}
	go func() {
		if err := w.prepare(); err != nil {
			fail(err)
		} else if w.starts == start {
			launch()
		}
	}()
}

func (w *worker) listen(thread js.Value, listener rpc.Listener) {
	w.thread, w.handlers = thread, map[string]js.Func{
		"onmessage":      Callback(func(event js.Value) { listener.Received(messageOf(event, w.runs)) }),
		"onmessageerror": Callback(func(js.Value) { listener.Failed(errors.New("a worker's message was lost")) }),
		"onerror": Callback(func(event js.Value) {
			event.Call("preventDefault")
			reason := "a worker did not start"
			if message := event.Get("message"); message.Truthy() {
				reason = message.String()
			}
			listener.Failed(errors.New(reason))
		}),
	}
	for name, handler := range w.handlers {
		thread.Set(name, handler)
	}
}

func (w *worker) Post(m rpc.Message) { postMessage(w.thread, m, w.runs) }

func (w *worker) Stop() {
	w.starts++
	for name, handler := range w.handlers {
		w.thread.Set(name, nil)
		handler.Release()
	}
	if w.handlers != nil {
		w.thread.Call("terminate")
	}
	w.handlers = nil
}
