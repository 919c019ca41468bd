package judge

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"ringside/solvers"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/solvers/trial/words"
	"ringside/wasm/internal/codec"
	"ringside/wasm/internal/judge/clang"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/sandbox"
)

// interpreter is a host whose Python program is a function of the input and its right answer.
type interpreter func(input, answer []byte) (sandbox.Outcome, error)

func (interpreter) Load([]byte) (codec.Opaque, error) {
	return codec.Opaque{}, errors.ErrUnsupported
}

func (interpreter) RunTool(context.Context, clang.Command) (sandbox.Outcome, error) {
	return sandbox.Outcome{}, errors.ErrUnsupported
}

func (program interpreter) Run(ctx context.Context, r sandbox.Request) (sandbox.Outcome, error) {
	if r.Artifact.Python == "" || ctx.Err() != nil {
		return sandbox.Outcome{Ending: sandbox.Exited}, ctx.Err()
	}
	in, fault := solvers.Read(r.Input, nil)
	if fault != nil {
		return sandbox.Outcome{}, fault
	}
	return program(r.Input, in.Case.Solve())
}

// failingOn is right unless the input holds a part.
func failingOn(part string, failure sandbox.Outcome) interpreter {
	return func(input, answer []byte) (sandbox.Outcome, error) {
		if bytes.Contains(input, []byte(part)) {
			return failure, nil
		}
		return sandbox.Outcome{Ending: sandbox.Exited, Output: answer}, nil
	}
}

func raising(exception string) sandbox.Outcome {
	name, message, _ := strings.Cut(exception, ": ")
	return sandbox.Outcome{
		Ending: sandbox.Exited, Status: 1, Errors: []byte("  File \"main.py\", line 3, in <module>\n" + exception + "\n"),
		Events: []sandbox.Event{{Kind: sandbox.Uncaught, Name: name, Line: 3, Message: message}},
	}
}

// reportsOf also checks that the states keep their order, and that every message has its texts.
func reportsOf(t *testing.T, program interpreter, task protocol.Task, input string) (all []protocol.Report, last protocol.Report) {
	t.Helper()
	return reportsOfJob(t, program, protocol.Job{Task: task, Input: []byte(input)})
}

func reportsOfJob(t *testing.T, program interpreter, job protocol.Job) (all []protocol.Report, last protocol.Report) {
	t.Helper()
	job.Problem, job.Language, job.Source = cmp.Or(job.Problem, "joi"), source.Python, cmp.Or(job.Source, "a = 1\nb = 2\nc = 3\n")
	synctest.Test(t, func(t *testing.T) { // whose clock stands still, so no search is cut short
		New(program, program).Do(t.Context(), job, func(r protocol.Report) { all = append(all, r) })
	})
	order := []protocol.State{protocol.Compiling, protocol.Running, protocol.Done}
	for i, r := range all {
		if (r.State == protocol.Done) != (i == len(all)-1) || i > 0 && slices.Index(order, r.State) < slices.Index(order, all[i-1].State) {
			t.Errorf("report %d of %d is %s", i+1, len(all), r.State)
		}
		for _, language := range text.Languages() {
			if said := say(language, r); strings.Contains(said, "⟦") {
				t.Errorf("a text is missing: %s", said)
			}
		}
	}
	return all, all[len(all)-1]
}

func say(language string, r protocol.Report) string {
	messages := append([]text.Message{r.Headline}, r.Notes...)
	if r.Case != nil {
		messages = append(messages, r.Case.Explanation...)
	}
	catalogue, said := solvers.Catalogue(language, protocol.Texts, words.Texts), ""
	for _, m := range messages {
		said += catalogue.Say(m) + "\n"
	}
	return said
}

func check(t *testing.T, r protocol.Report, verdict trial.Verdict, parts ...string) {
	t.Helper()
	said := say("en", r)
	if r.Verdict != verdict || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(said, part) }) {
		t.Fatalf("got %q:\n%swant %q with %q", r.Verdict, said, verdict, parts)
	}
}

func TestARightProgramScoresInFull(t *testing.T) {
	all, r := reportsOf(t, failingOn("never", sandbox.Outcome{}), protocol.Test, "")
	check(t, r, trial.Accepted, "Score: 100 of 100. It also passed")
	isOdd := func(row protocol.Row) bool { return row.Verdict != trial.Accepted || row.Subtask != 1 }
	if r.Score != 100 || r.Case != nil || len(r.Notes) > 0 || len(r.Tests) == 0 || slices.ContainsFunc(r.Tests, isOdd) {
		t.Errorf("got %+v", r)
	}
	if !slices.ContainsFunc(all, func(early protocol.Report) bool { return len(early.Tests) > 0 && early.Tests[0].Verdict == "" }) {
		t.Error("the table did not come before its verdicts")
	}
}

func TestAFailureIsShrunkAndMarked(t *testing.T) {
	_, r := reportsOf(t, failingOn("ii", raising("IndexError: list index out of range")), protocol.Test, "")
	check(t, r, trial.Crash, "Score: 0 of 100.", "Line 3: IndexError")
	if string(r.Case.Input) != "2\nii\n" || r.Case.Line != 3 || len(r.Marks) != 1 || r.Marks[0].Line != 3 || r.Marks[0].Warning {
		t.Errorf("got %+v and the marks %+v", r.Case, r.Marks)
	}
}

func TestTheLastFailingInputRunsFirst(t *testing.T) {
	const earlier = "5\njojoj\n"
	all, _ := reportsOf(t, failingOn(earlier, raising("KeyError: 1")), protocol.Test, earlier)
	first := all[slices.IndexFunc(all, func(r protocol.Report) bool { return r.Case != nil })]
	if string(first.Case.Input) != earlier || first.Tests[0].Verdict != "" {
		t.Errorf("the first failure is %q, with the table at %+v", first.Case.Input, first.Tests[0])
	}
}

func TestTheBrowsersStackLeavesTestsOpenWhateverTheirSize(t *testing.T) {
	overflow := sandbox.Outcome{Ending: sandbox.Trapped, Trap: "RangeError: Maximum call stack size exceeded"}
	_, r := reportsOf(t, failingOn("3\n", overflow), protocol.Run, "3\njoi")
	check(t, r, trial.Unknown, "A newer browser can tell", "ringside judge joi main.py")

	_, r = reportsOf(t, failingOn("100\n", overflow), protocol.Test, "")
	check(t, r, trial.Unknown, " passed, ", " not judged.", "A newer browser can tell", "ringside judge joi main.py")
	if r.Score != 0 || r.Open != 100 || strings.Contains(say("en", r), "of 100") {
		t.Errorf("%v sure and %v open points: %s", r.Score, r.Open, say("en", r))
	}
}

func TestACaseKeepsItsPrintsBesideTheFile(t *testing.T) {
	both := sandbox.Outcome{Ending: sandbox.Exited, Output: []byte("debug"), Files: map[string][]byte{"joi.out": []byte("JJo\n")}}
	_, r := reportsOf(t, failingOn("", both), protocol.Run, "3\njjj")
	c := r.Case
	if string(c.Stdout) != "debug" || string(c.Output) != "JJo\n" || c.OutputFile != "joi.out" || string(c.Expected) != "JJj\n" || c.Difference.Output.From != 2 {
		t.Errorf("got %+v", c)
	}
	_, r = reportsOf(t, failingOn("", sandbox.Outcome{Ending: sandbox.TimedOut, Output: []byte("i=1"), Errors: []byte("x")}), protocol.Run, "3\njjj")
	check(t, r, trial.Time, "after 6s")
	if string(r.Case.Stdout) != "i=1" || r.Case.Stderr != "x" || r.TimeLimit != 6000 {
		t.Errorf("got %+v under %d ms", r.Case, r.TimeLimit)
	}
}

func TestThePrintsOfAStoppedRunAreComparedOnlyIfItHasNoOutputFile(t *testing.T) {
	stopped := failingOn("", sandbox.Outcome{Ending: sandbox.TimedOut, Output: []byte("i=1")})
	for code, isCompared := range map[string]bool{"out = open('joi.out', 'w')": false, "out = sys.stdout": true} {
		_, r := reportsOfJob(t, stopped, protocol.Job{Task: protocol.Run, Source: code, Input: []byte("3\njjj")})
		if c := r.Case; (c.Difference != nil) != isCompared || string(c.Stdout) != "i=1" {
			t.Errorf("%s gives %+v", code, c)
		}
	}
}

func TestAListOfInputsAndOneTestOfTheSuite(t *testing.T) {
	program := failingOn("ii", raising("KeyError: 1"))
	_, r := reportsOfJob(t, program, protocol.Job{Task: protocol.RunAll, Inputs: [][]byte{[]byte("1\nj"), []byte("2\nii"), []byte("1\no")}})
	check(t, r, trial.Crash, "2 of 3 cases passed.")
	if len(r.Cases) != 3 || r.Cases[1].Line != 3 || r.Cases[2].Verdict != trial.Accepted || r.Marks[0].Line != 3 {
		t.Errorf("got %+v", r)
	}
	_, r = reportsOfJob(t, failingOn("never", sandbox.Outcome{}), protocol.Job{Task: protocol.RunSuiteTest, TestIndex: 1})
	if p, _ := solvers.Find("joi"); r.Verdict != trial.Accepted || string(r.Case.Input) != p.Samples[1].Input {
		t.Errorf("got %+v", r.Case)
	}
}

func TestOnlyAProblemWithFilesAsksForThem(t *testing.T) {
	for id, want := range map[string]bool{"rps": true, "joi": false} {
		_, r := reportsOfJob(t, failingOn("never", sandbox.Outcome{}), protocol.Job{Task: protocol.RunSuiteTest, Problem: id})
		if said := say("en", r); strings.Contains(said, "own judge wants "+id+".in") != want {
			t.Errorf("%s: %s", id, said)
		}
	}
}

func TestASyntaxErrorHasALineAndNoCase(t *testing.T) {
	syntax := sandbox.Outcome{Ending: sandbox.Exited, Status: 1, Errors: []byte("  File \"main.py\", line 2\nSyntaxError: invalid syntax\n")}
	for _, task := range []protocol.Task{protocol.Test, protocol.Run} {
		_, r := reportsOf(t, failingOn("", syntax), task, "1\nj")
		check(t, r, trial.Compile, "Line 2: SyntaxError")
		if r.Case != nil || r.Tests != nil || r.Marks[0].Line != 2 || r.CompilerText != string(syntax.Errors) {
			t.Errorf("got %+v", r)
		}
	}
}

func TestWhatIsNotTheProgramsFaultGetsNoFailure(t *testing.T) {
	_, r := reportsOf(t, failingOn("", raising("ModuleNotFoundError: No module named 'numpy'")), protocol.Test, "")
	check(t, r, trial.Unknown, "numpy is not available", "ringside judge joi main.py")

	_, r = reportsOf(t, failingOn("", sandbox.Outcome{}), protocol.Run, "3\njxi")
	check(t, r, "", "the input has an error", "Line 2")

	_, r = reportsOf(t, func(_, _ []byte) (sandbox.Outcome, error) { return sandbox.Outcome{}, errors.New("no memory") }, protocol.Test, "")
	check(t, r, "", "could not run the tools (no memory)")
	if !r.Retry {
		t.Error("a breakdown offers no retry")
	}
}

func TestAStoppedJobNeverFinishes(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stopping := interpreter(func(_, answer []byte) (sandbox.Outcome, error) {
		stop()
		return sandbox.Outcome{Ending: sandbox.Exited, Output: answer}, nil
	})
	var last protocol.Report
	New(stopping, stopping).Do(ctx, protocol.Job{Problem: "joi", Language: source.Python, Source: "a"}, func(r protocol.Report) { last = r })
	if last.State != protocol.Running {
		t.Errorf("the last report is %q", last.State)
	}
}
