// Package tools answers the second module's methods for lessons and archives.
// Their code and texts would add a third to every first visit.
package tools

import (
	"ringside/wasm/internal/archives"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/rpc"
)

// NewServer returns a server that takes engine.Put and engine.Draw for
// lessons, and the methods of package archives.
func NewServer() *rpc.Server {
	server, lessons := rpc.NewServer(), new(lessonDrawer)
	engine.Put.Answer(server, lessons.put)
	engine.Draw.Answer(server, lessons.draw)
	archives.Pack.Answer(server, pack)
	archives.Suite.Answer(server, suite)
	archives.ReadIndex.Answer(server, readIndex)
	archives.Extract.Answer(server, extract)
	return server
}
