package main

import (
	"os"

	"ringside/solvers/archive"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/problem"
	"ringside/solvers/testset"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// loadTests returns the tests in a folder or a zip, or the problem's own if the path is empty.
func loadTests(p *problem.Problem, path string) (testset.Set, error) {
	if path == "" {
		return testset.Set{Suite: trial.SuiteOf(p)}, nil
	}
	var entries []archive.Entry
	var fault *text.Fault
	switch info, err := os.Stat(path); {
	case err != nil:
		return testset.Set{}, text.Fail("tests.cannotOpen", "name", path, "cause", files.Cause(err).Error())
	case info.IsDir():
		entries, fault = testset.ListFolder(os.DirFS(path))
	case !info.Mode().IsRegular():
		return testset.Set{}, text.Fail("tests.neither", "name", path)
	case info.Size() > testset.MaxBytes:
		return testset.Set{}, testset.TooLarge(path)
	default:
		file, err := os.Open(path)
		if err != nil {
			return testset.Set{}, readFault(path, err)
		}
		defer file.Close()
		entries, fault = archive.OpenZip(file, info.Size())
		if fault != nil && fault.Cause.Key == "archive.damaged" {
			return testset.Set{}, text.Fail("tests.neither", "name", path)
		}
	}
	if fault != nil {
		return testset.Set{}, faultIn(path, fault)
	}
	set, fault := testset.Load(path, entries, p)
	if fault != nil {
		return set, fault
	}
	return set, nil
}
