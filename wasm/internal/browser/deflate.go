//go:build js

package browser

import (
	"io"
	"syscall/js"

	"ringside/solvers/link"
)

// Deflater is the browser's own. Both of its functions wait.
var Deflater = link.Deflater{
	Deflate: func(data []byte) []byte {
		compressed, err := io.ReadAll(pipe(data, "CompressionStream"))
		if err != nil {
			panic(err) // any bytes can be compressed, so the browser is out of memory
		}
		return compressed
	},
	Inflate: func(compressed []byte) io.Reader { return pipe(compressed, "DecompressionStream") },
}

// stream reads data through a transform. It feeds a slice at a time, because a
// browser inflates all that it is fed, and that may be a thousand times more.
type stream struct {
	reader js.Value
	chunk  []byte
}

func pipe(data []byte, transform string) *stream {
	const slice = 16 << 10
	var pull js.Func
	pull = Callback(func(controller js.Value) {
		size := min(len(data), slice)
		if size > 0 {
			controller.Call("enqueue", toArray(data[:size]))
		}
		data = data[size:]
		if len(data) == 0 {
			controller.Call("close")
			pull.Release()
		}
	})
	source := global.Get("ReadableStream").New(map[string]any{"pull": pull})
	return &stream{reader: source.Call("pipeThrough", global.Get(transform).New("deflate-raw")).Call("getReader")}
}

func (s *stream) Read(into []byte) (int, error) {
	for len(s.chunk) == 0 {
		result, err := Await(func() js.Value { return s.reader.Call("read") })
		if err != nil {
			return 0, err
		}
		if result.Get("done").Bool() {
			return 0, io.EOF
		}
		s.chunk = fromArray(result.Get("value"))
	}
	n := copy(into, s.chunk)
	s.chunk = s.chunk[n:]
	return n, nil
}
