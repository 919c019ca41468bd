package protocol

import (
	"ringside/solvers/text"
	"ringside/wasm/internal/rpc"
)

// Debugger records a program, and answers queries on the recording, which stays in its worker.
// Both methods return at once and deliver later. A new call replaces the one of its kind that is under way.
type Debugger interface {
	// Record runs the job's program on the job's input. Its Task is ignored.
	Record(job Job, progress func(Report), deliver func(Recording))
	// Ask delivers an error if the worker no longer has the recording.
	Ask(query Query, deliver func(Moment, error))
	// StopRecording ends the calls under way. Nothing more is delivered for them.
	StopRecording()
}

// The tools module's methods for a Debugger.
var (
	Record = rpc.NewStream[JobRequest, Report, Recording]("record")
	Ask    = rpc.NewMethod[Query, Moment]("ask")
)

// Recording describes one recorded run. Its moments count from 0. A moment is the state just before
// a statement runs, or goes on after a call. The last one is the state in which the recording ended.
type Recording struct {
	ID      int
	Moments int // 0 if nothing was recorded
	// Failure says why there are no moments: a compile error, a bad input or a breakdown.
	Failure *Report

	// Opening is the moment to show first, and Headline says why that one.
	Opening  Moment
	Headline text.Message
	Notes    []text.Message
	// Cut is set if the program ran past the recorder's limit. A smaller input would fit.
	Cut bool

	// Case has the input, the recorded output, the right answer and where the two first differ.
	Case Case
}

// Move is a way from one moment to another. One that finds no moment stops at an end of the recording.
type Move int

// The moves.
const (
	// Stay gives the moment From: it seeks, opens a value or selects a frame.
	Stay Move = iota
	StepInto
	StepOver
	StepOut
	// Continue runs to the next statement on one of the query's breakpoints.
	Continue
	// ToOutput goes to the statement that printed the byte of Case.Output at the query's offset.
	ToOutput
	// ToLastWrite goes to the statement that last wrote the row at the query's path.
	// If none did, it stays, and the moment's notice says so.
	ToLastWrite
)

// Query asks for one moment.
type Query struct {
	Recording int // its ID
	From      int
	Move      Move
	Backwards bool // for the steps and Continue

	Breakpoints []int  // lines, for Continue
	Offset      int    // for ToOutput
	Path        string // for ToLastWrite

	// Frame is the call whose variables are wanted, 0 being the innermost. A move that leaves From resets it.
	Frame int
	// Open has the paths of the rows whose children are wanted. Paths that do not apply are ignored.
	Open []string
}

// Moment is all that the page shows of one moment.
type Moment struct {
	Index int
	Line  int // of the innermost call
	// Notice says something of this moment or of the move to it, or has no key.
	Notice text.Message

	// Stack has the innermost calls first. HiddenCalls more lie below them.
	Stack       []Call
	HiddenCalls int
	Frame       int // the index in Stack of the call that Variables belong to

	// Variables are the locals and then the globals. Each open row is followed by its children.
	Variables []Variable
	// Reads are the values that this moment's statement reads, as it finds them,
	// and Writes those that it writes, as it leaves them.
	Reads, Writes []Variable

	// Printed counts the bytes of Case.Output that were printed before this moment.
	// This moment's statement prints those from there up to Printing.
	Printed, Printing int
	// Step is the step of the problem that the program is answering, as in a problem.View.
	Step int
}

// Call is one frame of the call stack.
type Call struct {
	Function string
	Line     int
}

// Variable is one row in a tree of values.
type Variable struct {
	// Path identifies the row in a query. That of a variable stays the same from moment to moment.
	Path  string
	Depth int // 0 for a variable, 1 for its elements or fields, and so on
	// Name is as in the source: count, [3], next, or tree[2].sum among the reads and writes.
	Name string
	Type string
	// Value is as the language writes it, cut to a line: 42, 'P', "PHF" or {1, 2, 3, …}.
	Value string
	// Note stands in for the value or follows it, as in "never set" or "deleted". It may have no key.
	Note text.Message

	Global  bool
	Number  bool // Value is a plain decimal number
	Changed bool // by the step before this moment
	Unset   bool // it has no value yet, and Value is empty

	HasChildren, Open bool
}
