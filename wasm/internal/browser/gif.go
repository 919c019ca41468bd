//go:build js

package browser

import (
	"context"
	"syscall/js"
	"time"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/rpc"
)

// The methods of web/bundles/gif/gif.js.
var (
	addFrame  = rpc.NewMethod[gifFrame, rpc.None]("addFrame")
	finishGIF = rpc.NewMethod[rpc.None, []byte]("finish")
)

type gifFrame struct {
	Image codec.Opaque // an ImageData
	Delay time.Duration
}

// GIFEncoder makes one animated GIF in a worker. All methods but Close wait.
type GIFEncoder struct {
	ctx    context.Context
	cancel context.CancelFunc
	worker *rpc.Client // nil before Start
}

// NewGIFEncoder returns an encoder that has fetched nothing yet.
func NewGIFEncoder() *GIFEncoder {
	ctx, cancel := context.WithCancel(context.Background())
	return &GIFEncoder{ctx: ctx, cancel: cancel}
}

// Start loads the encoder's script. Its errors are those of package asset, unless Close came first.
func (g *GIFEncoder) Start() error {
	loaded, err := Assets().Load(g.ctx, nil, asset.GIFEncoder)
	if err == nil {
		g.worker = rpc.NewClient(ScriptWorker(loaded[asset.GIFEncoder].Content))
	}
	return err
}

// Add paints an SVG that needs no style sheet as the next frame.
func (g *GIFEncoder) Add(svg string, width, height float64, milliseconds int) error {
	image, err := paint(svg, width, height, func(_, pen js.Value) js.Value {
		return global.Get("Promise").Call("resolve", pen.Call("getImageData", 0, 0, width, height))
	})
	if err == nil {
		_, err = addFrame.Call(g.ctx, g.worker, gifFrame{opaque(image), time.Duration(milliseconds) * time.Millisecond}, nil)
	}
	return err
}

// Finish returns the file.
func (g *GIFEncoder) Finish() ([]byte, error) {
	return finishGIF.Call(g.ctx, g.worker, rpc.None{}, nil)
}

// Close ends the worker, and any wait for it.
func (g *GIFEncoder) Close() {
	g.cancel()
	if g.worker != nil {
		g.worker.Stop()
	}
}
