// Package svg writes SVG. It escapes all text and knows no colours: looks come
// from the classes in static/css/50-picture.css.
package svg

import (
	"math"
	"strconv"
)

// Box is a rectangle, in pixels.
type Box struct{ X, Y, W, H float64 }

// Around returns the box of the given size with its centre at x, y.
func Around(x, y, w, h float64) Box { return Box{x - w/2, y - h/2, w, h} }

// Right is the x of the right edge.
func (b Box) Right() float64 { return b.X + b.W }

// Bottom is the y of the lower edge.
func (b Box) Bottom() float64 { return b.Y + b.H }

// MidX is the x of the centre.
func (b Box) MidX() float64 { return b.X + b.W/2 }

// MidY is the y of the centre.
func (b Box) MidY() float64 { return b.Y + b.H/2 }

// Inset moves every edge inwards.
func (b Box) Inset(by float64) Box { return Box{b.X + by, b.Y + by, b.W - 2*by, b.H - 2*by} }

// Canvas is an <svg> element being written. Later shapes cover earlier ones.
type Canvas struct{ out []byte }

// New starts a picture.
func New(width, height float64) *Canvas {
	c := &Canvas{}
	c.start("svg", "picture").raw(` xmlns="http://www.w3.org/2000/svg" viewBox="0 0 `)
	c.out = appendNumber(append(appendNumber(c.out, width), ' '), height)
	c.raw(`"`).number("width", width).number("height", height).raw(">")
	return c
}

// String closes the picture and returns it.
func (c *Canvas) String() string { return string(c.out) + "</svg>" }

// Group wraps what draw writes. A click on it carries out the action, if any.
func (c *Canvas) Group(class, action string, draw func()) {
	c.start("g", class)
	if action != "" {
		c.attribute("data-do", action)
	}
	c.raw(">")
	draw()
	c.raw("</g>")
}

// Layer wraps what draw writes, with its origin at x, y. The page keeps a
// top-level layer whose content is as in the frame before, even if it has moved,
// so what stays the same from step to step belongs in one.
func (c *Canvas) Layer(x, y float64, draw func()) {
	c.start("g", "").translate(x, y).raw(`">`)
	draw()
	c.raw("</g>")
}

// translate leaves its attribute open.
func (c *Canvas) translate(x, y float64) *Canvas {
	c.raw(` transform="translate(`)
	c.out = appendNumber(append(appendNumber(c.out, x), ' '), y)
	return c.raw(")")
}

// Rect draws a box with rounded corners.
func (c *Canvas) Rect(class string, b Box, radius float64) {
	c.start("rect", class).box(b)
	if radius > 0 {
		c.number("rx", radius)
	}
	c.raw("/>")
}

// Target makes a box clickable without drawing it.
func (c *Canvas) Target(b Box, action string) {
	c.start("rect", "target").box(b).attribute("data-do", action).raw("/>")
}

// RoundTarget is Target with rounded corners, which show under the pointer.
func (c *Canvas) RoundTarget(b Box, radius float64, action string) {
	c.start("rect", "target").box(b).number("rx", radius).attribute("data-do", action).raw("/>")
}

// Circle draws a circle.
func (c *Canvas) Circle(class string, x, y, radius float64) {
	c.start("circle", class).number("cx", x).number("cy", y).number("r", radius).raw("/>")
}

// Line draws a straight line.
func (c *Canvas) Line(class string, x1, y1, x2, y2 float64) {
	c.Path(class, new(Path).Move(x1, y1).Line(x2, y2))
}

// Path draws a path, unless it is empty.
func (c *Canvas) Path(class string, p *Path) {
	if len(p.data) > 0 {
		c.start("path", class).raw(` d="`).raw(string(p.data)).raw(`"/>`)
	}
}

// Icon draws path data made for a 24 by 24 square, centred at x, y.
func (c *Canvas) Icon(class, data string, x, y, size float64) {
	c.start("path", "icon "+class).attribute("d", data).translate(x-size/2, y-size/2).raw(" scale(")
	c.out = strconv.AppendFloat(c.out, size/24, 'f', 3, 32)
	c.raw(`)"/>`)
}

// Text draws one line, centred at x, y unless its class is "start" or "end".
func (c *Canvas) Text(class string, x, y, size float64, text string) {
	c.start("text", class).number("x", x).number("y", baseline(y, size)).number("font-size", size)
	c.raw(">").escaped(text).raw("</text>")
}

// baseline centres a text on y, also in editors that ignore dominant-baseline.
func baseline(y, size float64) float64 { return y + 0.35*size }

func (c *Canvas) start(tag, class string) *Canvas {
	c.raw("<").raw(tag)
	if class != "" {
		c.attribute("class", class)
	}
	return c
}

func (c *Canvas) box(b Box) *Canvas {
	return c.number("x", b.X).number("y", b.Y).number("width", max(b.W, 0)).number("height", max(b.H, 0))
}

func (c *Canvas) attribute(name, value string) *Canvas {
	return c.raw(" ").raw(name).raw(`="`).escaped(value).raw(`"`)
}

func (c *Canvas) number(name string, value float64) *Canvas {
	out := append(append(append(c.out, ' '), name...), '=', '"')
	c.out = append(appendNumber(out, value), '"')
	return c
}

func (c *Canvas) raw(markup string) *Canvas {
	c.out = append(c.out, markup...)
	return c
}

func (c *Canvas) escaped(text string) *Canvas {
	copied := 0
	for i := range len(text) {
		if escape := escapes[text[i]]; escape != "" {
			c.raw(text[copied:i]).raw(escape)
			copied = i + 1
		}
	}
	return c.raw(text[copied:])
}

// escapes is empty for a byte that is written as it is.
var escapes = func() (table [256]string) {
	for b := range ' ' {
		table[b] = "\ufffd" // XML has no way to write these
	}
	for _, b := range `<>&"` {
		table[b] = "&#" + strconv.Itoa(int(b)) + ";"
	}
	return table
}()

// appendNumber writes a coordinate to a tenth of a pixel.
func appendNumber(out []byte, value float64) []byte {
	tenths := int64(math.Floor(value*10 + 0.5))
	if tenths < 0 {
		out, tenths = append(out, '-'), -tenths
	}
	// A frame has thousands of numbers, and nearly all are short.
	switch whole := uint64(tenths) / 10; {
	case whole < 10:
		out = append(out, '0'+byte(whole))
	case whole < 100:
		out = append(out, '0'+byte(whole/10), '0'+byte(whole%10))
	case whole < 1000:
		out = append(out, '0'+byte(whole/100), '0'+byte(whole/10%10), '0'+byte(whole%10))
	default:
		out = strconv.AppendUint(out, whole, 10)
	}
	if tenths%10 != 0 {
		out = append(out, '.', '0'+byte(tenths%10))
	}
	return out
}
