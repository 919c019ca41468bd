// Package rpc is the one way to call a Web Worker: typed requests and replies, with
// progress and cancelling. It knows no browser. Package browser carries its
// messages, and web/bundles/worker-rpc.js is the server for workers in JavaScript.
package rpc

import (
	"reflect"

	"ringside/wasm/internal/codec"
)

// Stream is a method of a worker. It ties a name to the types of the request, of
// the progress that may be sent any number of times, and of the reply.
type Stream[Request, Progress, Reply any] struct{ name string }

// Method is a method that sends no progress.
type Method[Request, Reply any] = Stream[Request, None, Reply]

// None is an empty request, progress or reply.
type None struct{}

// NewStream declares a method. It panics if a type cannot cross between threads,
// so that the fault shows in any native test and not first in a browser.
func NewStream[Request, Progress, Reply any](name string) Stream[Request, Progress, Reply] {
	mustTravel(reflect.TypeFor[Request](), reflect.TypeFor[Progress](), reflect.TypeFor[Reply]())
	return Stream[Request, Progress, Reply]{name}
}

// NewMethod is NewStream without progress.
func NewMethod[Request, Reply any](name string) Method[Request, Reply] {
	return NewStream[Request, None, Reply](name)
}

// Name is what the worker knows the method by.
func (m Stream[Request, Progress, Reply]) Name() string { return m.name }

func mustTravel(types ...reflect.Type) {
	for _, t := range types {
		if err := codec.Check(t); err != nil {
			panic(err)
		}
	}
}

// Message is what crosses between two threads.
type Message struct {
	Kind   Kind
	ID     int    // of the call that it belongs to, or 0
	Method string // set in a KindCall
	Value  any    // the codec's plain data; a string in a KindError or a KindCrash
}

// Kind says what a message is.
type Kind string

// The first two go to the worker, and the others come from it.
const (
	KindCall     Kind = "call"
	KindCancel   Kind = "cancel"
	KindReady    Kind = "ready" // is sent once, before which nothing may be posted
	KindProgress Kind = "progress"
	KindReply    Kind = "reply"
	KindError    Kind = "error" // ends one call in place of a reply
	KindCrash    Kind = "crash" // says that the worker is of no more use
)

// Worker is a thread that can be ended and started again.
type Worker interface {
	// Start returns without waiting for the thread. The listener hears from it until Stop.
	Start(Listener)
	Post(Message)
	Stop()
}

// Listener hears from a Worker.
type Listener struct {
	Received func(Message)
	// Failed says that the worker could not be fetched or started, or has died.
	Failed func(error)
}
