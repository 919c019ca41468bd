package judge

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"ringside/solvers"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial/words"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/toolchain"
)

// interpreter is a host whose Python program is a function of the input and its right answer.
type interpreter func(input, answer []byte) (toolchain.Outcome, error)

func (interpreter) Load([]byte) (toolchain.Module, error) {
	return toolchain.Module{}, errors.ErrUnsupported
}

func (interpreter) RunTool(context.Context, toolchain.Command) (toolchain.Outcome, error) {
	return toolchain.Outcome{}, errors.ErrUnsupported
}

func (program interpreter) RunProgram(ctx context.Context, r toolchain.Request) (toolchain.Outcome, error) {
	if r.Python == "" || ctx.Err() != nil {
		return toolchain.Outcome{Ending: toolchain.Exited}, ctx.Err()
	}
	in, fault := solvers.Read(r.Input, nil)
	if fault != nil {
		return toolchain.Outcome{}, fault
	}
	return program(r.Input, in.Case.Solve())
}

// failingOn is right unless the input holds a part.
func failingOn(part string, failure toolchain.Outcome) interpreter {
	return func(input, answer []byte) (toolchain.Outcome, error) {
		if bytes.Contains(input, []byte(part)) {
			return failure, nil
		}
		return toolchain.Outcome{Ending: toolchain.Exited, Output: answer}, nil
	}
}

func raising(exception string) toolchain.Outcome {
	return toolchain.Outcome{Ending: toolchain.Exited, Status: 1, Errors: []byte("  File \"main.py\", line 3, in <module>\n" + exception + "\n")}
}

// reportsOf also checks that the states keep their order, and that every message has its texts.
func reportsOf(t *testing.T, program interpreter, task protocol.Task, input string) (all []protocol.Report, last protocol.Report) {
	t.Helper()
	job := protocol.Job{Task: task, Problem: "joi", Language: source.Python, Source: "a\nb\nc\n", Input: []byte(input)}
	Examine(t.Context(), program, job, func(r protocol.Report) { all = append(all, r) })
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

func check(t *testing.T, r protocol.Report, verdict protocol.Verdict, parts ...string) {
	t.Helper()
	said := say("en", r)
	if r.Verdict != verdict || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(said, part) }) {
		t.Fatalf("got %q:\n%swant %q with %q", r.Verdict, said, verdict, parts)
	}
}

func TestARightProgramScoresInFull(t *testing.T) {
	all, r := reportsOf(t, failingOn("never", toolchain.Outcome{}), protocol.Test, "")
	check(t, r, protocol.Accepted, "Score: 100 of 100. It also passed")
	isOdd := func(row protocol.Row) bool { return row.Verdict != protocol.Accepted || row.Subtask != 1 }
	if r.Score != 100 || r.Case != nil || len(r.Notes) > 0 || len(r.Tests) == 0 || slices.ContainsFunc(r.Tests, isOdd) {
		t.Errorf("got %+v", r)
	}
	if !slices.ContainsFunc(all, func(early protocol.Report) bool { return len(early.Tests) > 0 && early.Tests[0].Verdict == "" }) {
		t.Error("the table did not come before its verdicts")
	}
}

func TestAFailureIsShrunkAndMarked(t *testing.T) {
	_, r := reportsOf(t, failingOn("ii", raising("IndexError: list index out of range")), protocol.Test, "")
	check(t, r, protocol.Crash, "Score: 0 of 100.", "Line 3: IndexError")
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

func TestTheBrowsersStackLeavesPointsOpen(t *testing.T) {
	overflow := toolchain.Outcome{Ending: toolchain.Trapped, Trap: "RangeError: Maximum call stack size exceeded"}
	w := writer{protocol.Job{Problem: "joi"}, toolchain.Program{Name: "main.py"}}
	_, r := reportsOf(t, failingOn("300\n", overflow), protocol.Run, "300\n"+strings.Repeat("j", 300))
	check(t, r, protocol.Unknown, "browser's own stack", say("en", protocol.Report{Headline: w.terminalCommand()}), "ringside judge joi main.py")

	_, r = reportsOf(t, failingOn("3\n", overflow), protocol.Run, "3\njoi")
	check(t, r, protocol.Crash, "does not end")
}

func TestASyntaxErrorHasALineAndNoCase(t *testing.T) {
	syntax := toolchain.Outcome{Ending: toolchain.Exited, Status: 1, Errors: []byte("  File \"main.py\", line 2\nSyntaxError: invalid syntax\n")}
	for _, task := range []protocol.Task{protocol.Test, protocol.Run} {
		_, r := reportsOf(t, failingOn("", syntax), task, "1\nj")
		check(t, r, protocol.Compile, "Line 2: SyntaxError")
		if r.Case != nil || r.Tests != nil || r.Marks[0].Line != 2 || r.CompilerText != string(syntax.Errors) {
			t.Errorf("got %+v", r)
		}
	}
}

func TestWhatIsNotTheProgramsFaultGetsNoFailure(t *testing.T) {
	_, r := reportsOf(t, failingOn("", raising("ModuleNotFoundError: No module named 'numpy'")), protocol.Test, "")
	check(t, r, protocol.Unknown, "numpy is not available", "ringside judge joi main.py")

	_, r = reportsOf(t, failingOn("", toolchain.Outcome{}), protocol.Run, "3\njxi")
	check(t, r, "", "the input has an error", "Line 2")

	_, r = reportsOf(t, func(_, _ []byte) (toolchain.Outcome, error) { return toolchain.Outcome{}, errors.New("no memory") }, protocol.Test, "")
	check(t, r, "", "could not run the tools (no memory)")
	if !r.Retry {
		t.Error("a breakdown offers no retry")
	}
}

func TestAStoppedJobNeverFinishes(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stopping := interpreter(func(_, answer []byte) (toolchain.Outcome, error) {
		stop()
		return toolchain.Outcome{Ending: toolchain.Exited, Output: answer}, nil
	})
	var last protocol.Report
	Examine(ctx, stopping, protocol.Job{Problem: "joi", Language: source.Python, Source: "a"}, func(r protocol.Report) { last = r })
	if last.State != protocol.Running {
		t.Errorf("the last report is %q", last.State)
	}
}
