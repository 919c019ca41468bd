package bundles

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// cache is a folder that holds the latest product of each name.
type cache string

// get runs the recipe unless it has run for the same stamp, which must cover all that it reads.
func (c cache) get(name, stamp string, produce recipe) ([]byte, error) {
	path := filepath.Join(string(c), fmt.Sprintf("%s-%.8x", name, sha256.Sum256([]byte(stamp))))
	content, err := os.ReadFile(path)
	if err == nil {
		return content, nil
	}
	content, err = produce()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(string(c), 0o755); err != nil {
		return nil, err
	}
	entries, _ := os.ReadDir(string(c)) // what cannot be listed or removed only takes space
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name+"-") {
			_ = os.Remove(filepath.Join(string(c), entry.Name()))
		}
	}
	return content, writeWhole(path, content)
}

// writeWhole never leaves part of a file for a later or concurrent build to find.
func writeWhole(path string, content []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".part-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(content)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// stampOf hashes a file, or the names and contents of a folder without its node_modules.
func stampOf(root string) (string, error) {
	hash := sha256.New()
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules":
			return filepath.SkipDir
		case entry.IsDir():
			return nil
		}
		content, err := os.ReadFile(path)
		fmt.Fprintf(hash, "%s %d %s", strings.TrimPrefix(path, root), len(content), content)
		return err
	})
	return string(hash.Sum(nil)), err
}
