//go:build js

// Package remote is the page's end of the lab's Web Worker, whose own end is
// web/toolchains/lab.js.
package remote

import (
	"syscall/js"

	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/lab"
)

var global = js.Global()

type remote struct {
	files  js.Value
	worker js.Value // undefined before the first job, and after a crash
	// Jobs are numbered, so that what a stopped one had already sent is dropped.
	number  int
	job     lab.Job
	deliver func(lab.Report) // nil while no job is under way
	loaded  map[string]bool  // by the names of files

	onMessage, onError js.Func
}

// New returns a lab that fetches nothing before its first job.
func New() lab.Lab {
	r := &remote{files: browser.LazyFiles(), loaded: map[string]bool{}}
	r.onMessage = browser.Callback(func(event js.Value) { r.receive(event.Get("data")) })
	r.onError = browser.Callback(func(event js.Value) {
		event.Call("preventDefault")
		r.abandon(lab.CutDownload())
	})
	return r
}

func (r *remote) Supply(language lab.Language) lab.Supply {
	switch {
	case browser.IsOneFile():
		return lab.Supply{Lack: text.New("lab.lack.single")}
	case r.files.IsNull():
		return lab.Supply{Lack: text.New("lab.lack.build")}
	}
	var supply lab.Supply
	for _, name := range language.Files() {
		if !r.loaded[name] {
			supply.Bytes += r.files.Get(name).Get("size").Int()
		}
	}
	return supply
}

func (r *remote) Start(job lab.Job, deliver func(lab.Report)) {
	r.Stop()
	r.job, r.deliver = job, deliver
	if lack := r.Supply(job.Language).Lack; lack.Key != "" {
		go r.pass(lab.Report{State: lab.Done, Headline: lack})
		return
	}
	if r.worker.IsUndefined() {
		r.startWorker()
	}
	r.worker.Call("postMessage", map[string]any{
		"number": r.number, "needs": browser.Encode(job.Language.Files()), "job": browser.Encode(job),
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
	source := "importScripts(" + global.Get("JSON").Call("stringify", script).String() + ")"
	blob := global.Get("Blob").New([]any{source}, map[string]any{"type": "text/javascript"})
	r.worker = global.Get("Worker").New(global.Get("URL").Call("createObjectURL", blob))
	r.worker.Set("onmessage", r.onMessage)
	r.worker.Set("onerror", r.onError)
	r.worker.Call("postMessage", map[string]any{"base": base, "files": r.files})
}

func (r *remote) receive(message js.Value) {
	kind, value := message.Get("kind").String(), message.Get("value")
	switch {
	case kind == "crashed":
		r.abandon(lab.Breakdown(value.String()))
	case message.Get("number").Int() != r.number:
	case kind == "progress":
		r.pass(lab.Downloading(value.Index(0).Int(), value.Index(1).Int()))
	case kind == "cut":
		r.pass(lab.CutDownload())
	case kind == "report":
		for _, name := range r.job.Language.Files() {
			r.loaded[name] = true
		}
		var report lab.Report
		browser.Decode(value, &report)
		r.pass(report)
	}
}

// abandon ends a worker that is of no more use. The next job starts another.
func (r *remote) abandon(why lab.Report) {
	r.worker.Set("onmessage", nil)
	r.worker.Set("onerror", nil)
	r.worker.Call("terminate")
	r.worker = js.Undefined()
	r.pass(why)
}

func (r *remote) pass(report lab.Report) {
	deliver := r.deliver
	if report.State == lab.Done {
		r.deliver = nil
	}
	if deliver != nil {
		deliver(report)
	}
}
