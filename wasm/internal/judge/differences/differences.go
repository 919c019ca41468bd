// Package differences is the table of the ways in which the page differs from GCC or CPython
// on 64-bit Linux. Each is either made equal, or noticed and answered with no verdict.
//
// The rows are in common.go, c.go and python.go.
package differences

import (
	"slices"

	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// A Row is one difference.
type Row struct {
	// Name is set if the difference can be noticed. Its reason is the text "differs." + Name.
	Name string
	// What says how a judge differs, and How what the page does about it.
	What, How string
	// Samples show it. They are paths below solvers/testdata/programs.
	Samples []string
}

// Table lists every row.
func Table() []*Row { return slices.Concat(commonRows, pythonRows) }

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
