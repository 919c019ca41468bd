//go:build js

package browser

import (
	"reflect"
	"syscall/js"

	"ringside/wasm/internal/client"
)

// A request is [name, value] and a reply is [value]. The worker also posts the
// strings "ready", once, and "crashed", which static/loader.js sends when Go exits.

// InWorker reports whether the module runs in a Web Worker.
func InWorker() bool { return global.Get("document").IsUndefined() }

// Serve answers the page's requests. The page sends one at a time.
func Serve(handle func(name string, decode func(into any)) any) {
	global.Set("onmessage", Callback(func(event js.Value) {
		request := event.Get("data")
		go func() {
			reply := handle(request.Index(0).String(), decoder(request.Index(1)))
			global.Call("postMessage", []any{encode(reflect.ValueOf(reply))})
		}()
	}))
	global.Call("postMessage", "ready")
}

// Worker is the page's end of a Web Worker that can be ended and started again.
type Worker struct {
	module           string
	worker           js.Value
	listener         client.Listener
	onMessage, onErr js.Func
}

// NewWorker returns a worker, not yet running, for the page's own "module" or for the "tutor".
func NewWorker(module string) *Worker {
	w := &Worker{module: module}
	w.onErr = Callback(func(js.Value) { w.listener.Crashed() })
	w.onMessage = Callback(func(event js.Value) {
		switch data := event.Get("data"); {
		case data.Type() != js.TypeString:
			w.listener.Replied(decoder(data.Index(0)))
		case data.String() == "ready":
			w.listener.Ready()
		default:
			w.listener.Crashed()
		}
	})
	return w
}

// Start runs the module in a new Web Worker. One that cannot be fetched counts as crashed.
func (w *Worker) Start(listener client.Listener) error {
	w.listener = listener
	return try(func() {
		w.worker = global.Call("startRingsideWorker", w.module)
		w.worker.Set("onmessage", w.onMessage)
		w.worker.Set("onerror", w.onErr)
	})
}

// Stop ends the worker at once. Nothing more is heard from it.
func (w *Worker) Stop() {
	if w.worker.Truthy() {
		w.worker.Set("onmessage", nil)
		w.worker.Set("onerror", nil)
		w.worker.Call("terminate")
	}
}

// Post sends a request.
func (w *Worker) Post(name string, request any) {
	w.worker.Call("postMessage", []any{name, encode(reflect.ValueOf(request))})
}
