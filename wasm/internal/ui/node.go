// Package ui holds the widgets that know no problem, and the few ways in which
// the page touches its elements. Those remember what they last set: the whole
// page is rendered after every event, and each call into JavaScript costs
// microseconds.
package ui

import (
	"cmp"
	"math"
	"strconv"

	"ringside/wasm/internal/browser"
)

// Node is the id of an element that lasts as long as the page.
type Node string

var (
	elements   = map[Node]browser.Element{}
	attributes = map[[2]string]string{}
	filled     = map[Node]Markup{}
)

// absent stands for no attribute at all.
const absent = "\x00"

// Element looks the node up.
func (n Node) Element() browser.Element {
	if elements[n] == nil {
		elements[n] = browser.Select(browser.Root(), "#"+string(n))
	}
	return elements[n]
}

// On handles an event.
func (n Node) On(kind string, handle func(browser.Event)) { browser.Listen(n.Element(), kind, handle) }

// OnClick handles a click.
func (n Node) OnClick(handle func()) { n.On("click", func(browser.Event) { handle() }) }

// OnValue handles an event of a field, such as "input" or "change".
func (n Node) OnValue(kind string, handle func(value string)) {
	n.On(kind, func(browser.Event) { handle(n.Value()) })
}

// OnClickWithin handles clicks on the elements inside that have an attribute.
func (n Node) OnClickWithin(attribute string, handle func(value string)) {
	n.On("click", func(e browser.Event) {
		if target := browser.Closest(e, "["+attribute+"]"); target != nil {
			handle(target.GetAttribute(attribute))
		}
	})
}

// OnNumber handles a number once it is entered. Enter alone counts too: the same
// number may be wanted again.
func (n Node) OnNumber(handle func(int)) {
	enter := func(e browser.Event) {
		if e.Type() == "change" || e.Get("key").String() == "Enter" {
			if number, ok := n.Number(); ok {
				handle(number)
			}
		}
	}
	n.On("change", enter)
	n.On("keydown", enter)
}

// Set sets an attribute.
func (n Node) Set(name, value string) {
	key := [2]string{string(n), name}
	if old, known := attributes[key]; known && old == value {
		return
	}
	attributes[key] = value
	if value == absent {
		n.Element().RemoveAttribute(name)
	} else {
		n.Element().SetAttribute(name, value)
	}
}

// Toggle adds or removes an attribute that has no value.
func (n Node) Toggle(name string, present bool) {
	if present {
		n.Set(name, "")
	} else {
		n.Set(name, absent)
	}
}

// SetData sets a data- attribute, or removes it if the value is empty.
func (n Node) SetData(name, value string) { n.Set("data-"+name, cmp.Or(value, absent)) }

// Show shows or hides the node.
func (n Node) Show(shown bool) { n.Toggle("hidden", !shown) }

// ShowOrRefocus is Show for a node that may hold the keyboard's focus, which goes to the fallback when the node is hidden.
func (n Node) ShowOrRefocus(shown bool, fallback Node) {
	if state, known := attributes[[2]string{string(n), "hidden"}]; !shown && (!known || state == absent) && n.HasFocus() {
		fallback.FocusInPlace()
	}
	n.Show(shown)
}

// Enable enables or disables a control.
func (n Node) Enable(enabled bool) { n.Toggle("disabled", !enabled) }

// Allow greys a button out without taking the keyboard's focus from it.
func (n Node) Allow(allowed bool) { n.Set("aria-disabled", strconv.FormatBool(!allowed)) }

// Fill sets the content, and reports whether that is new. Unchanged content is left
// alone, so that it is neither laid out nor read aloud again.
func (n Node) Fill(content Markup) bool {
	if old, known := filled[n]; known && old == content {
		return false
	}
	n.Refill(content)
	return true
}

// FillKeepingFocus is Fill for content that may hold the keyboard's focus, which goes to the new element that the selector finds.
func (n Node) FillKeepingFocus(content Markup, selector string) {
	if old, known := filled[n]; known && old == content {
		return
	}
	hadFocus := n.HasFocus()
	n.Refill(content)
	if !hadFocus {
		return
	}
	if successor := browser.Select(n.Element(), selector); successor != nil {
		successor.Focus()
	}
}

// Refill is Fill even for the same content.
func (n Node) Refill(content Markup) {
	filled[n] = content
	n.Element().SetInnerHTML(string(content))
}

// SetText fills the node with text.
func (n Node) SetText(text string) { n.Fill(Plain(text)) }

// Value returns the text in a field.
func (n Node) Value() string { return n.Element().Get("value").String() }

// SetValue leaves the caret alone if the value is the same.
func (n Node) SetValue(value string) {
	if n.Value() != value {
		n.Element().Set("value", value)
	}
}

// SuggestValue is SetValue, unless the user is in the field.
func (n Node) SuggestValue(value string) {
	if n.Value() != value && !n.HasFocus() {
		n.Element().Set("value", value)
	}
}

// Number returns the whole part of the number in a field, if it holds one.
func (n Node) Number() (int, bool) {
	number := browser.ParseNumber(n.Value())
	return int(min(max(number, -1e15), 1e15)), !math.IsNaN(number)
}

// HasFocus reports whether the keyboard's focus is on the node or inside it.
func (n Node) HasFocus() bool {
	return n.Element().Call("contains", n.Element().Get("ownerDocument").Get("activeElement")).Bool()
}

// Focus takes the keyboard, and scrolls to the node.
func (n Node) Focus() { n.Element().Focus() }

// FocusInPlace does not scroll.
func (n Node) FocusInPlace() { n.Element().Call("focus", map[string]any{"preventScroll": true}) }

// Reveal scrolls the node to the "start" of the window, or only as far as is "nearest".
func (n Node) Reveal(block string) {
	n.Element().Call("scrollIntoView", map[string]any{"block": block})
}

// Measure reads a number, such as scrollTop, that dom/v2 has no method for.
func (n Node) Measure(property string) float64 { return n.Element().Get(property).Float() }

// SetPixels sets a length in the node's style.
func (n Node) SetPixels(property string, pixels float64) {
	n.SetStyle(property, strconv.FormatFloat(pixels, 'f', 1, 64)+"px")
}

// SetStyle sets a property of the node's style.
func (n Node) SetStyle(property, value string) {
	key := [2]string{string(n), "style:" + property}
	if attributes[key] != value {
		attributes[key] = value
		n.Element().Style().SetProperty(property, value, "")
	}
}

// PointOf returns where in the node a mouse event happened.
func (n Node) PointOf(e browser.Event) (x, y float64) {
	box := n.Element().GetBoundingClientRect()
	return e.Get("clientX").Float() - box.Left(), e.Get("clientY").Float() - box.Top()
}

// PlainKey reports whether a key was pressed without the modifiers that make it
// the browser's. Autofill sends key events that have no key.
func PlainKey(e browser.Event) (browser.Key, bool) {
	key := browser.KeyOf(e)
	return key, e.Get("key").Truthy() && !key.AltKey() && !key.MetaKey() && !key.CtrlKey()
}

// Changed stores a value, and reports whether it differs from the last.
func Changed[T comparable](last *T, now T) bool {
	changed := *last != now
	*last = now
	return changed
}
