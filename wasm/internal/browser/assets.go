//go:build js

package browser

import (
	"context"
	"io"
	"strconv"
	"sync"
	"syscall/js"

	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/rpc"
)

var pageAssets *asset.Loader

// Assets returns the page's one loader, which has the list that web/internal/site wrote.
func Assets() *asset.Loader {
	if pageAssets != nil {
		return pageAssets
	}
	var list []asset.Info
	parsed := global.Get("JSON").Call("parse", elementText("assets"))
	if err := codec.Decode(dataFromJS(parsed), &list); err != nil {
		panic(err) // a fault of the build
	}
	for i, entry := range list {
		if entry.URL != "" {
			list[i].URL = absoluteURL(entry.URL)
		}
	}
	pageAssets = asset.NewLoader(list, &assetPlatform{Cache: AssetCache(), unpacker: rpc.NewClient(EngineWorker())})
	return pageAssets
}

func absoluteURL(url string) string {
	return describe(global.Get("URL").New(url, global.Get("document").Get("baseURI")))
}

// SiteFolder is the address of the folder that holds the page.
func SiteFolder() string { return absoluteURL("./") }

func elementText(id string) js.Value {
	return global.Get("document").Call("getElementById", id).Get("textContent")
}

// IsOneFile reports whether this is the page that carries its module inside it.
func IsOneFile() bool { return Select(Root(), "script#module") != nil }

// RunScript waits for an asset, and runs it in the page. The page's policy allows it by its hash.
func RunScript(name asset.Name) error {
	loaded, err := Assets().LoadOne(name)
	if err != nil {
		return err
	}
	code, err := Await(func() js.Value { return valueOf(loaded.Content).Call("text") })
	if err != nil {
		return err
	}
	script := global.Get("document").Call("createElement", "script")
	script.Set("textContent", code)
	global.Get("document").Get("head").Call("append", script)
	script.Call("remove")
	return nil
}

type assetPlatform struct {
	asset.Cache

	unpacker  *rpc.Client
	mu        sync.Mutex
	unpacking int
}

func (*assetPlatform) Fetch(ctx context.Context, request asset.Request) (asset.Response, error) {
	connection := global.Get("AbortController").New()
	context.AfterFunc(ctx, func() { connection.Call("abort") })
	options := map[string]any{"signal": connection.Get("signal")}
	if request.From > 0 {
		options["headers"] = map[string]any{"Range": "bytes=" + strconv.Itoa(request.From) + "-"}
	}
	if request.BypassCache {
		options["cache"] = "reload"
	}
	response, err := Await(func() js.Value { return global.Call("fetch", request.URL, options) })
	if err != nil {
		return asset.Response{}, err
	}
	reader := sync.OnceValue(func() js.Value { return response.Get("body").Call("getReader") })
	return asset.Response{Status: response.Get("status").Int(), Read: func() (codec.Opaque, int, error) {
		part, err := Await(func() js.Value { return reader().Call("read") })
		if err != nil {
			return codec.Opaque{}, 0, err
		} else if part.Get("done").Bool() {
			return codec.Opaque{}, 0, io.EOF
		}
		// A Blob leaves the page's heap at once, and joining Blobs copies nothing.
		chunk := part.Get("value")
		return opaque(global.Get("Blob").New([]any{chunk})), chunk.Length(), nil
	}}, nil
}

// Embedded has the browser decode the text, which can be larger than all of Go's heap.
func (*assetPlatform) Embedded(name asset.Name) codec.Opaque {
	url := global.Get("Array").Call("of", "data:;base64,", elementText("asset-"+string(name))).Call("join", "")
	response, _ := Await(func() js.Value { return global.Call("fetch", url) })
	if !response.Truthy() {
		return codec.Opaque{} // unpacking fails
	}
	packed, _ := awaitOpaque(func() js.Value { return response.Call("blob") })
	return packed
}

func (*assetPlatform) Join(chunks []codec.Opaque) codec.Opaque {
	parts := make([]any, len(chunks))
	for i, chunk := range chunks {
		parts[i] = valueOf(chunk)
	}
	return opaque(global.Get("Blob").New(parts))
}

var unpack = rpc.NewMethod[codec.Opaque, codec.Opaque]("unpack")

// Unpack uses a worker, because a browser inflates on the thread that asks, and Clang takes a second.
func (p *assetPlatform) Unpack(packed codec.Opaque) (codec.Opaque, error) {
	p.countUnpacking(+1)
	defer p.countUnpacking(-1)
	return unpack.Call(context.Background(), p.unpacker, packed, nil)
}

func (p *assetPlatform) countUnpacking(change int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unpacking += change
	if p.unpacking == 0 {
		p.unpacker.Stop()
	}
}

// HandleUnpack lets a worker of the page's own module unpack assets.
func HandleUnpack(server *rpc.Server) {
	unpack.Handle(server, func(_ context.Context, packed codec.Opaque, _ func(rpc.None)) (codec.Opaque, error) {
		return awaitOpaque(func() js.Value {
			stream := valueOf(packed).Call("stream").Call("pipeThrough", global.Get("DecompressionStream").New("gzip"))
			return global.Get("Response").New(stream).Call("blob")
		})
	})
}
