//go:build js

// Command tutor is the module that draws lessons. The page fetches it on first use,
// and runs it in a Web Worker.
package main

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/tutor"
)

func main() {
	browser.Serve(new(tutor.Tutor).Handle)
	select {} // the callbacks go on
}
