//go:build js

package browser

import (
	"syscall/js"
)

// OnResize calls f whenever the element's size has changed.
func OnResize(element Element, f func()) {
	global.Get("ResizeObserver").New(callback(func(js.Value) { f() })).Call("observe", element.Value)
}

// ParseNumber reads a number as a form field writes it, or gives NaN.
func ParseNumber(value string) float64 { return global.Call("parseFloat", value).Float() }

// Languages lists the user's language tags, the favourite first.
func Languages() (tags []string) {
	list := global.Get("navigator").Get("languages")
	for i := range list.Length() {
		tags = append(tags, list.Index(i).String())
	}
	return tags
}

// DropFragment adds a history entry for the page without its fragment.
func DropFragment() {
	location := global.Get("location")
	// Safari throws when the history changes too often; the fragment then stays.
	_ = try(func() {
		global.Get("history").Call("pushState", nil, "", location.Get("pathname").String()+location.Get("search").String())
	})
}

// IsFullscreen reports whether the page has the whole screen.
func IsFullscreen() bool { return global.Get("document").Get("fullscreenElement").Truthy() }

// SetFullscreen asks for the whole screen or gives it back, and waits. A phone
// may refuse, and nothing then changes.
func SetFullscreen(on bool) {
	document := global.Get("document")
	target, method := document.Get("documentElement"), "requestFullscreen"
	if !on {
		target, method = document, "exitFullscreen"
	}
	if on != IsFullscreen() && target.Get(method).Truthy() {
		_, _ = await(func() js.Value { return target.Call(method) })
	}
}

// CapturePointer sends the rest of a drag to the element.
func CapturePointer(element Element, pointerID int) {
	_ = try(func() { element.Call("setPointerCapture", pointerID) }) // it may be up already
}

// HasSelection reports whether the user has selected some of the page's text.
func HasSelection() bool { return !global.Call("getSelection").Get("isCollapsed").Bool() }

// SelectText selects all the text of an element.
func SelectText(element Element) {
	global.Call("getSelection").Call("selectAllChildren", element.Value)
}
