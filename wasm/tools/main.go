//go:build js

// Command tools is the second WebAssembly module, which the page fetches on first
// use. Lessons, archives and the judge each run it in a Web Worker of their own,
// so that none waits for another.
package main

import (
	"context"

	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/tools"
)

func main() {
	server, host := tools.NewServer(), newHost()
	tools.HandleGrading(server, browser.ReadBlob, browser.Deflater)
	theJudge := judge.New(host, host)
	protocol.RunJob.Handle(server, func(ctx context.Context, request protocol.JobRequest, deliver func(protocol.Report)) (rpc.None, error) {
		host.addAssets(request.Assets)
		theJudge.Do(ctx, request.Job, deliver)
		return rpc.None{}, nil
	})
	protocol.Record.Handle(server, func(ctx context.Context, request protocol.JobRequest, progress func(protocol.Report)) (protocol.Recording, error) {
		host.addAssets(request.Assets)
		return theJudge.Record(ctx, request.Job, progress), nil
	})
	protocol.Ask.Handle(server, func(_ context.Context, query protocol.Query, _ func(rpc.None)) (protocol.Moment, error) {
		return theJudge.Ask(query)
	})
	browser.Serve(server)
	select {} // the callbacks go on
}
