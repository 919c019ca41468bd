//go:build js

// Command lab is the module that tries a user's program. The page fetches it on
// first use, and web/bundles/lab.js runs it in a Web Worker of its own.
package main

import (
	"context"
	"syscall/js"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge"
	"ringside/wasm/internal/judge/protocol"
)

func main() {
	host := newHost(js.Global().Get("ringsideHost"))
	stop := func() {}
	start := js.FuncOf(func(_ js.Value, args []js.Value) any {
		var job protocol.Job
		browser.Decode(args[0], &job)
		stop()
		ctx, cancel := context.WithCancel(context.Background())
		stop = cancel
		go judge.Examine(ctx, host, job, func(report protocol.Report) { args[1].Invoke(browser.Encode(report)) })
		return nil
	})
	js.Global().Call("ringsideReady", map[string]any{"start": start, "stop": browser.Callback(func(js.Value) { stop() })})
	select {} // the callbacks go on
}
