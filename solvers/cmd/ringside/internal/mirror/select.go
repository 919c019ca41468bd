package mirror

import (
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ringside/solvers/cmd/ringside/internal/files"
)

// An item is an entry of a folder. It is copied if the program might write to it or use files
// beside it, and otherwise linked.
type item struct {
	path       string
	info       fs.FileInfo
	copied     bool
	linkTarget string // the real path of a link to a program
}

// list returns a folder's entries. It never returns nil, because nil marks a folder that is not in
// the plan.
func (p *Plan) list(folder string) []item {
	items := []item{}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !p.excludes(entry.Name()) {
			items = append(items, item{path: filepath.Join(folder, entry.Name())})
		}
	}
	return items
}

const (
	copyBudget = 16 << 20 // bytes in one open folder
	blockSize  = 4 << 10  // what even an empty copy costs
)

// selectItems decides what to copy, within copyBudget: the files that the command names, then
// code, then the rest, smallest first. Text files that do not fit are left out, because they are
// more likely old outputs than parts of the program.
func (p *Plan) selectItems(folder string, named []string) []item {
	type candidate struct {
		item
		kind
		rank int
	}
	items := []item{}
	var candidates []candidate
	for _, it := range p.list(folder) {
		info, err := os.Stat(it.path)
		if err != nil {
			continue
		}
		it.info = info
		isNamed := slices.Contains(named, it.path)
		// Hidden files hold settings and secrets, which should not be spread.
		if !info.Mode().IsRegular() || (strings.HasPrefix(info.Name(), ".") && !isNamed) {
			items = append(items, it)
			continue
		}
		c := candidate{it, kindOf(it.path), 2}
		switch {
		case c.isCode && resolve(it.path) != it.path:
			it.linkTarget = resolve(it.path) // a copy would not find the files beside the original
			items = append(items, it)
			continue
		case isNamed:
			c.rank = 0
		case c.isCode:
			c.rank = 1
		}
		candidates = append(candidates, c)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.info.Size(), b.info.Size()))
	})

	spent := int64(0)
	for _, c := range candidates {
		switch cost := c.info.Size() + blockSize; {
		case !c.isReadable:
		case c.rank == 0 && c.isCode:
			c.copied = true
		case spent+cost <= copyBudget:
			c.copied, spent = true, spent+cost
		}
		if c.copied || c.isCode || c.isBinary || !c.isReadable {
			items = append(items, c.item)
		}
	}
	return items
}

type kind struct{ isReadable, isBinary, isCode bool }

var codeExtensions = strings.Fields(".py .rb .pl .js .mjs .ts .sh .php .lua .jl .r .tcl .java .class .jar .exe")

func kindOf(path string) kind {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return kind{}
	}
	start, err := files.ReadStart(path, 512)
	k := kind{isReadable: err == nil, isBinary: bytes.IndexByte(start, 0) >= 0}
	isProgram := info.Mode()&0o111 != 0 && (k.isBinary || bytes.HasPrefix(start, []byte("#!")))
	k.isCode = isProgram || slices.Contains(codeExtensions, strings.ToLower(filepath.Ext(path)))
	return k
}

// IsCode says whether a file is an executable or a script.
func IsCode(path string) bool { return kindOf(path).isCode }
