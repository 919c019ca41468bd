package session

import (
	"bytes"
	"slices"

	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/workstore"
)

// State is all that the page shows.
type State struct {
	Language string // of the page
	Problem  *problem.Problem
	// Texts are the input and the user's output, as UTF-8. Their bytes never
	// change: an edit makes a new slice.
	Texts [engine.DocCount][]byte

	// Fragment is the link that is open, or "". Address is the fragment that belongs in
	// the address bar: that link, the problem's name, or "".
	Fragment, Address    string
	CanGoHome            bool // from that link, to the user's own work
	CanUndo, CanUndoEdit bool
	Recent               []workstore.Entry
	RecentKey            string // of the input in front
	Unsaved              bool   // the store refuses some of the work

	Bundle []Test // of the last archive or folder

	Phase Phase
	// Task names the work under way, if any, and Slow is set once it is worth announcing.
	Task text.Message
	Slow bool
	// Solution is current in the phases Solved and Rejected.
	Solution Result[engine.Solution]
	// Trouble and Remedies belong to the phase Stopped.
	Trouble  text.Message
	Remedies []Remedy

	Verdict Result[engine.Verdict]
	// OutputFault refuses the last output that was given. The one before it keeps its verdict.
	OutputFault text.Message

	View       problem.View
	Picture    Result[Picture]
	Redrawing  bool // another frame is on its way
	Presenting bool // the picture has the whole screen
	Playing    Track
	Speed      float64 // in steps a second

	Lesson   Lesson
	Practice Practice

	Form      *Form
	Packing   bool
	Share     Share
	Animation Animation
	FullPage  string // the address of what an embedded page shows

	Program     Program // the one for this problem
	ProgramOpen bool
	Stray       *Stray

	Cues []Cue // for this rendering alone
}

// Phase is how far the input has come.
type Phase int

// The last three are at rest.
const (
	Starting Phase = iota
	Reading
	Fetching
	Opening
	Solving

	Solved
	Rejected // the input has a fault
	Stopped  // by a cancel, a crash, or a file or link that would not open
)

// Result is something that came of the input. One that is not current is an
// earlier input's, which stays for a moment, dimmed, so that typing does not flicker.
type Result[T any] struct {
	Value   T
	Current bool
}

// Picture is a frame as it was drawn.
type Picture struct {
	engine.Drawing
	Beat int
	// Moved is set if it is at another time than the frame before it, and not hard on its heels.
	Moved bool
}

// Remedy is a way on from the phase Stopped.
type Remedy int

// The remedies.
const (
	SolveAgain Remedy = iota
	OpenAgain
)

// Cue asks the page to take the user somewhere.
type Cue int

// The cues.
const (
	NoCue Cue = iota
	ShowPicture
	FocusPicture
	ShowVerdict
	showNews // the verdict if it is wrong, and else the picture
	ShowFault
	SelectCulprit
	ChooseTest
	FocusInput
	FocusRemedy
	SelectLink
	FocusProgram
	GoToLine // the program's guilty one
	ShowReport
	FocusPractice
)

// Cued reports whether a cue is due.
func (st *State) Cued(c Cue) bool { return slices.Contains(st.Cues, c) }

// Steps is the number of the last step of the input that is shown as solved.
func (st *State) Steps() int { return st.Solution.Value.Layout.Steps }

// ViewName is that of the view in front, even before the input is solved.
func (st *State) ViewName() string { return st.offered(st.View.Name) }

func (st *State) offered(view string) string {
	if slices.Contains(st.Views(), view) {
		return view
	}
	return st.Problem.Views[0]
}

// IsLarge reports whether a text would freeze a textarea, or overfill a link.
func IsLarge(data []byte) bool {
	return len(data) > 32<<10 || bytes.Count(data, []byte("\n")) > 1000 || bytes.Count(data, []byte("\r")) > 1000
}
