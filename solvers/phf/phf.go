// Package phf is the problem PHF: a rock-paper-scissors tournament under changes.
// The solution to read is solve.go; internal/segtree is its optimised version.
package phf

import (
	"embed"
	"strconv"

	"ringside/solvers/internal/scan"
	"ringside/solvers/phf/internal/segtree"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

//go:embed text
var texts embed.FS

//go:embed starter
var starters embed.FS

// Problem describes PHF.
var Problem = &problem.Problem{
	ID:       "phf",
	Links:    []string{"https://kilonova.ro/contests/818"},
	Texts:    texts,
	Starters: starters,
	Samples: []problem.Sample{
		{Input: "5 3\nPHFPP\n5 H\n4 F\n5 P\n", Output: "PHFP\n"},
		{Input: "14 5\nPFHHPFHPPFHPFH\n3 P\n3 H\n9 F\n1 H\n6 H\n", Output: "FFFFHH\n"},
	},
	LessonSamples: []string{
		"4 2\nPHHP\n3 F\n2 F\n",   // one change flips the answer, and one does not
		"3 2\nPFH\n1 H\n1 F\n",    // changes to player 1, and a leaf of padding
		"6 2\nPFHPFH\n4 F\n6 P\n", // a longer climb, and a padded half
	},
	InputLetters:  segtree.Letters,
	OutputLetters: segtree.Letters,
	Header: []problem.Limit{
		{Name: "N", Judge: problem.Range{Min: 2, Max: 1e6}, Ours: problem.Range{Min: 1, Max: 1e7}},
		{Name: "Q", Judge: problem.Range{Min: 1, Max: 1e5}, Ours: problem.Range{Min: 0, Max: maxChanges}},
	},
	Parse:    parse,
	Views:    []string{"tournament", "tree"},
	Shapes:   shapes,
	Presets:  presets,
	Subtasks: subtasks,
}

const maxChanges = 1_000_000

type input struct {
	row     []move
	changes []update
}

type (
	move = segtree.Move
	// An update is a change as it is read.
	update = scan.Update
)

func parse(r *scan.Reader, header []int) problem.Case {
	n, q := header[0], header[1]
	in := &input{}
	in.row = r.Rows(scan.Rows{Count: 1, Length: n, WrongLength: "phf.read.length", TooFew: "phf.read.noRow"})
	in.changes = r.Updates(scan.Updates{
		Count: q, Last: n,
		Index: "phf.read.player", Letter: "phf.read.move",
		OutOfRange: "phf.read.range", TooFew: "phf.read.tooFew",
	})
	r.End(text.New("phf.read.extra", "count", q))
	return in
}

func (in *input) Text() []byte {
	out := scan.AppendHeader(nil, len(in.row), len(in.changes))
	out = scan.AppendRow(out, in.row, segtree.Letters)
	for _, c := range in.changes {
		out = append(strconv.AppendInt(out, int64(c.Index)+1, 10), ' ', segtree.Letters[c.Letter], '\n')
	}
	return out
}

func (in *input) Solve() []byte { return segtree.Answer(in.row, in.changes) }

func (in *input) Layout() problem.Layout {
	return problem.Layout{Steps: len(in.changes), InputLead: len(in.row), InputWidth: 1, OutputWidth: 1}
}
