//go:build js

package ui

import (
	"math"
	"strconv"

	"ringside/wasm/internal/browser"
)

// WireDivider lets the pointer and the keys move the divider between a container's two
// columns. It sets the container's --split, and keeps that in localStorage under a key.
// The divider's ARIA attributes give its range and its default, in percent.
func WireDivider(divider, container Node, key string) {
	attribute := func(name string) float64 { return browser.ParseNumber(divider.Element().GetAttribute(name)) }
	least, most, usual := attribute("aria-valuemin"), attribute("aria-valuemax"), attribute("aria-valuenow")
	percent := usual
	show := func(wanted float64) {
		if !math.IsNaN(wanted) {
			percent = min(max(wanted, least), most)
		}
		container.SetStyle("--split", strconv.FormatFloat(percent, 'f', 2, 64)+"%")
		divider.Set("aria-valuenow", strconv.Itoa(int(math.Round(percent))))
	}
	move := func(wanted float64) {
		show(wanted)
		browser.LocalStorage.Set(key, strconv.FormatFloat(percent, 'f', 2, 64))
	}
	show(browser.ParseNumber(browser.LocalStorage.Get(key)))

	divider.On("pointerdown", func(e browser.Event) {
		e.PreventDefault()
		browser.CapturePointer(divider.Element(), e.Get("pointerId").Int())
	})
	divider.On("pointermove", func(e browser.Event) {
		if divider.Element().Call("hasPointerCapture", e.Get("pointerId")).Bool() {
			x, _ := container.PointOf(e)
			move(100 * (x - divider.Measure("offsetWidth")/2) / container.Measure("clientWidth"))
		}
	})
	divider.On("dblclick", func(browser.Event) { move(usual) })
	divider.On("keydown", func(e browser.Event) {
		const step = 2
		key, isPlain := PlainKey(e)
		wanted, moves := map[string]float64{"ArrowLeft": percent - step, "ArrowRight": percent + step, "Home": least, "End": most}[key.Key()]
		if isPlain && moves {
			e.PreventDefault()
			move(wanted)
		}
	})
}
