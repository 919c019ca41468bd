package class

import (
	"path"
	"strings"

	"ringside/solvers/pairing"
	"ringside/solvers/source"
)

// LooksHandedIn tells a class's files from a set of tests, which may have a few sources too, by their names.
func LooksHandedIn(names []string) bool {
	var works, others int
	for _, name := range names {
		switch extension := strings.ToLower(path.Ext(name)); {
		case strings.Contains(name, "_assignsubmission_"):
			return true
		case source.LanguageOf(name) != "" || extension == ".ringside":
			works++
		case !pairing.IsHidden(name):
			others++
		}
	}
	return works > max(others, 1)
}
