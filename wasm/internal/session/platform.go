package session

import (
	"ringside/solvers/link"
	"ringside/wasm/internal/clock"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/rpc"
	"ringside/wasm/internal/session/class"
	"ringside/wasm/internal/session/share"
	"ringside/wasm/internal/workstore"
)

// Platform is all that a session needs from a browser.
type Platform struct {
	Clock clock.Clock
	// Go runs work, which may block, and after it done.
	Go     func(work, done func())
	Engine rpc.Worker
	// NewToolsWorker returns a worker, not yet started, for lessons or archives.
	NewToolsWorker func() rpc.Worker
	Judge          protocol.Judge
	ClassJudge     class.Judge
	Recorder       protocol.Debugger
	Host           share.Host

	Windows      bool // is the user's system
	Embedded     bool // this is embed.html, which neither reads nor stores work
	HasEmbedPage bool // embed.html lies beside this page

	// These are for the store; see workstore.Platform.
	Database workstore.Database
	Deflater link.Deflater
	TabState workstore.TabState
	NewTabID string
	Persist  func()

	BeginCopy func() share.PendingCopy
	Save      func(name string, content []byte)
	Render    func(*State) // must not change the state
}
