package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Create writes a file that must not exist yet, and leaves none if it fails.
func Create(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = writeAndClose(file, content)
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

// Replace writes a file whole or not at all. It follows a symbolic link, keeps
// the permissions, and writes straight into a device or a pipe.
func Replace(path string, content []byte) error {
	// Opening it first keeps the rename below from replacing a read-only file.
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return Create(path, content)
	} else if err != nil {
		return err
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() {
		return writeAndClose(old, content)
	}
	if err := errors.Join(err, old.Close()); err != nil {
		return err
	}
	path, err = filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".ringside-*")
	if err != nil {
		return err
	}
	_ = draft.Chmod(info.Mode().Perm()) // some file systems have no permissions
	err = writeAndClose(draft, content)
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}

// CheckWritable returns the error that Replace would most likely give, and changes nothing.
func CheckWritable(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := Create(path, nil); err != nil {
			return err
		}
		return os.Remove(path)
	} else if err != nil || !info.Mode().IsRegular() && !info.IsDir() { // opening a pipe would wait for its reader
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func writeAndClose(file *os.File, content []byte) error {
	_, err := file.Write(content)
	return cmp.Or(err, file.Close())
}

// IsRegular reports whether a path leads to a regular file.
func IsRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Same reports whether two paths lead to one regular file.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && infoA.Mode().IsRegular() && os.SameFile(infoA, infoB)
}
