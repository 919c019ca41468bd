// Package teach is what a problem provides to have a lesson. Package lesson shows it.
package teach

import (
	"io/fs"

	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// Teacher is a problem.Case whose plain solution can be watched. Only this method
// leads to a lesson's code and texts, so a program that never calls it links none.
type Teacher interface{ Course() Course }

// Course is the lesson on one case.
type Course struct {
	Texts    fs.FS     // text/<language>.txt, with keys that start with "ID.lesson."
	Listings []Listing // C++, Python and Go
	// Limit states the largest input that the lesson draws.
	Limit text.Message
	// Run runs the plain solution and returns what it did in each step, from step 0.
	// It is nil if the case is over the limit.
	Run func() []Step
}

// Step is a step of the case, taken apart.
type Step struct {
	Beats []Beat // at least one
	Whole Beat   // sums them up; without a mark, it stands on the last beat's line
}

// Beat is one thing that the code does.
type Beat struct {
	Mark    string       // names the line that does it, in every Listing
	Caption text.Message // one sentence, with this beat's values
	Notes   []text.Message
	Draw    func(c *svg.Canvas, room svg.Box, words *text.Catalogue)
	Legend  []problem.LegendItem
}
