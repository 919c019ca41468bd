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
	toolsPackage    = "./wasm/tools"
	screensPackage  = "./wasm/internal/cmd/firstscreen"
	serverPackage   = "./web/cmd/ringside-serve"
	terminalPackage = "./solvers/cmd/ringside"

	singleFile  = "ringside.html"
	overlayFile = "overlay.json"
)

var programPackages = []string{serverPackage, terminalPackage}

// programs builds the site, the single file and this machine's two programs.
func (b builder) programs() error {
	made, err := b.makeSite()
	if err != nil {
		return err
	}
	for name, content := range made.hosted {
		if err := b.write("site/"+name, content); err != nil {
			return err
		}
	}
	if err := b.write(singleFile, made.single); err != nil {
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

// madeSite is both forms of the page, and whose code is in them.
type madeSite struct {
	hosted  map[string][]byte
	single  []byte
	credits []credit
}

// makeSite also readies the hosted form for embedding.
func (b builder) makeSite() (madeSite, error) {
	module, err := b.module(pagePackage)
	if err != nil {
		return madeSite{}, err
	}
	goRoot, err := thisMachine.goTool("env", "GOROOT")
	if err != nil {
		return madeSite{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return madeSite{}, err
	}
	assets, bundleCredits, err := b.assets()
	if err != nil {
		return madeSite{}, err
	}
	screens, err := thisMachine.goTool("run", screensPackage, "static/index.html")
	if err != nil {
		return madeSite{}, err
	}
	var made madeSite
	sources, err := site.Load(os.DirFS("static"), runtime, module, []byte(screens), assets)
	if err == nil {
		made.single, err = sources.SingleFile()
	}
	if err != nil {
		return madeSite{}, fmt.Errorf("in static/: %w", err)
	}
	goCredits, err := linkedModules(webAssembly, pagePackage, toolsPackage)
	if err != nil {
		return madeSite{}, err
	}
	made.hosted, made.credits = sources.Hosted(), append(goCredits, bundleCredits...)
	made.hosted[noticesFile], err = notices(made.credits)
	if err != nil {
		return madeSite{}, err
	}
	return made, b.writeOverlay(made.hosted)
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
