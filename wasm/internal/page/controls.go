//go:build js

package page

import (
	"strconv"

	"ringside/solvers/problem"
)

// controls shows a frame's own buttons and fields. They are updated in place,
// so that the one in use keeps the focus from frame to frame.
type controls struct {
	stage *stage
}

// The most that a frame can offer.
const mostButtons, mostFields = 6, 3

// A longer value would make a text field slow.
const longestFieldValue = 5000

func buttonID(i int) string { return "view-button-" + strconv.Itoa(i) }
func fieldID(i int) string  { return "view-field-" + strconv.Itoa(i) }

func newControls(s *stage) *controls {
	var content markup
	for i := range mostFields {
		id := fieldID(i)
		content += tag("label", tag("span", "", "id", id+"-name")+
			tag("input", "", "id", id, "min", "1", "autocomplete", "off", "spellcheck", "false"), "id", id+"-label", "hidden", "")
	}
	for i := range mostButtons {
		content += tag("button", "", "id", buttonID(i), "type", "button", "hidden", "")
	}
	fill("view-controls", content)

	for i := range mostButtons {
		onClick(buttonID(i), func() { s.do(s.frame.Buttons[i].Action) })
	}
	for i := range mostFields {
		field := func() (field problem.Field) {
			if i < len(s.frame.Fields) { // one that is hidden while in use still sends its change
				field = s.frame.Fields[i]
			}
			return field
		}
		// Text applies as it is typed, and a number once it is whole.
		on(fieldID(i), "input", func(event) {
			if f := field(); f.Max == 0 && f.Action != "" {
				s.do(f.Action + valueOf(fieldID(i)))
			}
		})
		onNumber(fieldID(i), func(n int) {
			if f := field(); f.Max > 0 {
				s.do(f.Action + strconv.Itoa(min(max(n, 1), f.Max)))
			}
		})
	}
	return &controls{s}
}

func (c *controls) show(f problem.Frame) {
	for i := range mostButtons {
		if withdraw(buttonID(i), i >= len(f.Buttons), "view"); i < len(f.Buttons) {
			fill(buttonID(i), plain(c.stage.say(f.Buttons[i].Label)))
			offer(buttonID(i), f.Buttons[i].Action != "")
		}
	}
	for i := range mostFields {
		if withdraw(fieldID(i)+"-label", i >= len(f.Fields), "view"); i < len(f.Fields) {
			c.showField(fieldID(i), f.Fields[i])
		}
	}
	zooms := f.Across.MinSpan > 0 && f.Across.MinSpan < f.Across.Total
	withdraw("zoom", !zooms, "view")
	offer("zoom-in", f.Across.Span > f.Across.MinSpan)
	offer("zoom-out", f.Across.Span < f.Across.Total)
	offer("zoom-all", f.Across.Span < f.Across.Total)
	toggleAttribute("view", "data-pans", f.Across.Span < f.Across.Total || zooms)
	toggleAttribute("view", "data-scrolls", f.Down.Span < f.Down.Total)
}

func (c *controls) showField(id string, field problem.Field) {
	fill(id+"-name", plain(c.stage.say(field.Label)))
	kind := "text"
	if field.Max > 0 {
		kind = "number"
		setAttribute(id, "max", strconv.Itoa(field.Max))
	}
	setAttribute(id, "type", kind)
	if len(field.Value) > longestFieldValue {
		field.Value = ""
	}
	if !hasFocus(id) {
		setValue(id, field.Value)
	}
}
