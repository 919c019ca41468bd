// Package class is the table of a graded class, for the page and the terminal: a row for each
// file that was handed in, the rows that fail alike, and the CSV. Package collect finds the rows.
//
// It is in the page's first download, so it uses neither archive/zip nor fmt.
package class

import (
	"cmp"
	"context"
	"embed"
	"strconv"
	"strings"
	"time"

	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// Texts holds the package's messages, for solvers.Catalogue. Rows also use those of trial/words and testset.
//
//go:embed text/*.txt
var Texts embed.FS

// A Row is one submission. The page stores rows, under the names of these fields.
type Row struct {
	Path    string        // with the folders and zips that it came in
	Student string        // as far as the path tells
	Program source.Source // has no language unless the row is a program that can be judged
	Result
}

// A Result is what came of a submission. It has no verdict until that is known.
type Result struct {
	Verdict  trial.Verdict
	Score    float64 // the points that are sure
	Subtasks []Points
	// Passed counts tests, or the questions of a practice, out of Tests. Tests is 0 if nothing was judged.
	Passed, Tests int
	// CPU and Memory are the most that any test took. Ran is set if there was one.
	Ran    bool
	CPU    time.Duration
	Memory int64 // in bytes

	// FailedTest names the first test that failed. Remark says how, or else why there is no
	// verdict, or what is wrong in spite of it.
	FailedTest string
	Remark     text.Message
	Cause      Cause
	// Case is the smallest failing case with the program's output, or else an input to start from.
	Case *link.State
	// CaseIsTest is set if no failing case is small enough to keep, so that only FailedTest shows the failure.
	CaseIsTest bool
}

// Points are those of one subtask.
type Points struct{ Earned, Most float64 }

// Unjudged is the result of a submission that cannot be judged.
func Unjudged(why text.Message) Result { return Result{Verdict: trial.Unknown, Remark: why} }

// shrinkFor is short because a whole class waits. Most failures shrink in a fraction of it.
const shrinkFor = 3 * time.Second

// Grade runs a program on every test of a suite, and shrinks its first failure.
func Grade(ctx context.Context, t trial.Trial, suite trial.Suite) (*trial.Report, error) {
	t.ShrinkFor = shrinkFor
	return t.Grade(ctx, suite)
}

// ResultOf sums up the report on a program. It keeps nothing large.
func ResultOf(p *problem.Problem, code string, report *trial.Report) Result {
	r := Result{Verdict: report.Verdict, Score: report.Score, Tests: len(report.Tests), Case: caseOf(p, report)}
	for _, subtask := range report.Subtasks {
		r.Subtasks = append(r.Subtasks, Points{subtask.Earned, subtask.Points})
	}
	for _, test := range report.Tests {
		if test.Verdict == trial.Accepted {
			r.Passed++
		}
		r.Ran = r.Ran || test.Verdict != trial.Skipped && test.Verdict != trial.Unknown
		r.CPU, r.Memory = max(r.CPU, test.Run.CPU), max(r.Memory, test.Run.Memory)
	}
	switch failure := report.Found; {
	case failure != nil:
		r.Remark, r.Cause = remarkOn(failure), causeOf(report.Smallest)
		if failure.Verdict != trial.Compile {
			r.FailedTest, r.CaseIsTest = failure.Name, len(report.Smallest.Input) > largestText
		}
	case report.Undecided != nil:
		r.Remark = remarkOn(report.Undecided)
	case report.Warning != nil:
		r.Remark = remarkOn(report.Warning).Within("class.lucky", "remark")
	case LacksFiles(p, code, report):
		r.Remark = text.New("class.noFiles", "problem", p.ID)
	}
	return r
}

// remarkOn picks the most useful sentence: the one that names the cause, if there is one.
func remarkOn(r *trial.Result) text.Message {
	if len(r.Details) > 0 && (r.Line > 0 || r.Verdict != trial.Wrong && r.Verdict != trial.Time || namesOtherFiles(r.Details[0])) {
		return r.Details[0]
	}
	if r.Verdict == trial.Time { // the summary names a limit that differs between the page and the terminal
		return text.New("class.timeOut")
	}
	return r.Summary
}

// LacksFiles reports whether a program passed on the standard streams, where the problem's
// own judge wants files. The code is "" for a program that came built.
func LacksFiles(p *problem.Problem, code string, report *trial.Report) bool {
	if !p.UsesFiles || report.Verdict != trial.Accepted || report.Slowest == nil {
		return false
	}
	return !report.Slowest.FromFile || code != "" && !strings.Contains(code, ".in")
}

// largestText is the size in bytes of the largest input or output that a row keeps.
const largestText = 16 << 10

func caseOf(p *problem.Problem, report *trial.Report) *link.State {
	shown := cmp.Or(report.Smallest, report.Warning)
	switch {
	case shown == nil || shown.Verdict == trial.Compile:
	case len(shown.Input) > largestText && report.Found != nil && report.Found.Recipe != nil:
		return &link.State{Recipe: report.Found.Recipe, View: problem.View{Step: report.Found.View.Step}}
	case len(shown.Input) > largestText:
	case shown.Verdict == trial.Wrong && len(shown.Output) <= largestText:
		return &link.State{Input: shown.Input, Output: shown.Output, View: shown.View}
	default:
		return &link.State{Input: shown.Input}
	}
	return &link.State{Input: []byte(p.Samples[0].Input)}
}

// Link returns what a student's link opens: their program at their own failing case, or their
// practice. There is none for a row that was not judged.
func (r Row) Link(problemID string) (state link.State, exists bool) {
	if r.Case == nil {
		return state, false
	}
	state = *r.Case
	if r.Program.Code != "" && len(r.Program.Code) <= link.MaxSource {
		state.Program = link.Program{Problem: problemID, Language: string(r.Program.Language), Source: r.Program.Code}
	}
	return state, true
}

// Explain returns the remark, after the name of the test that it is about.
func (r Result) Explain() text.Message {
	if r.FailedTest == "" {
		return r.Remark
	}
	return r.Remark.Within("class.onTest", "remark").With("test", r.FailedTest)
}

// FormatPoints writes points as a language does.
func FormatPoints(points float64, language string) string {
	written := strconv.FormatFloat(points, 'f', -1, 64)
	if usesDecimalComma(language) {
		return strings.Replace(written, ".", ",", 1)
	}
	return written
}

func usesDecimalComma(language string) bool { return language != "en" }
