//go:build js

package browser

import (
	"strconv"
	"strings"
	"syscall/js"
)

// What a saved picture takes from the style sheet, beside opacity. These are inherited.
var inheritedStyles = []string{
	"fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin",
	"paint-order", "font-family", "font-weight", "font-style", "text-anchor",
}

// probe puts some opening tags, which must be safe to insert, unseen in the page. The caller removes the holder.
func probe(path string) (holder, innermost js.Value) {
	document := global.Get("document")
	holder = document.Call("createElement", "div")
	holder.Set("hidden", true)
	holder.Set("innerHTML", path)
	document.Get("body").Call("append", holder)
	all := holder.Call("querySelectorAll", "*")
	return holder, all.Index(all.Length() - 1)
}

func styleOf(element js.Value, property string) string {
	return global.Call("getComputedStyle", element).Call("getPropertyValue", property).String()
}

// StyleAttributes is an exportframe.StyleFunc, in the current theme.
func StyleAttributes(path string) (attributes string) {
	holder, element := probe(path)
	defer holder.Call("remove")
	parent := element.Get("parentNode")
	for _, property := range inheritedStyles {
		if value := styleOf(element, property); parent.Equal(holder) || value != styleOf(parent, property) {
			attributes += " " + property + `="` + strings.ReplaceAll(value, `"`, "'") + `"`
		}
	}
	if opacity := styleOf(element, "opacity"); opacity != "1" {
		attributes += ` opacity="` + opacity + `"`
	}
	if element.Get("tagName").String() == "text" {
		attributes += ` xml:space="preserve"`
	}
	return attributes
}

var contexts = map[string]js.Value{}

// TextWidth measures a picture's text of some classes.
func TextWidth(text, class string, size float64) float64 {
	const measuredSize = 100
	if contexts[class].IsUndefined() {
		holder, element := probe(`<svg class="picture"><text class="` + class + `">`)
		defer holder.Call("remove")
		_, contexts[class] = newCanvas(1, 1)
		contexts[class].Set("font", styleOf(element, "font-weight")+" "+strconv.Itoa(measuredSize)+"px "+styleOf(element, "font-family"))
	}
	return contexts[class].Call("measureText", text).Get("width").Float() * size / measuredSize
}

func newCanvas(width, height float64) (canvas, context js.Value) {
	canvas = global.Get("OffscreenCanvas").New(width, height)
	return canvas, canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
}

// paint waits for an SVG that needs no style sheet to be painted at a size, and for the promise that use returns.
func paint(svg string, width, height float64, use func(canvas, context js.Value) js.Value) (js.Value, error) {
	image := global.Get("Image").New()
	image.Set("src", "data:image/svg+xml,"+global.Call("encodeURIComponent", svg).String())
	if _, err := Await(func() js.Value { return image.Call("decode") }); err != nil {
		return js.Undefined(), err
	}
	return Await(func() js.Value {
		canvas, context := newCanvas(width, height)
		context.Call("drawImage", image, 0, 0, width, height)
		return use(canvas, context)
	})
}

// SavePNG waits for an SVG to be painted, and offers that as a download.
func SavePNG(name, svg string, width, height float64) error {
	blob, err := paint(svg, width, height, func(canvas, _ js.Value) js.Value { return canvas.Call("convertToBlob") })
	if err == nil {
		saveBlob(name, blob)
	}
	return err
}
