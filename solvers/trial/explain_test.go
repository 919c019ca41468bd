package trial_test

import (
	"strings"
	"testing"
	"time"

	"ringside/solvers/source"
	"ringside/solvers/trial"
)

func gives(r trial.Run) func(trial.Job, *trial.Run) {
	return func(job trial.Job, run *trial.Run) {
		if !job.Checked {
			*run = r
		}
	}
}

func prints(output string) func(trial.Job, *trial.Run) {
	return gives(trial.Run{Output: []byte(output)})
}

var segfault = trial.Run{Ending: trial.Crash, Status: "signal SIGSEGV (segmentation fault)"}

func TestExplanations(t *testing.T) {
	const (
		undefined = "Crash: the program has undefined behaviour.\n"
		index     = "Line 8: index −23 is outside int[26]."
		overflow  = "Crash: stack overflow.\nCause: the stack of 256 MiB is full"
		traceback = "Traceback (most recent call last):\n  File \"main.cpp\", line 3, in f\n"
	)
	for name, c := range map[string]struct {
		spoil   func(trial.Job, *trial.Run)
		verdict trial.Verdict
		starts  string
	}{
		"wrong":             {wrong, trial.Wrong, "Wrong answer at step 1: expected J, found x."},
		"whitespace":        {prints("J J j\r\n"), trial.Wrong, "Wrong answer: every letter is right"},
		"a NUL after each":  {prints("J\x00J\x00j\x00\n\x00"), trial.Wrong, "Wrong answer at step 2: expected J, found ␀.\nByte 2 of the output is 0x00, shown as ␀."},
		"a byte-order mark": {prints("\ufeffJJj\n"), trial.Wrong, "Wrong answer at step 1: expected J, found \ufffd.\nByte 1 of the output is 0xEF"},
		"a no-break space":  {prints("JJj\u00a0"), trial.Wrong, "Wrong answer: every step is right, but"},
		"a final Ctrl-Z":    {prints("JJj\n\x1a"), trial.Wrong, "Wrong answer: every step is right, but"},

		"the judge's file": {gives(trial.Run{Output: []byte("debug"), Files: map[string][]byte{"joi.out": []byte("JJj")}}), trial.Accepted, "Accepted"},
		"another file": {gives(trial.Run{Files: map[string][]byte{"joi.out": nil, "output.txt": []byte("JJj")}}), trial.Wrong,
			"Wrong answer at step 1: expected J, but the output has ended.\nThe program wrote output.txt. The judge reads standard output or joi.out"},
		"another input": {prints("\n"), trial.Wrong, "Wrong answer at step 1: expected J, but the output has ended.\nThe source names input.txt. The judge"},

		"wrong by a bad index":   {caught(wrong), trial.Crash, undefined + index + "\nWrong answer at step 1"},
		"a crash by a bad index": {caught(gives(segfault)), trial.Crash, undefined + index},
		"a hang by a bad index":  {caught(ends(trial.Time)), trial.Crash, undefined + index},
		"right by luck":          {caught(nil), trial.Accepted, "The answer is right, but only by luck: the program has undefined behaviour, and may fail on a judge.\n" + index},
		"a bad address":          {gives(segfault), trial.Crash, "Crash: the program ended with signal SIGSEGV (segmentation fault).\nCause: the program used memory"},
		"too large to start": {func(_ trial.Job, run *trial.Run) { *run = segfault }, trial.Crash,
			"Crash: the program ended with signal SIGSEGV (segmentation fault).\nCause: the program could not even start"},
		"a trap with a line, and a bad index behind it": {caught(gives(trial.Run{Ending: trial.Crash, Status: "unreachable", Line: 4})), trial.Crash, undefined + index},
		"a line alone": {gives(trial.Run{Ending: trial.Crash, Status: "unreachable", Line: 4}), trial.Crash,
			"Crash: the program ended with unreachable.\nLine 4: the program stopped here."},

		"deep recursion": {func(job trial.Job, run *trial.Run) {
			if job.Limits.Stack < 300<<20 {
				*run = segfault
			}
		}, trial.Crash, overflow},
		"endless recursion": {func(job trial.Job, run *trial.Run) {
			*run = segfault
			run.Memory = job.Limits.Stack
		}, trial.Crash, overflow},
		"beyond the runner": {doubted(ends(trial.Unknown)), trial.Unknown, "No verdict: a judge may run this program differently.\nLine 5: it differs."},
		"a slower runner's time": {gives(trial.Run{Ending: trial.Time, Allowed: 6 * time.Second}), trial.Time,
			"Time-out: the program was still running after 6s, which is what the limit of 2s allows for"},

		"CPU time": {ends(trial.Time), trial.Time, "Time-out: the program used more than 2s of CPU time."},
		"a hang":   {gives(trial.Run{Ending: trial.Time, Output: []byte("J")}), trial.Time, "Time-out: the program was still running after 10s.\nThe input is tiny"},
		"no memory": {gives(trial.Run{Ending: trial.Crash, Errors: []byte(traceback + "MemoryError\n")}), trial.Memory,
			"Memory limit: the program ran out of memory.\nLine 3: a request for memory was refused."},
		"a thread's exception": {gives(trial.Run{Errors: []byte("Exception in thread Thread-1:\n" + traceback + "KeyError: 4\n")}), trial.Crash,
			"Crash: the program was stopped by an error.\nLine 3: KeyError: 4."},
		"a handled exception": {gives(trial.Run{Output: []byte("jjj"), Errors: []byte(traceback + "KeyError: 4\n")}), trial.Wrong, "Wrong answer at step 1: expected J, found j.\nKey"},
		"a compile error": {gives(trial.Run{Ending: trial.Compile, Errors: []byte("main.cpp:2:9: error: expected ';'\n")}), trial.Compile,
			"Compile error: the program was not run.\nLine 2: expected ';'."},
	} {
		tr := trialOf(from(0, c.spoil))
		tr.Code = []byte("#ifdef LOCAL\nfreopen(\"mine.txt\");\n#endif\n// \"old.in\"\nifstream in(\"input.txt\"), other(\"joi.in\");\n")
		result, err := tr.Try(t.Context(), caseOf(t, "3\njjj\n"))
		if err != nil {
			t.Fatal(err)
		}
		if got := explanation(t, result); result.Verdict != c.verdict || !strings.HasPrefix(got, c.starts) {
			t.Errorf("%s is %s:\n%s", name, result.Verdict, got)
		}
	}
}

func TestLuckDrawsAWarning(t *testing.T) {
	// Only the longest input reaches the end of the array.
	report := stressed(t, trialOf(from(100, caught(nil))))
	if w := report.Warning; report.Verdict != trial.Accepted || w == nil || w.Line != 8 || !strings.HasPrefix(string(w.Input), "100\n") {
		t.Errorf("checked build: %s with %+v", report.Verdict, w)
	}
	report = judged(t, trialOf(from(50, func(job trial.Job, run *trial.Run) {
		if !job.Checked {
			run.Errors = []byte(badIndex)
		}
	})))
	if w := report.Warning; report.Verdict != trial.Accepted || w == nil || w.Line != 8 || w.Name != "05" {
		t.Errorf("a program that was built with checks: %s with %+v", report.Verdict, w)
	}
}

func TestAWarningExplainsOnlyWhatNothingElseDoes(t *testing.T) {
	for name, c := range map[string]struct {
		program program
		line    int
	}{"wrong": {from(0, wrong), 15}, "a bad index": {from(0, caught(wrong)), 8}, "right": {right, 0}} {
		tr := trialOf(c.program)
		tr.Warnings = []trial.Warning{{Line: 15, Message: "variable 'score' is uninitialized"}}
		result, err := tr.Try(t.Context(), caseOf(t, "3\njjj\n"))
		if err != nil {
			t.Fatal(err)
		}
		if got := explanation(t, result); result.Line != c.line || strings.Contains(got, "Line 15: the compiler warns") != (c.line == 15) {
			t.Errorf("%s: line %d in %s", name, result.Line, got)
		}
	}
}

func TestUnflushedPrintsComeFromTheCheckedBuild(t *testing.T) {
	result, err := trialOf(func(_ string, job trial.Job, run *trial.Run) {
		*run = trial.Run{Ending: trial.Time, Output: []byte("first\n")}
		if job.Checked {
			run.Output = []byte("first\nsecond")
		}
	}).Try(t.Context(), caseOf(t, "3\njjj\n"))
	if err != nil || string(result.Prints) != "first\nsecond" || string(result.Output) != "first\n" {
		t.Errorf("got %q and %q, %v", result.Prints, result.Output, err)
	}
}

func TestTheFirstDifferenceIsMarked(t *testing.T) {
	for output, want := range map[string][2]string{"JJo\n": {"o", "j"}, "JJ": {"", "j"}, "J Jj\n": {" ", "J"}} {
		r, err := trialOf(from(0, prints(output))).Try(t.Context(), caseOf(t, "3\njjj\n"))
		if err != nil {
			t.Fatal(err)
		}
		d := r.Difference
		if got := [2]string{output[d.Output.From:d.Output.To], string(r.Answer[d.Answer.From:d.Answer.To])}; got != want {
			t.Errorf("%q: marked %q", output, got)
		}
	}
}

func TestAPromptIsNamed(t *testing.T) {
	tr := trialOf(from(0, prints("N: JJj\n")))
	tr.Language, tr.Code = source.Python, []byte("import sys\nn = input(\"N: \")\n")
	r, err := tr.Try(t.Context(), caseOf(t, "3\njjj\n"))
	if err != nil || r.Line != 2 || !strings.Contains(said(t, r.Details[0]), "N:") {
		t.Errorf("line %d in %s, %v", r.Line, explanation(t, r), err)
	}
}
