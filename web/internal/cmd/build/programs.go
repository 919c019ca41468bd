package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"ringside/web/internal/site"
)

const (
	pagePackage     = "./wasm"
	toolsPackage    = "./wasm/tools"
	screensPackage  = "./wasm/internal/cmd/firstscreen"
	serverPackage   = "./web/cmd/ringside-serve"
	terminalPackage = "./solvers/cmd/ringside"

	singleFile  = "ringside.html"
	fullFile    = "ringside-full.html"
	overlayFile = "overlay.json"
)

var programPackages = []string{serverPackage, terminalPackage}

// programs builds the site, the one-file pages and this machine's two programs.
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
	if err := b.publish("site"); err != nil {
		return err
	}
	if built.oneFile[fullFile] == nil { // an earlier build's must not pass for this one's
		if err := os.RemoveAll(filepath.Join(b.dist, fullFile)); err != nil {
			return err
		}
	}
	for name, page := range built.oneFile {
		if err := b.write(name, page); err != nil {
			return err
		}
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

// A builtSite is the page in all its forms.
type builtSite struct {
	hosted, oneFile map[string][]byte // by name
	zipped          []byte            // the hosted files
	credits         []credit          // for the code in them
}

// makeSite also writes the overlay that puts the site into ringside-serve.
func (b builder) makeSite() (builtSite, error) {
	fromNPM, err := bundle()
	if err != nil {
		return builtSite{}, err
	}
	sources, err := b.sources(fromNPM.assets)
	if err != nil {
		return builtSite{}, err
	}
	goCredits, err := linkedModules(webAssembly, pagePackage, toolsPackage)
	if err != nil {
		return builtSite{}, err
	}
	built := builtSite{hosted: sources.Hosted(fromNPM.serviceWorker), oneFile: map[string][]byte{}, credits: slices.Concat(goCredits, fromNPM.credits)}
	built.hosted[noticesFile], err = notices(built.credits)
	if err != nil {
		return builtSite{}, err
	}
	// The small page's only npm package is the GIF encoder's, whose bundle has its own notice.
	goNotices, err := notices(goCredits)
	if err == nil {
		built.oneFile[singleFile], err = sources.SingleFile(goNotices)
	}
	if err == nil && fromNPM.assets != nil {
		built.oneFile[fullFile], err = sources.FullFile(built.hosted[noticesFile])
	}
	if err == nil {
		built.zipped, err = zipOf(regularMembers(built.hosted))
	}
	if err != nil {
		return builtSite{}, err
	}
	return built, b.writeOverlay(built.zipped)
}

// sources compiles both modules, draws the first screens and reads static/.
func (b builder) sources(bundled []site.Asset) (site.Sources, error) {
	module, err := b.module(pagePackage)
	if err != nil {
		return site.Sources{}, err
	}
	tools, err := b.module(toolsPackage)
	if err != nil {
		return site.Sources{}, err
	}
	goRoot, err := hostPlatform.goTool("env", "GOROOT")
	if err != nil {
		return site.Sources{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return site.Sources{}, err
	}
	screens, err := hostPlatform.goTool("run", screensPackage, "static/index.html")
	if err != nil {
		return site.Sources{}, err
	}
	assets := append([]site.Asset{{Name: "tools", Packed: site.Pack(tools), InOneFile: true}}, bundled...)
	sources, err := site.Load(os.DirFS("static"), runtime, module, []byte(screens), assets)
	if err != nil {
		return site.Sources{}, fmt.Errorf("in static/: %w", err)
	}
	return sources, nil
}

// writeOverlay tells the compiler to embed this site in place of the server's
// empty site.zip.
func (b builder) writeOverlay(zipped []byte) error {
	if err := b.write("site.zip", zipped); err != nil {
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
