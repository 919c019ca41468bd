package joi

import (
	_ "embed"

	"ringside/solvers/internal/teach"
	"ringside/solvers/joi/internal/lesson"
)

//go:embed solve.go
var solveSource string

// Course is the lesson on solve.go. The screen is all of its state, so the lesson
// calls press key by key, and solve pays for no watcher at ten million keys.
func (in *input) Course() teach.Course {
	return lesson.Course(solveSource, len(in.keys), func() []teach.Step {
		var keys, screen []byte
		screens := []string{""}
		for _, k := range in.keys {
			keys, screen = append(keys, smalls[k]), press(screen, k)
			screens = append(screens, string(screen))
		}
		return lesson.Steps(string(keys), screens)
	})
}
