package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/class/collect"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/testset"
	"ringside/solvers/text"
)

// holdsSubmissions reports whether a path that is named alone is graded as a class.
func holdsSubmissions(path string) bool {
	return isFolder(path) || slices.Contains([]string{".zip", ".ringside"}, strings.ToLower(filepath.Ext(path)))
}

func notSource(path string) error {
	return text.Fail("judge.notSource", "name", path, "extensions", strings.Join(source.Extensions(), ", "))
}

// findClass reads all that the paths hold, so that a mistyped last name is reported at once.
func findClass(p *problem.Problem, paths []string) (found collect.Class, err error) {
	var given []archive.Entry
	for _, path := range paths {
		entries, err := listPath(path)
		if err != nil {
			return found, err
		}
		given = append(given, entries...)
	}
	found = collect.Find(p, given, link.Native)
	switch rows := found.Rows; {
	case len(rows) == 0:
		return found, text.Fail("class.none")
	case len(paths) == 1 && len(rows) == 1 && rows[0].Path == filepath.ToSlash(paths[0]) && rows[0].Case == nil && rows[0].Verdict != "":
		return found, faultIn(paths[0], &text.Fault{Cause: rows[0].Remark})
	}
	return found, nil
}

func listPath(path string) ([]archive.Entry, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil && !source.HasSourceName(path) && filepath.Ext(path) == "" && !strings.ContainsAny(path, `/\`):
		return nil, notSource(path) // likely a command
	case err != nil:
		return nil, readFault(path, err)
	case !info.IsDir():
		read := func() ([]byte, *text.Fault) { return readSubmission(path) }
		return []archive.Entry{{Name: filepath.ToSlash(path), Size: int(min(info.Size(), collect.MaxBytes)), Read: read}}, nil
	}
	entries, fault := testset.ListFolder(os.DirFS(path))
	if fault != nil {
		return nil, faultIn(path, fault)
	}
	return collect.Inside(filepath.ToSlash(filepath.Clean(path)), entries), nil
}

func readSubmission(path string) ([]byte, *text.Fault) {
	var content []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		content, err = io.ReadAll(io.LimitReader(file, solvers.MaxArchive+1))
	}
	if err != nil {
		return nil, text.Fail("tests.unreadable", "cause", files.Cause(err).Error())
	}
	return content, nil
}
