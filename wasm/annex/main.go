//go:build js

// Command annex is the module for what only some visitors need: lessons, packs
// and suites. The page fetches it on first use, and runs it in Web Workers.
package main

import (
	"ringside/wasm/internal/annex"
	"ringside/wasm/internal/browser"
)

func main() {
	browser.Serve(annex.New(browser.Deflater).Handle)
	select {} // the callbacks go on
}
