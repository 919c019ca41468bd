package class

import (
	"path"
	"strings"

	"ringside/solvers/pairing"
	"ringside/solvers/source"
)

// LooksHandedIn tells a class's files from a set of tests, which may have a few sources too, by their names.
func LooksHandedIn(names []string) bool {
	works, others, fewest := 0, 0, 2
	for _, name := range names {
		switch extension := strings.ToLower(path.Ext(name)); {
		case strings.Contains(name, "_assignsubmission_"):
			return true
		case source.LanguageOf(name) != "" || extension == ".ringside":
			works++
		case extension == ".in": // one student's folder may have a test, a solution, a brute force and a generator
			others, fewest = others+1, 5
		case !pairing.IsHidden(name):
			others++
		}
	}
	return works >= fewest && works > others
}
