package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/mirror"
	"ringside/solvers/link"
	"ringside/solvers/source"
	"ringside/solvers/text"
)

// checkDestination finds out, before any long work, whether its result can be saved at out.
func checkDestination(out string, reads ...string) error {
	if out == "-" {
		return text.Fail("file.notStandard")
	}
	if err := checkOverwrite(out, reads...); err != nil {
		return err
	}
	if err := files.CheckWritable(out); err != nil {
		return writeFault(out, err)
	}
	return nil
}

// checkOverwrite refuses to let a command write over a file that it reads, or over a
// program. Each path that is read may be a file, a folder or standardInput. Files are
// compared by identity, so links and other spellings of a path change nothing.
func checkOverwrite(out string, reads ...string) error {
	target, err := os.Stat(out)
	switch {
	case err != nil || !target.Mode().IsRegular():
		return nil
	case holdsProgram(out):
		return text.Fail("file.isProgram", "name", out)
	case slices.ContainsFunc(reads, func(path string) bool { return reaches(path, target) }):
		return text.Fail("file.isRead", "name", out)
	}
	return nil
}

// holdsProgram goes by the name, by that of a link's target, and by the content.
func holdsProgram(path string) bool {
	real, _ := filepath.EvalSymlinks(path)
	for _, name := range []string{path, real} {
		if source.HasSourceName(name) || slices.Contains([]string{".h", ".hpp"}, strings.ToLower(filepath.Ext(name))) || mirror.IsCode(name) {
			return true
		}
	}
	start, _ := files.ReadStart(path, 64<<10)
	return link.IsPayload(start) || source.IsCode(string(solvers.Decode(start))) // a .ringside file may hold a source
}

// reaches reports whether a path is a file, or a folder with that file somewhere in it.
func reaches(path string, file fs.FileInfo) (found bool) {
	isFile := func(info fs.FileInfo, err error) bool { return err == nil && os.SameFile(info, file) }
	switch {
	case path == standardInput:
		return isFile(os.Stdin.Stat())
	case !isFolder(path):
		return isFile(os.Stat(path))
	}
	folder := os.DirFS(path)
	_ = fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, _ error) error {
		found = found || isFile(fs.Stat(folder, name))
		return nil
	})
	return found
}
