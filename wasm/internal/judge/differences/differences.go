// Package differences is the table of the ways in which the page differs from GCC or CPython
// on 64-bit Linux. Each is either made equal, or noticed and answered with no verdict.
//
// The rows are in common.go, c.go and python.go.
package differences

import (
	"regexp"
	"slices"

	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/csource"
)

// A Row is one difference.
type Row struct {
	// Name is set if the difference can be noticed. Its reason is the text "differs." + Name.
	Name string
	// What says how a judge differs, and How what the page does about it.
	What, How string
	// Samples show it. They are files in solvers/testdata/differences.
	Samples []string

	// The rest is for C and C++. These make a difference equal:
	CPPFlags, CFlags string
	// Rewrite edits the source before it is compiled, and Repair after an error about the token at an index.
	Rewrite func(*csource.Source)
	Repair  func(s *csource.Source, index int, message string)

	// These notice it: in the tokens, or in the text of a compiler's message. InMessage's last group is the reason's {name}.
	InSource  func(*csource.Source) (line int, name string)
	InMessage *regexp.Regexp
}

// Table lists every row.
func Table() []*Row { return slices.Concat(commonRows, cRows, pythonRows) }

// Named returns the row with a name, or nil.
func Named(name string) *Row {
	for _, row := range Table() {
		if name != "" && row.Name == name {
			return row
		}
	}
	return nil
}

// Doubt says that the difference was met on a line, which is 0 if unknown. The detail fills in the reason's {name}.
func (r *Row) Doubt(line int, detail string) *trial.Doubt {
	return &trial.Doubt{Reason: text.New("differs."+r.Name, "name", detail), Line: line}
}
