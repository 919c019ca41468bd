package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"ringside/solvers/archive"
	"ringside/solvers/checker"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// A fileSet calls write for each of its files, and stops at the first error.
type fileSet func(write func(name string, content []byte) error) error

func writePack(p *problem.Problem, largest problem.Recipe, folder string) error {
	err := intoFolder(folder, func(write func(string, []byte) error) error { return p.WritePack(largest, write) })
	if err == nil {
		note(text.New("gen.packed", "count", len(p.Pack(largest)), "name", folder))
	}
	return err
}

func writeSuite(p *problem.Problem, path string, flags []string) error {
	if other := slices.IndexFunc(flags, func(flag string) bool { return flag != "suite" }); other >= 0 {
		return text.Fail("gen.suiteAlone", "flag", flags[other])
	}
	if path == "" {
		return text.Fail("gen.noPath")
	}
	into := intoFolder
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		into = intoZip
	}
	err := into(path, func(write func(string, []byte) error) error { return checker.WriteSuite(p, write) })
	if err == nil {
		note(text.New("gen.packed", "count", len(trial.SuiteOf(p).Tests), "name", path))
	}
	return err
}

// intoFolder writes all the files or, after an error or an interrupt, leaves nothing of them.
func intoFolder(folder string, set fileSet) (err error) {
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		return text.Fail("gen.notEmpty", "name", folder)
	}
	ctx, stop := untilSignal()
	defer stop()
	created := missingFolders(folder)
	defer func() {
		if err != nil {
			for _, path := range slices.Backward(created) {
				_ = os.Remove(path)
			}
		}
	}()
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return writeFault(folder, err)
	}
	return set(func(name string, content []byte) error {
		if ctx.Err() != nil {
			return exitInterrupted
		}
		path := filepath.Join(folder, name)
		if err := files.Create(path, content); err != nil {
			return writeFault(path, err)
		}
		created = append(created, path)
		return nil
	})
}

// missingFolders lists the folders that os.MkdirAll would make, the outermost first.
func missingFolders(path string) []string {
	path = filepath.Clean(path)
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return nil
	}
	return append(missingFolders(filepath.Dir(path)), path)
}

// intoZip gives the same bytes every time, and leaves no part of an archive behind.
func intoZip(path string, set fileSet) error {
	packed, err := archive.Zip(set)
	if err != nil {
		return err
	}
	err = files.Create(path, packed)
	switch {
	case errors.Is(err, fs.ErrExist):
		return text.Fail("gen.exists", "name", path)
	case err != nil:
		return writeFault(path, err)
	}
	return nil
}
