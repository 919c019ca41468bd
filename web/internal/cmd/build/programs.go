package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"ringside/web/internal/site"
)

const (
	pagePackage     = "./wasm"
	serverPackage   = "./web/cmd/ringside-serve"
	terminalPackage = "./solvers/cmd/ringside"

	singleFile  = "ringside.html"
	overlayFile = "overlay.json"
)

var programPackages = []string{serverPackage, terminalPackage}

// programs builds the site, the single file and this machine's two programs.
func (b builder) programs() error {
	hosted, single, err := b.makeSite()
	if err != nil {
		return err
	}
	for name, content := range hosted {
		if err := b.write("site/"+name, content); err != nil {
			return err
		}
	}
	if err := b.write(singleFile, single); err != nil {
		return err
	}
	for _, name := range []string{"site", singleFile} {
		if err := b.publish(name); err != nil {
			return err
		}
	}
	for _, pkg := range programPackages {
		name := thisMachine.executable(path.Base(pkg))
		if err := b.compileProgram(thisMachine, pkg, name); err != nil {
			return err
		}
		if err := b.publish(name); err != nil {
			return err
		}
	}
	return nil
}

// makeSite returns both forms of the page, and readies the hosted one for embedding.
func (b builder) makeSite() (hosted map[string][]byte, single []byte, err error) {
	if err := b.compileModule(pagePackage, "ringside.wasm"); err != nil {
		return nil, nil, err
	}
	module, err := os.ReadFile(b.path("ringside.wasm"))
	if err != nil {
		return nil, nil, err
	}
	goRoot, err := thisMachine.goTool("env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, nil, err
	}
	sources, err := site.Load(os.DirFS("static"), runtime, module)
	if err == nil {
		single, err = sources.SingleFile()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("in static/: %w", err)
	}
	hosted = sources.Hosted()
	return hosted, single, b.writeOverlay(hosted)
}

// writeOverlay tells the compiler to embed this site in place of the server's
// empty site.zip.
func (b builder) writeOverlay(hosted map[string][]byte) error {
	archive, err := zipOf(documents(hosted))
	if err != nil {
		return err
	}
	if err := b.write("site.zip", archive); err != nil {
		return err
	}
	overlay, err := json.Marshal(map[string]map[string]string{
		"Replace": {filepath.Join(serverPackage, "site.zip"): b.path("site.zip")},
	})
	if err != nil {
		return err
	}
	return b.write(overlayFile, overlay)
}
