// Package mirror builds a temporary view of the file system for a command, in which ID.in and
// ID.out belong to the run and every other relative path still works.
//
// A mirror repeats the paths of the file system under a new root. The files of the current folder,
// and of the folders of the command's scripts, are copied. The folders above them hold only links.
package mirror

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Plan lists what goes into each mirror for one command.
type Plan struct {
	current       string
	copiedFolders []string          // the folders whose files are copied, the current one first
	folders       map[string][]item // those folders and all above them
	excluded      []string
}

// NewPlan lists what a command needs from the current folder. The command's first word must be a
// path. Files with the excluded names are left out everywhere.
func NewPlan(command []string, excluded ...string) (*Plan, error) {
	current, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	// Links are resolved, because ".." means the real parent.
	p := &Plan{current: resolve(current), folders: map[string][]item{}, excluded: excluded}
	p.copiedFolders = []string{p.current}
	named := Named(command)
	for _, file := range named {
		if folder := filepath.Dir(file); !slices.Contains(p.copiedFolders, folder) && p.mayUseFilesBeside(file) {
			p.copiedFolders = append(p.copiedFolders, folder)
		}
	}
	for _, folder := range p.copiedFolders {
		p.folders[folder] = p.selectItems(folder, named)
	}
	for _, folder := range p.copiedFolders {
		for above := filepath.Dir(folder); p.folders[above] == nil; above = filepath.Dir(above) {
			p.folders[above] = p.list(above)
		}
	}
	return p, nil
}

// Named returns the real paths of the files that a command names, also within a
// word, as in sh -c 'python3 sol.py'.
func Named(command []string) (files []string) {
	isSeparator := func(c rune) bool { return strings.ContainsRune(" \t\n;&|<>()'\"=", c) }
	for _, word := range command {
		for _, part := range append(strings.FieldsFunc(word, isSeparator), word) {
			if info, err := os.Stat(part); err == nil && info.Mode().IsRegular() {
				files = append(files, resolve(part))
			}
		}
	}
	return files
}

// mayUseFilesBeside reports whether a program might use ID.in or ID.out in its own folder. An
// installed tool's folder is not mirrored, unless it holds such files.
func (p *Plan) mayUseFilesBeside(file string) bool {
	folder, kind := filepath.Dir(file), kindOf(file)
	if !kind.isCode {
		return false
	}
	if slices.ContainsFunc(p.excluded, func(name string) bool { return exists(filepath.Join(folder, name)) }) {
		return true
	}
	isInstalled := slices.ContainsFunc(filepath.SplitList(os.Getenv("PATH")), func(bin string) bool { return resolve(bin) == folder })
	return !kind.isBinary && !isInstalled
}

// A Mirror is a Plan that has been built under a root folder.
type Mirror struct {
	plan *Plan
	root string
}

// Build fills the folder root.
func (p *Plan) Build(root string) (Mirror, error) {
	m := Mirror{p, root}
	for _, folder := range p.copiedFolders {
		if err := os.MkdirAll(m.mirrored(folder), 0o700); err != nil {
			return m, err
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(p.folders)) {
		for _, it := range p.folders[folder] {
			if err := m.place(it); err != nil {
				return m, err
			}
		}
	}
	return m, nil
}

// Folders returns the mirror's paths of the copied folders, the current one first.
func (m Mirror) Folders() (paths []string) {
	for _, folder := range m.plan.copiedFolders {
		paths = append(paths, m.mirrored(folder))
	}
	return paths
}

// Translate returns a word of the command as it must be written inside the mirror.
func (m Mirror) Translate(word string) string {
	if !exists(word) || m.plan.excludes(filepath.Clean(word)) {
		return word
	}
	real := resolve(word)
	isOwn := slices.Contains(m.plan.copiedFolders, filepath.Dir(real)) && kindOf(real).isCode && exists(m.mirrored(real))
	switch inside := filepath.Join(m.mirrored(m.plan.current), word); {
	case isOwn && (filepath.IsAbs(word) || resolve(inside) != m.mirrored(real)):
		return m.mirrored(real)
	case filepath.IsAbs(word) || exists(inside):
		return word
	}
	// It was too large to copy, or links are not allowed here.
	return filepath.Join(m.plan.current, word)
}

func (m Mirror) mirrored(path string) string {
	volume := filepath.VolumeName(path)
	return filepath.Join(m.root, strings.TrimSuffix(volume, ":"), path[len(volume):])
}

func (m Mirror) place(it item) error {
	mirrored := m.mirrored(it.path)
	if m.plan.folders[it.path] != nil {
		return nil
	}
	if !it.copied {
		target := it.path
		if it.linkTarget != "" && slices.Contains(m.plan.copiedFolders, filepath.Dir(it.linkTarget)) {
			target = m.mirrored(it.linkTarget)
		}
		_ = os.Symlink(target, mirrored) // if this fails, Translate gives the real path
		return nil
	}
	content, err := os.ReadFile(it.path)
	if err != nil {
		return nil // it was removed after the plan was made, or is locked
	}
	if err := os.WriteFile(mirrored, content, it.info.Mode().Perm()); err != nil {
		return err
	}
	// Python and make compare times to tell whether what they built is fresh.
	return os.Chtimes(mirrored, it.info.ModTime(), it.info.ModTime())
}

// excludes ignores case, as some file systems do.
func (p *Plan) excludes(name string) bool {
	return slices.ContainsFunc(p.excluded, func(excluded string) bool { return strings.EqualFold(name, excluded) })
}

// resolve follows every link, as far as the path exists.
func resolve(path string) string {
	if !filepath.IsAbs(path) {
		current, _ := os.Getwd()
		path = current + string(filepath.Separator) + path // Join would take ".." back across a link
	}
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return filepath.Clean(path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
