//go:build js

// Command wasm is the playground's main WebAssembly module. The page runs it
// twice: on the main thread, and in a Web Worker that does all the solving.
package main

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/page"
)

func main() {
	if browser.InWorker() {
		server := engine.NewServer(browser.Deflater)
		browser.HandleUnpack(server)
		browser.Serve(server)
	} else {
		page.Start()
	}
	select {} // the callbacks go on
}
