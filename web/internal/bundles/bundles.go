// Package bundles packs web/bundles and its npm packages into the files
// that the page fetches on first use.
package bundles

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"ringside/web/internal/site"
)

// maxFileSize is the largest static file that Cloudflare takes.
const maxFileSize = 25 << 20

// GIFEncoder names the one file that is small enough for the one-file page to carry.
const GIFEncoder = "gif"

// Folder is the path of web/bundles.
type Folder string

func (f Folder) path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// FromGo is what the Go toolchain contributes.
type FromGo struct {
	Runtime  []byte // wasm_exec.js
	Examiner []byte // wasm/tools, compiled
	Prebuilt string // what wasm/internal/cmd/prebuilt prints
}

// Pack returns the files under the names that wasm/internal/lab knows. What is
// slow to make is kept in cacheFolder.
func (f Folder) Pack(cacheFolder string, from FromGo) ([]site.Lazy, error) {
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
	cache := cache(cacheFolder)
	var files []site.Lazy
	var failures []error
	add := func(name, extension, stamp string, produce recipe) {
		content, err := cache.get(name, packages+stamp, produce)
		if err == nil && len(content) > maxFileSize {
			err = fmt.Errorf("it has %d bytes, and some hosts take only %d", len(content), maxFileSize)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("packing %s: %w", name, err))
		}
		files = append(files, site.Lazy{Name: name, Extension: extension, Content: content})
	}

	add("editor", "js", sources, f.bundle("editor/editor.js", nil))
	add(GIFEncoder, "js", sources, f.licensed("gifenc/LICENSE.md", "gif/gif.js"))
	add("lab", "js", sources+string(from.Runtime), f.bundle("lab.js", from.Runtime))
	for _, worker := range []string{"compiler", "sandbox", "interpreter"} {
		add(worker, site.Packed, sources, gzipped(f.bundle("judge/"+worker+".js", nil)))
	}
	add("examiner", site.Packed, string(from.Examiner), gzipped(func() ([]byte, error) { return from.Examiner, nil }))
	add("clang", site.Packed, "", gzipped(f.installed("@yowasp/clang/gen/llvm.core.wasm")))
	add("sysroot", site.Packed, headers+sysrootRules+from.Prebuilt, gzipped(f.sysroot(from.Prebuilt)))
	add("python", site.Packed, "", gzipped(f.installed("pyodide/pyodide.asm.wasm")))
	add("stdlib", site.Packed, "", gzipped(f.installed("pyodide/python_stdlib.zip")))
	return files, errors.Join(failures...)
}

type recipe func() ([]byte, error)

func (f Folder) installed(name string) recipe {
	return func() ([]byte, error) { return os.ReadFile(f.path("node_modules/" + name)) }
}

func (f Folder) bundle(entry string, preamble []byte) recipe {
	return func() ([]byte, error) {
		script, err := f.node(nil, "bundle.js", entry)
		return bytes.Join([][]byte{preamble, script}, []byte("\n")), err
	}
}

// licensed starts a bundle with its library's terms, for a file that may travel without the notices.
func (f Folder) licensed(licence, entry string) recipe {
	return func() ([]byte, error) {
		terms, err := f.installed(licence)()
		if err != nil {
			return nil, err
		}
		return f.bundle(entry, fmt.Appendf(nil, "/* %s\n\n%s*/", licence, terms))()
	}
}

// node runs a script in the folder, and returns its output.
func (f Folder) node(input []byte, args ...string) ([]byte, error) {
	command := exec.Command("node", args...)
	command.Dir, command.Stdin, command.Stderr = string(f), bytes.NewReader(input), os.Stderr
	return command.Output()
}

func gzipped(produce recipe) recipe {
	return func() ([]byte, error) {
		content, err := produce()
		if err != nil {
			return nil, err
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, err = w.Write(content)
		err = errors.Join(err, w.Close())
		return packed.Bytes(), err
	}
}
