//go:build !js

package ui

import "ringside/wasm/internal/browser"

// StartRecording is browser.StartRecording, and forgets what was set on the last grid.
func StartRecording(measures browser.Measures) {
	clear(attributes)
	clear(filled)
	browser.StartRecording(measures)
}
