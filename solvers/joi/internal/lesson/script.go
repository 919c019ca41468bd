// Package lesson takes a run of JOI Editor's solve.go apart into beats, and draws them.
// It has no variable that needs initialising, so a program without lessons drops it.
package lesson

import (
	"embed"

	"ringside/solvers/internal/teach"
	"ringside/solvers/text"
)

//go:embed text
var texts embed.FS

//go:embed listing/main.cpp
var cppSource string

//go:embed listing/main.py
var pythonSource string

const maxKeys = 100 // the judge's limit

// Script returns the lesson on a case with the given number of keys. run runs the solution.
func Script(goSource string, keys int, run func() []teach.Step) teach.Script {
	course := teach.Script{Texts: texts, Limit: text.New("joi.lesson.limit", "max", maxKeys, "count", keys)}
	course.Listings = []teach.Solution{
		{Extension: ".cpp", Source: cppSource, Marks: map[string]string{
			"start": "string screen;", "press": "press(screen, key);", "compare": "== key",
			"pair": "back() = toupper", "add": "+= key", "print": "cout <<",
		}},
		{Extension: ".py", Source: pythonSource, Marks: map[string]string{
			"start": "screen = []", "press": "  press(screen, key)", "compare": "== key",
			"pair": "[-1] = key", "add": "append(key)", "print": "print(",
		}},
		{Extension: ".go", Source: teach.WithoutWatcher(goSource), Marks: map[string]string{
			"start": "screen := make", "press": "= press(", "compare": "== smalls",
			"pair": "capitals[k]", "add": "append(screen, smalls", "print": `'\n'`,
		}},
	}
	if keys <= maxKeys {
		course.Run = run
	}
	return course
}
