// Package site turns static/ and the compiled module into the static site and
// the single-file page.
package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
)

// The lines of index.html that a build replaces.
const (
	policyLine = `<!-- build:policy -->`
	iconLine   = `<link rel="icon" href="icon.svg" type="image/svg+xml">`
	styleLine  = `<link rel="stylesheet" href="ringside.css">`
	guardLine  = `<script src="guard.js"></script>`
	scriptLine = `<script src="ringside.js" data-module="ringside.wasm" defer></script>`
	endLine    = `</body>`
)

// The first screen waits for the scripts, and has no use for their JSDoc.
var typeComments = regexp.MustCompile(`(?s)/\*\*.*?\*/\s*`)

// Sources are the parts of the page.
type Sources struct {
	page, icon, style, guard, script, module, screens []byte
	packedModule                                      []byte // for the one-file pages
	assets                                            []Asset
}

// Load reads the static folder. The runtime is the wasm_exec.js of the
// toolchain that compiled the modules, and the screens are JSON for first.js.
func Load(static fs.FS, runtime, module, screens []byte, assets []Asset) (Sources, error) {
	page, pageErr := fs.ReadFile(static, "index.html")
	icon, iconErr := fs.ReadFile(static, "icon.svg")
	guard, guardErr := joinScripts(static, "guard.js")
	loader, loaderErr := joinScripts(static, "early.js", "first.js", "loader.js")
	style, styleErr := joinStyles(static)
	if err := errors.Join(pageErr, iconErr, guardErr, loaderErr, styleErr); err != nil {
		return Sources{}, err
	}
	for _, line := range []string{policyLine, iconLine, styleLine, guardLine, scriptLine, endLine} {
		if n := bytes.Count(page, []byte(line)); n != 1 {
			return Sources{}, fmt.Errorf("index.html must hold this line once, but holds it %d times: %s", n, line)
		}
	}
	if found := endsScript.Find(guard); found != nil {
		return Sources{}, fmt.Errorf("guard.js cannot go inline, because it holds %q", found)
	}
	return Sources{
		page: page, icon: icon, style: style, guard: guard, script: joinText(runtime, loader),
		module: module, packedModule: Pack(module), screens: screens, assets: assets,
	}, nil
}

func (s Sources) guardTag() string { return fmt.Sprintf("<script>%s</script>", s.guard) }

// screensTag is data, not a script. In JSON a "<" can only be inside a string, which can escape it.
func (s Sources) screensTag() string {
	escaped := endsScript.ReplaceAllFunc(s.screens, func(found []byte) []byte { return append([]byte(`\u003c`), found[1:]...) })
	return fmt.Sprintf("<script id=\"first-screens\" type=\"application/json\">%s</script>\n", escaped)
}

func joinScripts(static fs.FS, names ...string) ([]byte, error) {
	script, err := joinFiles(static, names)
	return typeComments.ReplaceAll(script, nil), err
}

func joinStyles(static fs.FS) ([]byte, error) {
	names, err := fs.Glob(static, "css/*.css") // sorted
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, errors.New("no file matches css/*.css")
	}
	return joinFiles(static, names)
}

func joinFiles(static fs.FS, names []string) (joined []byte, err error) {
	parts := make([][]byte, len(names))
	for i, name := range names {
		parts[i], err = fs.ReadFile(static, name)
		if err != nil {
			return nil, err
		}
	}
	return joinText(parts...), nil
}

// joinText also drops carriage returns, as a browser does before it hashes an
// inline script or style.
func joinText(parts ...[]byte) []byte {
	return bytes.ReplaceAll(bytes.Join(parts, []byte("\n")), []byte("\r\n"), []byte("\n"))
}
