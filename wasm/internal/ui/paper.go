//go:build !js

package ui

import "ringside/wasm/internal/browser"

// TakePaper is browser.TakePaper, and forgets what was set on the last sheet.
func TakePaper(measures browser.Measures) {
	clear(attributes)
	clear(filled)
	browser.TakePaper(measures)
}
