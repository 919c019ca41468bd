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
)

// The guard is part of every visit's HTML, where its JSDoc is of no use.
var typeComments = regexp.MustCompile(`(?s)/\*\*.*?\*/\s*`)

// Sources are the parts of the page.
type Sources struct {
	page, icon, style, guard, script, module, annex []byte
}

// Load reads the static folder. The runtime is the wasm_exec.js of the
// toolchain that compiled the module and the annex.
func Load(static fs.FS, runtime, module, annex []byte) (Sources, error) {
	page, pageErr := fs.ReadFile(static, "index.html")
	icon, iconErr := fs.ReadFile(static, "icon.svg")
	guard, guardErr := fs.ReadFile(static, "guard.js")
	loader, loaderErr := fs.ReadFile(static, "loader.js")
	style, styleErr := joinStyles(static)
	if err := errors.Join(pageErr, iconErr, guardErr, loaderErr, styleErr); err != nil {
		return Sources{}, err
	}
	for _, line := range []string{policyLine, iconLine, styleLine, guardLine, scriptLine} {
		if n := bytes.Count(page, []byte(line)); n != 1 {
			return Sources{}, fmt.Errorf("index.html must hold this line once, but holds it %d times: %s", n, line)
		}
	}
	if found := endsScript.Find(guard); found != nil {
		return Sources{}, fmt.Errorf("guard.js cannot go inline, because it holds %q", found)
	}
	return Sources{page: page, icon: icon, style: style, guard: joinText(typeComments.ReplaceAll(guard, nil)), script: joinText(runtime, loader), module: module, annex: annex}, nil
}

func (s Sources) guardTag() string { return fmt.Sprintf("<script>%s</script>", s.guard) }

func joinStyles(static fs.FS) ([]byte, error) {
	names, err := fs.Glob(static, "css/*.css") // sorted
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, errors.New("no file matches css/*.css")
	}
	sheets := make([][]byte, len(names))
	for i, name := range names {
		sheets[i], err = fs.ReadFile(static, name)
		if err != nil {
			return nil, err
		}
	}
	return joinText(sheets...), nil
}

// joinText also drops carriage returns, as a browser does before it hashes an
// inline script or style.
func joinText(parts ...[]byte) []byte {
	return bytes.ReplaceAll(bytes.Join(parts, []byte("\n")), []byte("\r\n"), []byte("\n"))
}
