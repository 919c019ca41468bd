//go:build js

// Package remote is the page's end of the lab's Web Worker, whose own end is
// web/bundles/lab.js.
package remote

import (
	"syscall/js"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge/protocol"
)

var global = js.Global()

type remote struct {
	files  js.Value
	worker js.Value // undefined before the first job, and after a crash
	// Jobs are numbered, so that what a stopped one had already sent is dropped.
	number  int
	job     protocol.Job
	deliver func(protocol.Report) // nil while no job is under way
	loaded  map[string]bool       // by the names of files

	onMessage, onError js.Func
}

// New returns a lab that fetches nothing before its first job.
func New() protocol.Lab {
	r := &remote{files: browser.LazyFiles(), loaded: map[string]bool{}}
	r.onMessage = browser.Callback(func(event js.Value) { r.receive(event.Get("data")) })
	r.onError = browser.Callback(func(event js.Value) {
		event.Call("preventDefault")
		r.abandon(protocol.CutDownload())
	})
	return r
}

func (r *remote) Supply(language source.Language) protocol.Supply {
	switch {
	case browser.IsOneFile():
		return protocol.Supply{Lack: text.New("lab.lack.single")}
	case r.files.IsNull():
		return protocol.Supply{Lack: text.New("lab.lack.build")}
	}
	var supply protocol.Supply
	for _, name := range protocol.Files(language) {
		if !r.loaded[name] {
			supply.Bytes += r.files.Get(name).Get("size").Int()
		}
	}
	return supply
}

func (r *remote) Start(job protocol.Job, deliver func(protocol.Report)) {
	r.Stop()
	r.job, r.deliver = job, deliver
	if lack := r.Supply(job.Language).Lack; lack.Key != "" {
		go r.pass(protocol.Report{State: protocol.Done, Headline: lack})
		return
	}
	if r.worker.IsUndefined() {
		r.startWorker()
	}
	r.worker.Call("postMessage", map[string]any{
		"number": r.number, "needs": browser.Encode(protocol.Files(job.Language)), "job": browser.Encode(job),
	})
}

func (r *remote) Stop() {
	r.number++
	if r.deliver != nil && !r.worker.IsUndefined() {
		r.worker.Call("postMessage", map[string]any{"number": r.number})
	}
	r.deliver = nil
}

// startWorker goes through a blob, since only such a worker inherits the page's
// Content-Security-Policy on a host that sends no headers.
func (r *remote) startWorker() {
	base := global.Get("document").Get("baseURI")
	script := global.Get("URL").New(r.files.Get("lab").Get("path"), base)
	code := "importScripts(" + global.Get("JSON").Call("stringify", script).String() + ")"
	blob := global.Get("Blob").New([]any{code}, map[string]any{"type": "text/javascript"})
	r.worker = global.Get("Worker").New(global.Get("URL").Call("createObjectURL", blob))
	r.worker.Set("onmessage", r.onMessage)
	r.worker.Set("onerror", r.onError)
	r.worker.Call("postMessage", map[string]any{"base": base, "files": r.files})
}

func (r *remote) receive(message js.Value) {
	kind, value := message.Get("kind").String(), message.Get("value")
	switch {
	case kind == "crashed":
		r.abandon(protocol.Breakdown(value.String()))
	case message.Get("number").Int() != r.number:
	case kind == "progress":
		r.pass(protocol.Downloading(value.Index(0).Int(), value.Index(1).Int()))
	case kind == "cut":
		r.pass(protocol.CutDownload())
	case kind == "report":
		for _, name := range protocol.Files(r.job.Language) {
			r.loaded[name] = true
		}
		var report protocol.Report
		browser.Decode(value, &report)
		r.pass(report)
	}
}

// abandon ends a worker that is of no more use. The next job starts another.
func (r *remote) abandon(why protocol.Report) {
	r.worker.Set("onmessage", nil)
	r.worker.Set("onerror", nil)
	r.worker.Call("terminate")
	r.worker = js.Undefined()
	r.pass(why)
}

func (r *remote) pass(report protocol.Report) {
	deliver := r.deliver
	if report.State == protocol.Done {
		r.deliver = nil
	}
	if deliver != nil {
		deliver(report)
	}
}
