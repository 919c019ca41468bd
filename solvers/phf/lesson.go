package phf

import (
	_ "embed"

	"ringside/solvers/internal/scan"
	"ringside/solvers/internal/teach"
	"ringside/solvers/phf/internal/lesson"
	"ringside/solvers/phf/internal/segtree"
)

//go:embed solve.go
var solveSource string

// A watcher is told what solve does, unless it is nil.
type watcher = *lesson.Watcher

// Script returns the lesson on solve.go.
func (in *input) Script() teach.Script {
	return lesson.Script(solveSource, len(in.row), len(in.changes), func() []teach.Step {
		row, changes := in.plain()
		var letters []byte
		for _, c := range changes {
			letters = append(letters, c.letter)
		}
		watch := lesson.NewWatcher(row, string(letters))
		solve(row, changes, watch)
		return watch.Steps()
	})
}

// plain returns the input as solve takes it.
func (in *input) plain() (row string, changes []change) {
	for _, u := range in.changes {
		changes = append(changes, change{int(u.Index) + 1, segtree.Letters[u.Letter]})
	}
	return string(scan.AppendRow(nil, in.row, segtree.Letters)[:len(in.row)]), changes
}
