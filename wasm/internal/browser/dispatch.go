//go:build js

package browser

// Dispatch runs an element's handlers for an event, and not what the browser would do after them.
func Dispatch(on Element, kind string) { on.Call("dispatchEvent", global.Get("Event").New(kind)) }
