//go:build js

package browser

import (
	"syscall/js"

	"honnef.co/go/js/dom/v2"
)

// The page works with dom/v2's concrete types and never with its interfaces.
// Any call that returns a dom.Element or passes a dom.Event links in a copy of
// every method in use for each of a hundred types: a fifth of the download.
// These functions stand in for such calls.

// Element is a node of the page, or nil.
type Element = *dom.BasicHTMLElement

// Event is any event.
type Event = *dom.BasicEvent

// Key is a keyboard's event.
type Key = *dom.KeyboardEvent

// KeyOf reads an event as a keyboard's.
func KeyOf(e Event) Key { return &dom.KeyboardEvent{BasicEvent: e} }

func wrap(node js.Value) Element {
	if !node.Truthy() {
		return nil
	}
	return &dom.BasicHTMLElement{BasicElement: &dom.BasicElement{BasicNode: &dom.BasicNode{Value: node}}}
}

// Root returns the <html> element.
func Root() Element { return wrap(global.Get("document").Get("documentElement")) }

// Location returns the page's address.
func Location() *dom.URLUtils { return &dom.URLUtils{Value: global.Get("location")} }

// Select returns the first element below root that matches.
func Select(root Element, selector string) Element { return wrap(root.Call("querySelector", selector)) }

// SelectAll returns all elements below root that match.
func SelectAll(root Element, selector string) []Element {
	nodes := root.Call("querySelectorAll", selector)
	found := make([]Element, nodes.Length())
	for i := range found {
		found[i] = wrap(nodes.Index(i))
	}
	return found
}

// Relative returns the element in a property such as nextElementSibling.
func Relative(of Element, property string) Element { return wrap(of.Get(property)) }

// Target returns the element that an event happened on.
func Target(e Event) Element {
	if target := e.Get("target"); target.Get("closest").Truthy() {
		return wrap(target)
	}
	return Root() // a text node, or the document
}

// Closest returns the event's target, or its nearest ancestor, that matches.
func Closest(e Event, selector string) Element { return wrap(Target(e).Call("closest", selector)) }

// Intercept handles an event on its way down to the element's children.
func Intercept(on Element, kind string, handle func(Event)) {
	on.Call("addEventListener", kind, Callback(func(event js.Value) { handle(&dom.BasicEvent{Value: event}) }), true)
}

// Listen handles an element's events for as long as the page lasts, or the
// window's if the element is nil.
func Listen(on Element, kind string, handle func(Event)) {
	target := global
	if on != nil {
		target = on.Value
	}
	target.Call("addEventListener", kind, Callback(func(event js.Value) { handle(&dom.BasicEvent{Value: event}) }))
}

// Dispatch runs an element's handlers for an event, and not what the browser would do after them.
func Dispatch(on Element, kind string) { on.Call("dispatchEvent", global.Get("Event").New(kind)) }
