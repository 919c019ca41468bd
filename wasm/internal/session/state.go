package session

import (
	"bytes"
	"slices"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session/class"
	"ringside/wasm/internal/session/debugger"
	"ringside/wasm/internal/session/generator"
	"ringside/wasm/internal/session/gif"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/session/share"
	"ringside/wasm/internal/session/suite"
)

// State is all that the page shows.
type State struct {
	Locale  string // the page's language
	Layout  Layout
	Problem *problem.Problem
	// Texts are the input and the user's output, as UTF-8. Their bytes never
	// change: an edit makes a new slice.
	Texts       [engine.DocCount][]byte
	ShowsSample bool // the input is not the user's, and nothing is lost by replacing it

	// Fragment is the link that is open, or "". Address is the fragment that belongs in
	// the address bar: that link, the problem and the screen, or "".
	Fragment, Address    string
	CanGoHome            bool   // from that link, to the user's own work
	FullPage             string // the full page's address for what an embedded page shows
	CanUndo, CanUndoEdit bool
	Stored               Stored

	// Tests are those of the last archive or folder, to choose from.
	Tests     []TestFiles
	Misplaced *MisplacedSource

	Phase Phase
	// Task names the work under way, if any, and Slow is set once it is worth announcing.
	Task text.Message
	Slow bool
	// Solution is current in the phases Solved and Rejected.
	Solution Derived[engine.Solution]
	// AnswerNote says how the judge's answer, if one came with the input, compares with ours.
	AnswerNote    text.Message
	AnswerDiffers bool
	// StopReason and Recoveries belong to the phase Stopped.
	StopReason text.Message
	Recoveries []Recovery

	// Check is the verdict on the user's output, and OutputFile the name of the file that this came from, or "".
	Check      Derived[engine.CheckResult]
	OutputFile string
	// OutputFault says why the last output was refused. The one before it keeps its verdict.
	OutputFault text.Message

	View      problem.View
	Picture   Derived[Picture]
	Redrawing bool // another frame is on its way
	Playing   Track
	Speed     float64 // in steps a second

	Lesson   Lesson
	Practice Practice

	Program   program.State
	Debugger  debugger.State
	Share     share.State
	GIF       gif.State
	Generator generator.State
	Class     class.State
	Suite     suite.State

	Cues []Cue // for this rendering alone
}

// Phase is how far the work on the input has come.
type Phase int

// The phases.
const (
	Starting Phase = iota
	Reading        // a file
	Fetching       // a short link
	Opening        // a link or a stored work
	Solving

	Solved
	Rejected // the input has a fault
	Stopped  // by a cancel, a crash, or a file or link that would not open
)

// IsBusy reports whether the phase ends without the user doing anything.
func (p Phase) IsBusy() bool { return p != Solved && p != Rejected && p != Stopped }

// Derived is something that was computed from the input. One that is not current is an
// earlier input's, which stays for a moment, dimmed, so that typing does not flicker.
type Derived[T any] struct {
	Value   T
	Current bool
}

// Picture is a frame as it was drawn.
type Picture struct {
	engine.Drawing
	Beat int
	// Animated is set if it shows another step or beat than the frame before, and did not follow that at once.
	Animated bool
}

// Recovery is a way on from the phase Stopped.
type Recovery int

// The recoveries.
const (
	SolveAgain Recovery = iota
	OpenAgain
)

// Steps is the number of the last step of the input that is shown as solved.
func (st *State) Steps() int { return st.Solution.Value.Layout.Steps }

// ViewName is that of the view in front, even before the input is solved.
func (st *State) ViewName() string { return st.viewOrDefault(st.View.Name) }

func (st *State) viewOrDefault(view string) string {
	if slices.Contains(st.Views(), view) {
		return view
	}
	return st.Problem.Views[0]
}

// IsLarge reports whether a text would freeze a textarea, or overfill a link.
func IsLarge(data []byte) bool {
	return len(data) > 32<<10 || bytes.Count(data, []byte("\n")) > 1000 || bytes.Count(data, []byte("\r")) > 1000
}
