package joi

import (
	_ "embed"

	"ringside/solvers/internal/teach"
	"ringside/solvers/joi/internal/lesson"
)

//go:embed solve.go
var solveSource string

// Script returns the lesson on solve.go. The screen is the solution's whole state, so the lesson
// calls press for each key, and solve needs no watcher to slow it down.
func (in *input) Script() teach.Script {
	return lesson.Script(solveSource, len(in.keys), func() []teach.Step {
		var keys, screen []byte
		screens := []string{""}
		for _, k := range in.keys {
			keys, screen = append(keys, smalls[k]), press(screen, k)
			screens = append(screens, string(screen))
		}
		return lesson.Steps(string(keys), screens)
	})
}
