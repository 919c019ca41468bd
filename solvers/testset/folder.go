package testset

import (
	"errors"
	"io"
	"io/fs"

	"ringside/solvers"
	"ringside/solvers/archive"
	"ringside/solvers/pairing"
	"ringside/solvers/text"
)

// ListFolder lists the files of a folder and its subfolders, as
// archive.OpenZip lists those of a zip. It does not enter hidden folders.
func ListFolder(folder fs.FS) (entries []archive.Entry, fault *text.Fault) {
	count := 0
	_ = fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		count++
		switch {
		case err != nil:
			fault = unreadable(err)
			return fs.SkipAll
		case count > archive.MaxEntries+1: // the folder itself comes first
			fault = text.Fail("tests.tooMany", "limit", archive.MaxEntries)
			return fs.SkipAll
		case d.IsDir() && pairing.IsHidden(name):
			return fs.SkipDir
		}
		// Stat follows a link. Reading a pipe would never end.
		if info, err := fs.Stat(folder, name); err == nil && info.Mode().IsRegular() {
			read := func() ([]byte, *text.Fault) { return readFile(folder, name) }
			entries = append(entries, archive.Entry{Name: name, Size: int(info.Size()), Read: read})
		} else if !d.IsDir() {
			entries = append(entries, archive.NoFile(name))
		}
		return nil
	})
	return entries, fault
}

func readFile(folder fs.FS, name string) ([]byte, *text.Fault) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, unreadable(err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, solvers.MaxInput+1))
	switch {
	case err != nil:
		return nil, unreadable(err)
	case len(content) > solvers.MaxInput:
		return nil, solvers.TooLarge()
	}
	return content, nil
}

func unreadable(err error) *text.Fault {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return text.Fail("tests.unreadable", "cause", err.Error())
}
