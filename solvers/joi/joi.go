// Package joi is the problem JOI Editor: keystrokes that pair into capitals.
// The solution is in solve.go.
package joi

import (
	"embed"

	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

//go:embed text
var texts embed.FS

//go:embed starter
var starters embed.FS

// Problem describes JOI Editor.
var Problem = &problem.Problem{
	ID:       "joi",
	Links:    []string{"https://atcoder.jp/contests/joi2023yo1c/tasks/joi2023_yo1c_c"},
	Texts:    texts,
	Starters: starters,
	Samples: []problem.Sample{
		{Input: "6\njjoiii\n", Output: "JJoIIi\n"},
		{Input: "6\njoijoi\n", Output: "joijoi\n"},
		{Input: "7\nooooooo\n", Output: "OOOOOOo\n"},
		{Input: "5\njoooi\n", Output: "jOOoi\n"},
	},
	LessonSamples: []string{
		"5\njoooi\n",  // the third o meets a capital
		"6\niiiijj\n", // pair after pair
	},
	InputLetters:  smalls,
	OutputLetters: smalls + capitals,
	Header: []problem.Limit{
		{Name: "N", Judge: problem.Range{Min: 1, Max: 100}, Ours: problem.Range{Min: 0, Max: maxKeys}},
	},
	Blank:    "0\n",
	Parse:    parse,
	Views:    []string{"keystrokes"},
	Shapes:   shapes,
	Presets:  presets,
	Subtasks: subtasks,
}

const maxKeys = 10_000_000

type input struct{ keys []key }

func parse(r *scan.Reader, header []int) problem.Case {
	keys := r.Rows(scan.Rows{Count: 1, Length: header[0], WrongLength: "joi.read.length", TooFew: "joi.read.noKeys"})
	r.End(text.New("joi.read.extra", "count", header[0]))
	return &input{keys}
}

func (in *input) Text() []byte {
	return scan.AppendRow(scan.AppendHeader(nil, len(in.keys)), in.keys, smalls)
}

func (in *input) Solve() []byte { return solve(in.keys) }

func (in *input) Layout() problem.Layout {
	return problem.Layout{Steps: len(in.keys), InputWidth: 1, FirstAnswer: 1, OutputWidth: 1}
}
