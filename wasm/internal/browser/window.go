//go:build js

package browser

import (
	"strconv"
	"strings"
	"syscall/js"
)

// OnResize calls f whenever the element's size has changed.
func OnResize(element Element, f func()) {
	global.Get("ResizeObserver").New(Callback(func(js.Value) { f() })).Call("observe", element.Value)
}

// WindowWidth is the width that media queries go by.
func WindowWidth() float64 { return global.Get("innerWidth").Float() }

// ParseNumber reads a number as a form field writes it, or gives NaN.
func ParseNumber(value string) float64 { return global.Call("parseFloat", value).Float() }

// OnWindows reports whether that is the user's system.
func OnWindows() bool {
	return strings.Contains(global.Get("navigator").Get("userAgent").String(), "Windows")
}

// SetAddress gives the page another query and fragment, in a new history entry or in this one.
func SetAddress(ending string, newEntry bool) {
	method, id := "replaceState", HistoryEntryID()
	if newEntry {
		method, id = "pushState", RandomWord()
	}
	// Safari throws when the history changes too often; the address then stays.
	_ = try(func() {
		global.Get("history").Call(method, id, "", global.Get("location").Get("pathname").String()+ending)
	})
}

// HistoryEntryID tells the present entry of the tab's history from the others.
func HistoryEntryID() string {
	history := global.Get("history")
	if state := history.Get("state"); state.Truthy() {
		return state.String()
	}
	id := RandomWord()
	_ = try(func() { history.Call("replaceState", id, "") })
	return id
}

// RandomWord returns some letters and digits that no other tab has.
func RandomWord() string {
	return strconv.FormatInt(int64(global.Get("Math").Call("random").Float()*(1<<52)), 36)
}

// FormatTime writes a time, in milliseconds since 1970, as a language does.
func FormatTime(milliseconds int64, language string) string {
	style := map[string]any{"month": "short", "day": "numeric", "hour": "numeric", "minute": "2-digit", "second": "2-digit"}
	return global.Get("Date").New(milliseconds).Call("toLocaleString", language, style).String()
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
		_, _ = Await(func() js.Value { return target.Call(method) })
	}
}

// CapturePointer sends the rest of a drag to the element.
func CapturePointer(element Element, pointerID int) {
	_ = try(func() { element.Call("setPointerCapture", pointerID) }) // it may be up already
}

// HasFocus reports whether the page has the keyboard, as one in a frame often has not.
func HasFocus() bool { return global.Get("document").Call("hasFocus").Bool() }

// HasSelection reports whether the user has selected some of the page's text.
func HasSelection() bool { return !global.Call("getSelection").Get("isCollapsed").Bool() }

// SelectText selects all the text of an element.
func SelectText(element Element) {
	global.Call("getSelection").Call("selectAllChildren", element.Value)
}
