//go:build js

package browser

import (
	"errors"
	"syscall/js"
)

// GIF is the page's end of a worker that runs web/bundles/gif.js. All methods but
// Close wait for its reply.
type GIF struct {
	worker js.Value
	refuse js.Value // ends the wait for the latest reply
	closed bool
}

var errClosed = errors.New("the encoder is closed")

// Start runs the encoder's script.
func (g *GIF) Start(script []byte) error {
	if g.closed {
		return errClosed
	}
	urls := global.Get("URL")
	url := urls.Call("createObjectURL", global.Get("Blob").New([]any{toArray(script)}, map[string]any{"type": "text/javascript"}))
	defer urls.Call("revokeObjectURL", url)
	_, err := Await(func() js.Value {
		g.worker = global.Get("Worker").New(url)
		return g.nextReply()
	})
	return err
}

// nextReply returns a promise.
func (g *GIF) nextReply() js.Value {
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		g.refuse = args[1]
		g.worker.Set("onmessage", args[0])
		g.worker.Set("onerror", g.refuse)
		if g.closed {
			g.Close()
		}
		return nil
	})
	defer executor.Release()
	return global.Get("Promise").New(executor)
}

// Add paints an SVG that needs no style sheet as the next frame.
func (g *GIF) Add(svg string, width, height float64, milliseconds int) error {
	_, err := paint(svg, width, height, func(_, pen js.Value) js.Value {
		image := pen.Call("getImageData", 0, 0, width, height)
		g.worker.Call("postMessage", map[string]any{"image": image, "delay": milliseconds}, []any{image.Get("data").Get("buffer")})
		return g.nextReply()
	})
	return err
}

// Finish returns the file.
func (g *GIF) Finish() ([]byte, error) {
	reply, err := Await(func() js.Value {
		g.worker.Call("postMessage", nil)
		return g.nextReply()
	})
	if err != nil {
		return nil, err
	}
	return fromArray(reply.Get("data")), nil
}

// Close ends the worker, and any wait for it.
func (g *GIF) Close() {
	g.closed = true
	if g.worker.Truthy() {
		g.worker.Call("terminate")
		g.refuse.Invoke(errClosed.Error())
	}
}
