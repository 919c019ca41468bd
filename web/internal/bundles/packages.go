package bundles

import (
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
)

// Package is an npm package whose code reaches the site.
type Package struct {
	Title string
	// Licences is the folder with its terms: its own, or ours if it ships none.
	Licences string
}

// Packages reads the lock file, so the notices cannot fall behind it.
func (f Folder) Packages() ([]Package, error) {
	content, err := os.ReadFile(f.path("package-lock.json"))
	if err != nil {
		return nil, err
	}
	var lock struct {
		Packages map[string]struct {
			Version string
			Dev     bool
		}
	}
	if err := json.Unmarshal(content, &lock); err != nil {
		return nil, err
	}
	var packages []Package
	for _, folder := range slices.Sorted(maps.Keys(lock.Packages)) {
		name, installed := strings.CutPrefix(folder, "node_modules/")
		// Pyodide needs ws only under Node, and bundle.js leaves it out.
		if !installed || lock.Packages[folder].Dev || name == "ws" || strings.HasPrefix(name, "@types/") {
			continue
		}
		p := Package{name + " " + lock.Packages[folder].Version, f.path("licences/" + name)}
		if _, err := os.Stat(p.Licences); err != nil {
			p.Licences = f.path(folder)
		}
		packages = append(packages, p)
	}
	return packages, nil
}
