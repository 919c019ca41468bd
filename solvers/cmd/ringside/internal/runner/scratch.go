package runner

import (
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A program needs a folder where the judge's files are its own, and yet where
// every relative path works, even one inside a script. So each runner gets a
// mirror of the current folder, and the mirrors lie in a mirror of its parents.

// Scratch is a temporary folder with the mirrors of some runners.
type Scratch struct {
	Runners []*Runner
	root    string
}

// NewScratch finds the program of a command, and prepares count runners for it.
func NewScratch(command []string, own JudgeFiles, count int) (*Scratch, error) {
	program, err := findProgram(command)
	if err != nil {
		return nil, err
	}
	root, err := os.MkdirTemp("", "ringside-")
	if err != nil {
		return nil, scratchFault(err)
	}
	s := &Scratch{root: root}
	if err := s.fill(program, own, count); err != nil {
		_ = s.Close()
		return nil, scratchFault(err)
	}
	return s, nil
}

// Close removes the folder. That removes links without following them.
func (s *Scratch) Close() error { return os.RemoveAll(s.root) }

func (s *Scratch) fill(program program, own JudgeFiles, count int) error {
	home, err := os.Getwd()
	if err != nil {
		return err
	}
	// ".." means the real parent, whatever link the shell came by.
	if real, err := filepath.EvalSymlinks(home); err == nil {
		home = real
	}
	if s.root, err = filepath.Abs(s.root); err != nil {
		return err
	}
	parent, err := mirrorParents(home, s.root)
	if err != nil {
		return err
	}
	items := survey(home, own)
	for range count {
		mirror, err := os.MkdirTemp(parent, "run-")
		if err != nil {
			return err
		}
		for _, item := range items {
			if err := item.placeIn(mirror); err != nil {
				return err
			}
		}
		s.Runners = append(s.Runners, &Runner{program.seenFrom(mirror, own), mirror, own})
	}
	return nil
}

// mirrorParents nests a folder of links in root for each folder above home, and
// returns the innermost. A link that cannot be made is left to seenFrom.
func mirrorParents(home, root string) (string, error) {
	parent := filepath.Dir(home)
	if parent == home {
		return root, nil
	}
	outer, err := mirrorParents(parent, root)
	if err != nil {
		return "", err
	}
	mirror, err := os.MkdirTemp(outer, "")
	if err != nil {
		return "", err
	}
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		_ = os.Symlink(filepath.Join(parent, entry.Name()), filepath.Join(mirror, entry.Name()))
	}
	return mirror, nil
}

// include ignores case, as some file systems do.
func (f JudgeFiles) include(name string) bool {
	return strings.EqualFold(name, f.Input) || strings.EqualFold(name, f.Output)
}

// An item of the current folder is copied if the program might write to it,
// and else linked.
type item struct {
	path   string
	info   fs.FileInfo
	copied bool
}

const (
	copyBudget = 16 << 20 // bytes in one mirror
	blockSize  = 4 << 10  // what even an empty copy costs
)

// survey spends the budget on the smallest files. Text beyond it is left out:
// it is likelier to be an old output than a part of the program.
func survey(home string, own JudgeFiles) []item {
	var found, items []item
	entries, _ := os.ReadDir(home)
	for _, entry := range entries {
		path := filepath.Join(home, entry.Name())
		if info, err := os.Stat(path); err == nil && !own.include(entry.Name()) {
			found = append(found, item{path: path, info: info})
		}
	}
	slices.SortStableFunc(found, func(a, b item) int { return cmp.Compare(a.info.Size(), b.info.Size()) })

	spent := int64(0)
	for _, it := range found {
		// Hidden files hold settings and secrets, which should not be spread.
		if !it.info.Mode().IsRegular() || strings.HasPrefix(it.info.Name(), ".") {
			items = append(items, it)
			continue
		}
		start, err := readStart(it.path, 512)
		isBinary := bytes.IndexByte(start, 0) >= 0
		// The temporary folder may forbid running a copy.
		isProgram := it.info.Mode()&0o111 != 0 && (isBinary || bytes.HasPrefix(start, []byte("#!")))
		if cost := it.info.Size() + blockSize; err == nil && !isProgram && spent+cost <= copyBudget {
			it.copied, spent = true, spent+cost
		}
		if it.copied || isProgram || isBinary {
			items = append(items, it)
		}
	}
	return items
}

func (it item) placeIn(mirror string) error {
	place := filepath.Join(mirror, filepath.Base(it.path))
	if !it.copied {
		_ = os.Symlink(it.path, place) // else it is left to seenFrom
		return nil
	}
	content, err := os.ReadFile(it.path)
	if err != nil {
		return nil // it has gone since the survey, or is locked
	}
	if err := os.WriteFile(place, content, it.info.Mode().Perm()); err != nil {
		return err
	}
	// Python and make compare times to tell whether what they built is fresh.
	return os.Chtimes(place, it.info.ModTime(), it.info.ModTime())
}
