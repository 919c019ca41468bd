package main

const edgePackage = "./web/cmd/edge"

// edge builds the Cloudflare Worker. Its loader has a patched wasm_exec.js, so
// it shares nothing with the page's.
func (b builder) edge() error {
	// The generator empties its folder, so it goes first.
	if _, err := hostPlatform.goTool("tool", "workers-assets-gen", "-mode=go", "-o", b.path("edge")); err != nil {
		return err
	}
	if err := b.compileWasm(edgePackage, "edge/app.wasm"); err != nil {
		return err
	}
	return b.publish("edge")
}
