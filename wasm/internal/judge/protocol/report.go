package protocol

import (
	"ringside/solvers/checker"
	"ringside/solvers/class"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// State is how far a job has come. Its values are those of the page's data-state.
type State string

// The states, in their order.
const (
	Loading   State = "loading"
	Compiling State = "compiling"
	Running   State = "running"
	Done      State = "done"
)

// Report is all that is known of a job so far.
type Report struct {
	State State
	// Headline says what is going on or, once done, what came of it.
	Headline text.Message
	// Progress is that of the headline's activity.
	Progress Progress
	// Retry is set if the job ended with no verdict, for the reason in the
	// headline, and starting it again may help.
	Retry bool

	// Verdict is the page's data-verdict. It is empty until it is known.
	Verdict trial.Verdict
	// Notes are warnings, what was left open and why, and what cannot work here.
	Notes []text.Message

	CompilerText string // as the compiler wrote it
	Marks        []Mark // the compiler's remarks and the guilty line, for the editor

	// These fill in during a Test. Score counts the points earned, and Open those
	// that only tests with an unknown verdict stand in the way of.
	Tests       []Row
	Subtasks    []Subtask
	Score, Open float64

	// Case is the smallest failure of a Test, or the outcome of a Run, whatever it was.
	Case *Case
	// Cases are the outcomes of a RunAll so far, in the order of its inputs.
	Cases []Case
	// Graded is the outcome of a Grade.
	Graded *class.Result

	TimeLimit int // the one that applied, in milliseconds
}

// Progress is a count out of a total. A total of 0 means that the end is not known.
type Progress struct{ Done, Total int }

// Mark points at a place in the source.
type Mark struct {
	// Line and Column count from 1, the column in UTF-16 units. Column 0 is the whole line.
	Line, Column int
	Warning      bool // else an error
	Message      text.Message
}

// Row is one test of the suite.
type Row struct {
	Name                    string
	Subtask                 int // the first that has it, from 1
	Verdict                 trial.Verdict
	Milliseconds, MemoryKiB int
}

// Subtask is a group of tests. Its verdict is that of its first test that was not accepted.
type Subtask struct {
	Points, Earned float64
	Verdict        trial.Verdict
}

// Case is one input with what the program made of it.
type Case struct {
	Verdict                 trial.Verdict
	Input, Output           []byte
	Stderr                  string
	Milliseconds, MemoryKiB int
	// View opens the input at its first wrong step.
	View problem.View
	// Explanation says what went wrong, and names the line if Line is not 0.
	Explanation []text.Message
	Line        int

	// Stdout is all that went to standard output. OutputFile names the file that
	// Output is from, and is "" if Output is the standard output.
	Stdout     []byte
	OutputFile string
	Expected   []byte
	Difference *Difference // nil if there is none
}

// Difference has the bytes in which an output first differs from the right answer.
// A span is empty where something is missing.
type Difference struct{ Output, Expected checker.Span }
