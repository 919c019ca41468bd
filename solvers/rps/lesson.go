package rps

import (
	_ "embed"

	"ringside/solvers/internal/teach"
	"ringside/solvers/rps/internal/lesson"
)

//go:embed solve.go
var solveSource string

// A watcher is told each thing that solve does. Nodes are given by their index.
type watcher interface {
	Arrived(list string)
	Counted(move, at int, count int64)
	Drew(at int, best int64)
	Summed(at, move int, beaten, tied, score int64)
	Chose(at, move int, best int64)
	Read(at, move int)
	Answered(hers string)
}

// Script returns the lesson on solve.go. Nothing else refers to the lesson's code, texts and
// listings.
func (in *input) Script() teach.Script {
	return lesson.Script(&in.Input, teach.WithoutWatcher(solveSource), func(lists []string, run *lesson.Recorder) {
		solve(in.PerWin, in.PerDraw, lists, run)
	})
}
