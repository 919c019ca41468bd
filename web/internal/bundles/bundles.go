// Package bundles packs web/bundles and its npm packages into the files
// that the page fetches on first use.
package bundles

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"ringside/web/internal/pyguard"
	"ringside/web/internal/site"
)

// maxFileSize is the largest static file that Cloudflare takes.
const maxFileSize = 25 << 20

// Folder is the path of web/bundles.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Assets makes the folder's assets, and keeps them in cacheFolder for the next build.
// prebuilt is what wasm/internal/cmd/prebuilt prints.
func (f Folder) Assets(cacheFolder, prebuilt string) ([]site.Asset, error) {
	packages, err := stampOf(f.path("node_modules/.package-lock.json"))
	if err != nil {
		return nil, err
	}
	sources, err := stampOf(string(f))
	if err != nil {
		return nil, err
	}
	headers, err := stampOf(f.path("judge/sysroot"))
	if err != nil {
		return nil, err
	}
	brotli, err := stampOf(f.path("brotli.js"))
	if err != nil {
		return nil, err
	}
	python, err := f.python()
	if err != nil {
		return nil, err
	}
	cache := cache(cacheFolder)
	var failures []error
	product := func(name, stamp string, produce recipe) []byte {
		content, err := cache.get(name, packages+stamp, produce)
		if err == nil && len(content) > maxFileSize {
			err = fmt.Errorf("it has %d bytes, and some hosts take only %d", len(content), maxFileSize)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("packing %s: %w", name, err))
		}
		return content
	}
	packed := func(name, stamp string, produce recipe) site.Asset {
		return site.Asset{Name: name, Packed: product(name, stamp, gzipped(produce))}
	}

	editor := product("editor", sources, f.bundle("editor/editor.js"))
	assets := []site.Asset{
		{Name: "editor", Packed: site.Pack(editor), PageScript: editor},
		{Name: "gif", Packed: site.Pack(product("gif", sources, f.licensed("gifenc/LICENSE.md", "gif/gif.js"))), InOneFile: true},
		packed("compiler", sources, f.bundle("judge/compiler.js")),
		packed("sandbox", sources, f.bundle("judge/sandbox.js")),
		packed("interpreter", sources, f.bundle("judge/interpreter.js")),
		packed("clang", brotli, f.brotli(f.installed("@yowasp/clang/gen/llvm.core.wasm"))),
		packed("sysroot", brotli+headers+sysrootRules+prebuilt, f.brotli(f.sysroot(prebuilt))),
		packed("python", string(python), func() ([]byte, error) { return python, nil }),
		packed("stdlib", "", f.installed("pyodide/python_stdlib.zip")),
	}
	return assets, errors.Join(failures...)
}

// ServiceWorker returns the code that site.Sources.Hosted completes.
func (f Folder) ServiceWorker() ([]byte, error) { return f.bundle("service-worker.js")() }

type recipe func() ([]byte, error)

func (f Folder) installed(name string) recipe {
	return func() ([]byte, error) { return os.ReadFile(f.path("node_modules/" + name)) }
}

func (f Folder) python() ([]byte, error) {
	original, err := f.installed("pyodide/pyodide.asm.wasm")()
	if err != nil {
		return nil, err
	}
	return pyguard.Add(original)
}

func (f Folder) bundle(entry string) recipe {
	return func() ([]byte, error) { return f.node(nil, "bundle.js", entry) }
}

// licensed starts a bundle with its library's terms, for a file that may travel without the notices.
func (f Folder) licensed(licence, entry string) recipe {
	return func() ([]byte, error) {
		terms, err := f.installed(licence)()
		if err != nil {
			return nil, err
		}
		script, err := f.bundle(entry)()
		return fmt.Appendf(nil, "/* %s\n\n%s*/\n%s", licence, terms, script), err
	}
}

// node runs a script in the folder, and returns its output.
func (f Folder) node(input []byte, args ...string) ([]byte, error) {
	command := exec.Command("node", args...)
	command.Dir, command.Stdin, command.Stderr = string(f), bytes.NewReader(input), os.Stderr
	return command.Output()
}

// brotli is for the two largest files. They are still gzipped after it, for the checksum.
func (f Folder) brotli(produce recipe) recipe {
	return func() ([]byte, error) {
		content, err := produce()
		if err != nil {
			return nil, err
		}
		return f.node(content, "brotli.js")
	}
}

func gzipped(produce recipe) recipe {
	return func() ([]byte, error) {
		content, err := produce()
		if err != nil {
			return nil, err
		}
		return site.Pack(content), nil
	}
}
