//go:build js

package browser

import (
	"errors"
	"syscall/js"
)

// ErrNotBuilt says that this copy of the site was built without a file.
var ErrNotBuilt = errors.New("the file is not in this build")

// IsOneFile reports whether this is the page that carries its module inside it.
func IsOneFile() bool { return Select(Root(), "script#module") != nil }

// LazyFiles returns the site's list of the files that are fetched on first use,
// as web/internal/site writes it, or null if this copy of the site has none.
func LazyFiles() js.Value {
	list := Select(Root(), "#lazy-files")
	if list == nil {
		return js.Null()
	}
	return global.Get("JSON").Call("parse", list.Get("textContent"))
}

// LazyScript waits for the source of a script that is fetched on first use, or that the one-file page carries.
func LazyScript(name string) ([]byte, error) {
	if carried := Select(Root(), "#lazy-"+name); carried != nil {
		return []byte(carried.TextContent()), nil
	}
	files := LazyFiles()
	if files.Type() != js.TypeObject || files.Get(name).IsUndefined() {
		return nil, ErrNotBuilt
	}
	status, script, err := Fetch(files.Get(name).Get("path").String(), nil)
	if err == nil && status != 200 {
		err = errors.New("the host refused")
	}
	return script, err
}
