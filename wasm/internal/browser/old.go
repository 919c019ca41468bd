//go:build js

package browser

import (
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/client"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/rpc"
)

// ErrNotBuilt is asset.ErrNotBuilt.
var ErrNotBuilt = asset.ErrNotBuilt

// LazyScript loads an asset.
func LazyScript(name string) ([]byte, error) {
	_, err := Assets().LoadOne(asset.Name(name))
	if err == asset.ErrNotInOneFile {
		err = ErrNotBuilt
	}
	return nil, err
}

// GIF is a GIFEncoder.
type GIF struct{ *GIFEncoder }

// Start starts it.
func (g *GIF) Start([]byte) error {
	g.GIFEncoder = NewGIFEncoder()
	return g.GIFEncoder.Start()
}

// Close closes it.
func (g *GIF) Close() {
	if g.GIFEncoder != nil {
		g.GIFEncoder.Close()
	}
}

// NewWorker is EngineWorker or ToolsWorker.
func NewWorker(module string) client.Worker {
	if module == "module" {
		return oldWorker{EngineWorker()}
	}
	return oldWorker{ToolsWorker()}
}

type oldWorker struct{ rpc.Worker }

func (w oldWorker) Start(listener client.Listener) error {
	w.Worker.Start(rpc.Listener{Failed: func(error) { listener.Crashed() }, Received: func(m rpc.Message) {
		switch m.Kind {
		case rpc.KindReady:
			listener.Ready()
		case rpc.KindReply:
			listener.Replied(func(into any) { _ = codec.Decode(m.Value, into) })
		default:
			listener.Crashed()
		}
	}})
	return nil
}

func (w oldWorker) Post(call string, request any) {
	w.Worker.Post(rpc.Message{Kind: rpc.KindCall, ID: 1, Method: call, Value: codec.Encode(request)})
}
