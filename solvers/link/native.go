//go:build !js

package link

import (
	"bytes"
	"compress/flate"
	"io"
)

// Native is the standard library's deflater.
var Native = Deflater{
	Deflate: func(data []byte) []byte {
		level := flate.BestCompression
		if len(data) > 32<<10 {
			level = flate.DefaultCompression // longer searches take seconds on three-letter text
		}
		var compressed bytes.Buffer
		// The level is valid and the buffer takes all writes, so nothing here fails.
		w, _ := flate.NewWriter(&compressed, level)
		_, _ = w.Write(data)
		_ = w.Close()
		return compressed.Bytes()
	},
	Inflate: func(compressed []byte) io.Reader { return flate.NewReader(bytes.NewReader(compressed)) },
}
