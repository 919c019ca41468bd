package session

import (
	"ringside/solvers/link"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/workstore"
)

// Platform is all that a session needs from a browser.
type Platform struct {
	Clock client.Clock
	// Go runs work, which may wait, and after it done.
	Go     func(work, done func())
	Engine client.Worker
	// The tutor draws lessons. Packs take long, and so have an engine of their own.
	Tutor, Packer client.Worker
	Lab           protocol.Lab
	Host          Host
	Windows       bool // is the user's system
	Edition       Edition

	Store    workstore.Store
	Deflater link.Deflater
	Note     func() string // see workstore.Platform
	SetNote  func(string)

	BeginCopy func() PendingCopy
	Save      func(name string, content []byte)
	Render    func(*State) // must not change the state
}

// PendingCopy is a write to the clipboard. It begins during the user's click, the
// only time that WebKit allows, and gets its text later.
type PendingCopy interface {
	Finish(text string) error // waits
	Cancel()
}

// Host is the server that the page came from. A status is HTTP's, or 0 for no
// reply. All methods but Address wait.
type Host interface {
	Address() string // the page's
	Health() (keepsLinks bool, status int)
	Upload(payload []byte) (id string, status int)
	Download(id string) (payload []byte, status int)
}
