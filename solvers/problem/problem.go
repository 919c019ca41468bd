// Package problem is the contract that every problem fulfils. The page, the
// terminal and the judge know problems through it alone.
package problem

import (
	"io/fs"

	"ringside/solvers/internal/scan"
	"ringside/solvers/text"
)

// Problem describes one olympiad problem.
type Problem struct {
	ID      string
	Links   []string // where it can be read and submitted; at least one
	Samples []Sample // at least one
	Texts   fs.FS    // text/<language>.txt, with keys that start with the ID
	// Starters holds starter/main.c, main.cpp and main.py, which only read the input.
	Starters fs.FS

	// UsesFiles is set if the problem's own judge wants ID.in and ID.out, not the
	// standard streams. Ringside takes either.
	UsesFiles bool

	InputLetters, OutputLetters string

	// Header lists the numbers that an input starts with. Their count tells
	// the problems apart.
	Header []Limit
	// Derived holds limits on several of those numbers at once.
	Derived []DerivedLimit
	// Parse reads what follows a header that is within the limits. Its result
	// counts only if the reader has no fault.
	Parse func(r *scan.Reader, header []int) Case

	Views   []string // the names of the pictures, the default first
	Shapes  []Shape  // the default first
	Presets []Preset // the default first

	// Blank replaces an empty input, for a problem whose picture is an editor in which
	// InputLetters are typed. The page then shows the text ID.blank.
	Blank string

	// LessonSamples are inputs that are easy to follow in the problem's lesson.
	// A problem with no lesson has none.
	LessonSamples []string

	// Subtasks lists the problem's own suite, and may be nil. Callers use Suite.
	Subtasks func() []TestGroup
}

// Starter returns a program that only reads the input, in the language of an
// extension such as ".cpp". It is empty if the problem has none.
func (p *Problem) Starter(extension string) string {
	if p.Starters == nil {
		return ""
	}
	source, _ := fs.ReadFile(p.Starters, "starter/main"+extension)
	return string(source)
}

// Sample is an input with its right answer.
type Sample struct{ Input, Output string }

// Case is one well-formed input. It never changes.
type Case interface {
	// Text writes the input as the judge would.
	Text() []byte
	// Solve returns the judge's output, with its final newline.
	Solve() []byte
	// Layout ties the steps to the letters of the input and the output.
	Layout() Layout
	// Shrink returns a case, no larger than this one, for which fails is true. fails must be true
	// for this one. A legal input stays legal.
	Shrink(fails func(Case) bool) Case
	// Scene returns the pictures of this case, given what Solve returned.
	// It is cheap: a scene builds its structures when they are first needed.
	Scene(answer []byte) Scene
}

// Layout says which letters belong to which step. Steps run from 0 to Steps.
type Layout struct {
	Steps int
	// InputLead letters of the input belong to step 0, and InputWidth to each
	// later step.
	InputLead, InputWidth int
	// Each step from FirstAnswer on has a piece of OutputWidth letters. The
	// pieces have a line each if Lines is set, and else form one word.
	FirstAnswer, OutputWidth int
	Lines                    bool
}

// Piece returns the byte range of a step's piece in the right output.
// It is empty for a step before FirstAnswer.
func (l Layout) Piece(step int) (from, to int) {
	if step < l.FirstAnswer {
		return 0, 0
	}
	from = (step - l.FirstAnswer) * l.stride()
	return from, from + l.OutputWidth
}

// StepOfPiece returns the step whose piece holds a byte of the right output.
func (l Layout) StepOfPiece(offset int) int { return min(l.FirstAnswer+offset/l.stride(), l.Steps) }

func (l Layout) stride() int {
	if l.Lines {
		return l.OutputWidth + 1
	}
	return l.OutputWidth
}

// Scene draws and explains a solved case. It keeps the solver's structures at
// the step last asked for, but no result depends on the order of the calls.
type Scene interface {
	// Draw accepts any view and screen, and clamps what is out of range.
	Draw(View, Screen) Frame
	// Explain says why found, which may be any text, is not the answer for a step.
	Explain(step int, found string) []text.Message
	// Edit returns the case after a command that one of its frames offered,
	// or nil if the command does not apply.
	Edit(command string) Case
}
