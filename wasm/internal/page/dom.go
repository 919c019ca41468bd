//go:build js

package page

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"honnef.co/go/js/dom/v2"

	"ringside/wasm/internal/browser"
)

type event = browser.Event

var elements = map[string]browser.Element{}

// byID returns an element that lasts as long as the page.
func byID(id string) browser.Element {
	if elements[id] == nil {
		elements[id] = browser.Select(browser.Root(), "#"+id)
	}
	return elements[id]
}

func on(id, kind string, handle func(event)) { browser.Listen(byID(id), kind, handle) }

func onClick(id string, handle func()) { on(id, "click", func(event) { handle() }) }

// onClickWithin handles clicks on the elements inside id that have an attribute.
func onClickWithin(id, attribute string, handle func(value string)) {
	on(id, "click", func(e event) {
		if target := browser.Closest(e, "["+attribute+"]"); target != nil {
			handle(target.GetAttribute(attribute))
		}
	})
}

// attributes holds what setAttribute last set. Most of what a frame sets is as it
// was, and each call into JavaScript costs microseconds.
var attributes = map[[2]string]string{}

// absent stands for no attribute at all.
const absent = "\x00"

func setAttribute(id, name, value string) {
	if old, known := attributes[[2]string{id, name}]; known && old == value {
		return
	}
	if attributes[[2]string{id, name}] = value; value == absent {
		byID(id).RemoveAttribute(name)
	} else {
		byID(id).SetAttribute(name, value)
	}
}

func toggleAttribute(id, name string, present bool) {
	if present {
		setAttribute(id, name, "")
	} else {
		setAttribute(id, name, absent)
	}
}

func show(id string, shown bool)     { toggleAttribute(id, "hidden", !shown) }
func enable(id string, enabled bool) { toggleAttribute(id, "disabled", !enabled) }

// withdraw hides an element or shows it again. The keyboard's focus, if it
// would be lost with it, goes to the heir.
func withdraw(id string, gone bool, heir string) {
	if state, known := attributes[[2]string{id, "hidden"}]; gone && (!known || state == absent) && hasFocus(id) {
		byID(heir).Call("focus", map[string]any{"preventScroll": true})
	}
	show(id, !gone)
}

// setData sets a data- attribute, or removes it if the value is empty.
func setData(id, name, value string) {
	setAttribute(id, "data-"+name, cmp.Or(value, absent))
}

// offer greys a button out without taking the keyboard's focus from it.
func offer(id string, available bool) {
	setAttribute(id, "aria-disabled", strconv.FormatBool(!available))
}

func setText(id, text string) { byID(id).SetTextContent(text) }

func valueOf(id string) string  { return byID(id).Get("value").String() }
func setValue(id, value string) { byID(id).Set("value", value) }

// numberIn returns the whole part of the number in a field, if it holds one.
func numberIn(id string) (int, bool) {
	n := browser.ParseNumber(valueOf(id))
	return int(min(max(n, -1e15), 1e15)), !math.IsNaN(n)
}

// onNumber handles a number once it is entered. Enter alone counts too: the
// same number may be wanted again.
func onNumber(id string, handle func(n int)) {
	enter := func(e event) {
		if e.Type() == "change" || e.Get("key").String() == "Enter" {
			if n, ok := numberIn(id); ok {
				handle(n)
			}
		}
	}
	on(id, "change", enter)
	on(id, "keydown", enter)
}

// hasFocus reports whether the keyboard's focus is on an element or inside it.
func hasFocus(id string) bool {
	return byID(id).Call("contains", byID(id).Get("ownerDocument").Get("activeElement")).Bool()
}

// measure reads a number, such as scrollTop, that dom/v2 has no method for.
func measure(id, property string) float64 { return byID(id).Get(property).Float() }

func setPixels(id, property string, pixels float64) {
	byID(id).Style().SetProperty(property, strconv.FormatFloat(pixels, 'f', 1, 64)+"px", "")
}

// markup is HTML that is safe to insert. Text becomes markup only through
// plain and tag, which escape it.
type markup string

func plain(text string) markup {
	for _, special := range [][2]string{{"&", "&amp;"}, {"<", "&lt;"}, {`"`, "&quot;"}} {
		text = strings.ReplaceAll(text, special[0], special[1])
	}
	return markup(text)
}

// tag builds an element. pairs are its attributes' names and values in turn.
func tag(name string, content markup, pairs ...string) markup {
	opening := markup("<" + name)
	for i := 0; i < len(pairs); i += 2 {
		opening += markup(" "+pairs[i]+`="`) + plain(pairs[i+1]) + `"`
	}
	return opening + ">" + content + markup("</"+name+">")
}

// filled spares the browser the layout, and a screen reader the repeat, of
// content that is already there.
var filled = map[string]markup{}

func fill(id string, content markup) {
	if old, known := filled[id]; !known || old != content {
		filled[id] = content
		byID(id).SetInnerHTML(string(content))
	}
}

// fillTabs shows a row of tabs, and keeps the focus on the selected one.
func fillTabs(id, selected string, values []string, label func(value string) string) {
	focused := hasFocus(id)
	var tabs markup
	for _, value := range values {
		order := "-1"
		if value == selected {
			order = "0"
		}
		tabs += tag("button", plain(label(value)), "type", "button", "role", "tab", "data-tab", value,
			"aria-selected", strconv.FormatBool(value == selected), "tabindex", order)
	}
	if fill(id, tabs); focused {
		browser.Select(byID(id), `[tabindex="0"]`).Focus()
	}
}

// plainKey reports whether a key was pressed without the modifiers that make it
// the browser's. Autofill sends key events that have no key.
func plainKey(e event) (*dom.KeyboardEvent, bool) {
	key := &dom.KeyboardEvent{BasicEvent: e}
	return key, e.Get("key").Truthy() && !key.AltKey() && !key.MetaKey() && !key.CtrlKey()
}

// onTab handles the choice of a tab, by a click or by the arrow keys.
func onTab(id string, choose func(value string)) {
	onClickWithin(id, "data-tab", choose)
	on(id, "keydown", func(e event) {
		key, isPlain := plainKey(e)
		side := map[string]string{"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}[key.Key()]
		if isPlain && side != "" && !key.ShiftKey() {
			e.PreventDefault()
			if tab := browser.Relative(browser.Target(e), side); tab != nil {
				choose(tab.GetAttribute("data-tab"))
			}
		}
	})
}
