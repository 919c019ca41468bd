// Package rps is the problem Rps: the best list of moves against a growing
// field. The solution to read is solve.go; internal/trie is its optimised version.
package rps

import (
	"embed"

	"ringside/solvers/internal/scan"
	"ringside/solvers/problem"
	"ringside/solvers/rps/internal/draw"
	"ringside/solvers/rps/internal/trie"
	"ringside/solvers/text"
)

//go:embed text
var texts embed.FS

//go:embed starter
var starters embed.FS

// Problem describes Rps.
var Problem = &problem.Problem{
	ID:        "rps",
	Links:     []string{"https://kilonova.ro/problems/371", "https://www.infoarena.ro/problema/rps"},
	Texts:     texts,
	Starters:  starters,
	UsesFiles: true,
	Samples: []problem.Sample{
		{Input: "4 3 2 1\nRSP\nPPP\nSSP\nSRR\n", Output: "PPP\nPPS\nPPS\nRRP\n"},
		{Input: "6 5 -2 1\nRRSPS\nRRSRP\nPSSRR\nSPRRS\nRRSPS\nSPPSR\n", Output: "RRSPS\nRRSRP\nRRSRP\nRRSRP\nRRSRP\nSPRRS\n"},
	},
	LessonSamples: []string{
		"5 2 2 1\nSR\nPR\nPS\nRS\nRS\n",   // wins and a draw add up
		"3 3 1 1\nRSP\nSPR\nRRS\n",        // the alphabet breaks ties
		"4 3 -2 -1\nRPS\nSRP\nPSS\nPRS\n", // she loses on purpose
	},
	InputLetters:  trie.Letters,
	OutputLetters: trie.Letters,
	Header: []problem.Limit{
		{Name: "N", Judge: problem.Range{Min: 1, Max: 1e6}, Ours: problem.Range{Min: 0, Max: 1e7}},
		{Name: "K", Judge: problem.Range{Min: 1, Max: 1e6}, Ours: problem.Range{Min: 1, Max: 1e7}},
		{Name: "W", Judge: judgePoints, Ours: ourPoints, Drawn: true},
		{Name: "D", Judge: judgePoints, Ours: ourPoints, Drawn: true},
	},
	Derived: []problem.DerivedLimit{{
		Limit: problem.Limit{Name: "N·K", Judge: problem.Range{Max: 1e6}, Ours: problem.Range{Max: 1e7}},
		Of:    func(header []int) int { return header[0] * header[1] },
	}},
	Parse:    parse,
	Views:    []string{"championship", "trie"},
	Shapes:   shapes,
	Presets:  presets,
	Subtasks: subtasks,
}

var (
	judgePoints = problem.Range{Min: -1000, Max: 1000}
	ourPoints   = problem.Range{Min: -1e9, Max: 1e9}
)

type input struct{ trie.Input }

type move = trie.Move

func parse(r *scan.Reader, header []int) problem.Case {
	in := &input{trie.Input{N: header[0], K: header[1], PerWin: int64(header[2]), PerDraw: int64(header[3])}}
	in.Moves = r.Rows(scan.Rows{Count: in.N, Length: in.K, WrongLength: "rps.read.length", TooFew: "rps.read.tooFew"})
	r.End(text.New("rps.read.extra", "count", in.N))
	return in
}

func (in *input) Text() []byte {
	out := scan.AppendHeader(make([]byte, 0, len(in.Moves)+in.N+48), in.N, in.K, int(in.PerWin), int(in.PerDraw))
	for i := range in.N {
		out = scan.AppendRow(out, in.List(i), trie.Letters)
	}
	return out
}

func (in *input) Solve() []byte { return trie.Answer(&in.Input) }

func (in *input) Scene(answer []byte) problem.Scene {
	return draw.NewScene(&in.Input, in.Layout(), answer)
}

func (in *input) Layout() problem.Layout {
	return problem.Layout{Steps: in.N, InputWidth: in.K, FirstAnswer: 1, OutputWidth: in.K, Lines: true}
}
