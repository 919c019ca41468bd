// Package local runs a worker's server in the caller's own process, for tests and for
// the build. Every message goes through the real codec and is copied, as in a browser.
package local

import (
	"bytes"
	"errors"
	"reflect"
	"sync/atomic"

	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/rpc"
)

// Worker is an rpc.Worker.
type Worker struct {
	// NewServer is called at each start, so nothing outlives a Stop.
	NewServer func() *rpc.Server
	// Schedule decides when the worker does its next thing. If it is nil, all happens at once.
	Schedule func(Event)

	current atomic.Pointer[instance]
}

// Event is a thing that a worker is about to do. Call one of its functions, or
// neither. Both do nothing once the worker has been stopped.
type Event struct {
	Name       string // "ready", or that of a method
	Run, Crash func()
}

// ErrCrashed is the reason that an Event's Crash gives.
var ErrCrashed = errors.New("the worker crashed")

type instance struct {
	server   *rpc.Server
	listener rpc.Listener
}

// Start makes a new server.
func (w *Worker) Start(listener rpc.Listener) {
	started := &instance{w.NewServer(), listener}
	w.current.Store(started)
	w.schedule(started, string(rpc.KindReady), func() { listener.Received(rpc.Message{Kind: rpc.KindReady}) })
}

// Post hands the server a message. A cancellation takes effect at once.
func (w *Worker) Post(m rpc.Message) {
	target := w.current.Load()
	if target == nil {
		return
	}
	m.Value = transfer(m.Value)
	work := target.server.Receive(m, func(answer rpc.Message) {
		if w.current.Load() == target {
			answer.Value = transfer(answer.Value)
			target.listener.Received(answer)
		}
	})
	if m.Kind == rpc.KindCall {
		w.schedule(target, m.Method, work)
	}
}

// Stop drops the server.
func (w *Worker) Stop() { w.current.Store(nil) }

func (w *Worker) schedule(target *instance, name string, run func()) {
	if w.Schedule == nil {
		run()
		return
	}
	unlessStopped := func(f func()) func() {
		return func() {
			if w.current.Load() == target {
				f()
			}
		}
	}
	w.Schedule(Event{name, unlessStopped(run), unlessStopped(func() { target.listener.Failed(ErrCrashed) })})
}

// Copy returns a value as another thread would get it, and panics if none could.
func Copy[T any](value T) (copied T) {
	err := codec.Check(reflect.TypeFor[T]())
	if err == nil {
		err = codec.Decode(transfer(codec.Encode(value)), &copied)
	}
	if err != nil {
		panic(err)
	}
	return copied
}

// transfer takes plain data the way that it goes between two Go modules.
func transfer(data any) any { return codec.Unpack(clone(codec.Pack(data))) }

// clone copies the byte slices in packed data, which are all that it shares with its source.
func clone(data any) any {
	switch data := data.(type) {
	case []byte:
		return bytes.Clone(data)
	case []any:
		for i, item := range data {
			data[i] = clone(item)
		}
	}
	return data
}
