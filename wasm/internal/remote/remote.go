//go:build js

// Package remote is judgeclient under its former names.
package remote

import (
	"ringside/solvers/source"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judgeclient"
)

type remote struct{ *judgeclient.Client }

// New returns a judge.
func New() protocol.Lab {
	browser.Assets().Scan(func() {})
	return remote{judgeclient.New(browser.Assets(), browser.ToolsWorker())}
}

func (r remote) Supply(language source.Language) protocol.Supply {
	a := r.Availability(language)
	return protocol.Supply{Lack: a.Reason, Bytes: a.DownloadBytes}
}
