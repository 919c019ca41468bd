// Package teach is what a problem provides to have a lesson. Package lesson shows it.
package teach

import (
	"io/fs"

	"ringside/solvers/internal/svg"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// A Provider is a problem.Case that has a lesson. Only this method refers to a lesson's code and
// texts, so the linker drops them from a program that never calls it.
type Provider interface{ Script() Script }

// A Script is the content of the lesson on one case.
type Script struct {
	Texts    fs.FS      // text/<language>.txt, with keys that start with "ID.lesson."
	Listings []Solution // C++, Python and Go
	// Limit states the largest input that the lesson draws.
	Limit text.Message
	// LeastWidth is that of the narrowest screen with room for this case, or 0 if a phone has room.
	// A narrower screen gets the same picture, scaled down.
	LeastWidth int
	// Run runs the plain solution and returns what it did in each step, from step 0.
	// It is nil if the case is over the limit.
	Run func() []Step
}

// A Step is one step of the case, split into beats.
type Step struct {
	Beats []Beat // at least one
	Whole Beat   // a summary of the beats; without a mark, it uses the last beat's line
}

// A Beat is one action of the code, with its own caption and picture.
type Beat struct {
	Mark    string       // names the line that does it, in each of the Listings
	Caption text.Message // one sentence, with this beat's values
	Notes   []text.Message
	Draw    func(c *svg.Canvas, room svg.Box, words *text.Catalogue)
	Legend  []problem.LegendItem
}
