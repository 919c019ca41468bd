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
	built, err := b.makeSite()
	if err != nil {
		return err
	}
	for name, content := range built.hosted {
		if err := b.write("site/"+name, content); err != nil {
			return err
		}
	}
	if err := b.write(singleFile, built.single); err != nil {
		return err
	}
	for _, name := range []string{"site", singleFile} {
		if err := b.publish(name); err != nil {
			return err
		}
	}
	for _, pkg := range programPackages {
		name := hostPlatform.executable(path.Base(pkg))
		if err := b.compileProgram(hostPlatform, pkg, name); err != nil {
			return err
		}
		if err := b.publish(name); err != nil {
			return err
		}
	}
	return nil
}

// builtSite holds the hosted site, the one-file page, and the credits for the code in them.
type builtSite struct {
	hosted  map[string][]byte
	single  []byte
	credits []credit
}

// makeSite also writes the overlay that puts the site into ringside-serve.
func (b builder) makeSite() (builtSite, error) {
	module, err := b.module(pagePackage)
	if err != nil {
		return builtSite{}, err
	}
	goRoot, err := hostPlatform.goTool("env", "GOROOT")
	if err != nil {
		return builtSite{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return builtSite{}, err
	}
	assets, bundleCredits, err := b.assets()
	if err != nil {
		return builtSite{}, err
	}
	screens, err := hostPlatform.goTool("run", screensPackage, "static/index.html")
	if err != nil {
		return builtSite{}, err
	}
	var built builtSite
	sources, err := site.Load(os.DirFS("static"), runtime, module, []byte(screens), assets)
	if err == nil {
		built.single, err = sources.SingleFile()
	}
	if err != nil {
		return builtSite{}, fmt.Errorf("in static/: %w", err)
	}
	goCredits, err := linkedModules(webAssembly, pagePackage, toolsPackage)
	if err != nil {
		return builtSite{}, err
	}
	built.hosted, built.credits = sources.Hosted(), append(goCredits, bundleCredits...)
	built.hosted[noticesFile], err = notices(built.credits)
	if err != nil {
		return builtSite{}, err
	}
	return built, b.writeOverlay(built.hosted)
}

// writeOverlay tells the compiler to embed this site in place of the server's
// empty site.zip.
func (b builder) writeOverlay(hosted map[string][]byte) error {
	archive, err := zipOf(regularMembers(hosted))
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
