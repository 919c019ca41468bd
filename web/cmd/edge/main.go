//go:build js && wasm

// Command edge is the Cloudflare Worker behind /api/. Every request starts a
// new instance, so all state lives in the bindings that wrangler.jsonc names.
package main

import (
	"github.com/syumai/workers"

	"ringside/web/internal/api"
)

func main() {
	workers.Serve(api.Handler{Store: bucket{binding: "LINKS"}, Limit: limitUpload})
}
