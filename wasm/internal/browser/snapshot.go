//go:build js

package browser

import (
	"strconv"
	"syscall/js"
)

// Snapshot is a copy of an <svg> element that needs no style sheet.
type Snapshot struct {
	svg           js.Value
	width, height float64
}

var (
	shapeStyles = []string{"fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"}
	textStyles  = []string{"fill", "font-family", "font-weight", "text-anchor"}
)

// TakeSnapshot copies a picture as it looks once its animations are over, with
// lines of text below it. Shapes of the class "target" are left out.
func TakeSnapshot(picture Element, caption []string) Snapshot {
	original := picture.Value
	animations := original.Call("getAnimations", map[string]any{"subtree": true})
	for i := range animations.Length() {
		animations.Index(i).Call("finish")
	}
	s := Snapshot{svg: original.Call("cloneNode", true)}
	originals, copies := original.Call("querySelectorAll", "*"), s.svg.Call("querySelectorAll", "*")
	for i := range originals.Length() {
		bakeStyles(originals.Index(i), copies.Index(i))
	}

	const lineHeight, margin = 20, 14
	box := original.Get("viewBox").Get("baseVal")
	top := box.Get("height").Float()
	s.width, s.height = box.Get("width").Float(), top+float64(lineHeight*len(caption)+margin)
	style := global.Call("getComputedStyle", original)
	s.svg.Call("prepend", svgElement("rect", "width", s.width, "height", s.height, "fill", style.Get("backgroundColor")))
	for i, line := range caption {
		text := svgElement("text", "x", margin, "y", top+float64(lineHeight*i+margin), "font-size", 14,
			"fill", style.Get("color"), "font-family", style.Get("fontFamily"))
		text.Set("textContent", line)
		s.svg.Call("append", text)
	}
	s.svg.Call("setAttribute", "height", s.height)
	s.svg.Call("setAttribute", "viewBox", "0 0 "+strconv.Itoa(int(s.width))+" "+strconv.Itoa(int(s.height)))
	return s
}

func bakeStyles(original, copied js.Value) {
	if original.Get("classList").Call("contains", "target").Bool() {
		copied.Call("remove")
		return
	}
	properties := shapeStyles
	switch original.Get("tagName").String() {
	case "text":
		properties = textStyles
	case "g":
		properties = []string{"opacity"}
	}
	style := global.Call("getComputedStyle", original)
	for _, property := range properties {
		copied.Call("setAttribute", property, style.Call("getPropertyValue", property))
	}
	copied.Call("removeAttribute", "class")
	copied.Call("removeAttribute", "data-do")
}

func svgElement(tag string, attributes ...any) js.Value {
	element := global.Get("document").Call("createElementNS", "http://www.w3.org/2000/svg", tag)
	for i := 0; i < len(attributes); i += 2 {
		element.Call("setAttribute", attributes[i], attributes[i+1])
	}
	return element
}

func (s Snapshot) markup() js.Value {
	return global.Get("XMLSerializer").New().Call("serializeToString", s.svg)
}

// SaveSVG offers the snapshot as a download.
func (s Snapshot) SaveSVG(name string) { Save(name, "image/svg+xml", []byte(s.markup().String())) }

// SavePNG waits for the snapshot to be painted at twice its size, and offers that.
func (s Snapshot) SavePNG(name string) error {
	image := global.Get("Image").New()
	image.Set("src", "data:image/svg+xml,"+global.Call("encodeURIComponent", s.markup()).String())
	if _, err := await(func() js.Value { return image.Call("decode") }); err != nil {
		return err
	}
	blob, err := await(func() js.Value {
		canvas := global.Get("OffscreenCanvas").New(2*s.width, 2*s.height)
		canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, 2*s.width, 2*s.height)
		return canvas.Call("convertToBlob")
	})
	if err == nil {
		saveBlob(name, blob)
	}
	return err
}
