//go:build js

// Package browser wraps the few web APIs that dom/v2 lacks.
//
// Functions that wait for the browser block, so they must be called from a
// goroutine of their own and never straight from an event handler.
package browser

import (
	"errors"
	"syscall/js"
)

var global = js.Global()

// try turns a JavaScript exception in f into an error.
func try(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errors.New(describe(thrown.Value))
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

func describe(thrown js.Value) string { return global.Call("String", thrown).String() }

// Await waits for the promise that start returns.
func Await(start func() js.Value) (result js.Value, err error) {
	done := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(done)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(describe(args[0]))
		close(done)
		return nil
	})
	defer reject.Release()
	if thrown := try(func() { start().Call("then", resolve, reject) }); thrown != nil {
		return js.Undefined(), thrown
	}
	<-done
	return result, err
}

// Callback makes a function that lives as long as the page.
func Callback(f func(first js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(append(args, js.Undefined())[0])
		return nil
	})
}

func toArray(data []byte) js.Value {
	array := bytesClass.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func fromArray(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// readAll reads a Blob or a Response.
func readAll(source js.Value) ([]byte, error) {
	buffer, err := Await(func() js.Value { return source.Call("arrayBuffer") })
	if err != nil {
		return nil, err
	}
	return fromArray(bytesClass.New(buffer)), nil
}

// Timer calls one function after a delay. Unlike dom/v2's timeouts, it leaks
// nothing when it is stopped.
type Timer struct {
	fire, onFrame js.Func
	id, frameID   js.Value
}

// NewTimer returns a timer that is not running.
func NewTimer(f func()) *Timer {
	t := &Timer{fire: Callback(func(js.Value) { f() })}
	t.onFrame = Callback(func(js.Value) { t.Reset(0) })
	return t
}

// AfterPaint makes the delay last until the next frame has been painted.
func (t *Timer) AfterPaint() {
	t.Stop()
	t.frameID = global.Call("requestAnimationFrame", t.onFrame)
}

// Reset starts the delay anew.
func (t *Timer) Reset(milliseconds int) {
	t.Stop()
	t.id = global.Call("setTimeout", t.fire, milliseconds)
}

// Stop cancels the call, if one is due.
func (t *Timer) Stop() {
	global.Call("clearTimeout", t.id)
	if t.frameID.Truthy() {
		global.Call("cancelAnimationFrame", t.frameID)
		t.frameID = js.Undefined()
	}
}

// yield waits for a task of its own.
func yield() {
	due := make(chan struct{})
	fire := Callback(func(js.Value) { close(due) })
	defer fire.Release()
	global.Call("setTimeout", fire, 0)
	<-due
}
