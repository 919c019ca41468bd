package toolchain

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"ringside/solvers"
	"ringside/solvers/source"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
)

var words = solvers.Catalogue("en", protocol.Texts)

// fakeHost links each source into a module with an empty code section at byte 10, followed by the build's flags.
type fakeHost struct {
	errors  func(args []string, code string) string // the compiler's, if set
	outcome Outcome                                 // of every run
	places  string                                  // what the symbolizer prints

	mu       sync.Mutex
	commands []Command
	requests []Request
}

func (h *fakeHost) RunTool(_ context.Context, c Command) (Outcome, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.commands = append(h.commands, c)
	if c.Steps[0][0] == "symbolizer" {
		return Outcome{Ending: Exited, Output: []byte(h.places)}, nil
	}
	if h.errors != nil {
		if said := h.errors(c.Steps[0], string(c.Files["main.cpp"])); said != "" {
			return Outcome{Ending: Exited, Status: 1, Errors: []byte(said)}, nil
		}
	}
	return Outcome{Ending: Exited, Output: []byte("\x00asm\x01\x00\x00\x00\x0a\x00" + strings.Join(c.Steps[0], " "))}, nil
}

func (h *fakeHost) Load(wasm []byte) (Module, error) { return Module{Value: string(wasm)}, nil }

func (h *fakeHost) RunProgram(_ context.Context, r Request) (Outcome, error) {
	h.requests = append(h.requests, r)
	return h.outcome, nil
}

func prepare(t *testing.T, h *fakeHost, language source.Language, code string) Program {
	t.Helper()
	program, err := Prepare(t.Context(), h, protocol.Job{Problem: "rps", Language: language, Source: code})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func runOnce(t *testing.T, p Program, checked bool) (trial.Run, error) {
	return p.Run(t.Context(), trial.Job{Input: []byte("1"), Checked: checked, Limits: trial.DefaultLimits()})
}

func whyNot(err error) (why string, line int) {
	if unsupported, ok := errors.AsType[*Unsupported](err); ok {
		return words.Say(unsupported.Why), unsupported.Line
	}
	return "", 0
}

func TestEndingsBecomeVerdicts(t *testing.T) {
	for name, c := range map[string]struct {
		outcome Outcome
		want    trial.Verdict
	}{
		"a clean exit":               {Outcome{Ending: Exited, Memory: 256 << 20}, ""},
		"slow on a busy machine":     {Outcome{Ending: Exited, Time: time.Minute}, ""},
		"an exit status":             {Outcome{Ending: Exited, Status: 3}, trial.Crash},
		"a trap":                     {Outcome{Ending: Trapped, Trap: "RuntimeError: memory access out of bounds"}, trial.Crash},
		"Chromium's stack":           {Outcome{Ending: Trapped, Trap: "RangeError: Maximum call stack size exceeded"}, trial.Unknown},
		"Firefox's stack":            {Outcome{Ending: Trapped, Trap: "InternalError: too much recursion"}, trial.Unknown},
		"a time-out":                 {Outcome{Ending: TimedOut}, trial.Time},
		"a flood":                    {Outcome{Ending: Flooded}, trial.Output},
		"a refused heap":             {Outcome{Ending: OutOfMemory}, trial.Memory},
		"too much memory by its end": {Outcome{Ending: Exited, Memory: 256<<20 + 1}, trial.Memory},
	} {
		for _, language := range []source.Language{source.C, source.Python} {
			run, err := runOnce(t, prepare(t, &fakeHost{outcome: c.outcome}, language, "main"), false)
			if err != nil || run.Ending != c.want || c.want == trial.Time && run.CPU < trial.DefaultLimits().CPU {
				t.Errorf("%s in %s: got %q after %v, %v; want %q", name, language, run.Ending, run.CPU, err, c.want)
			}
		}
	}
}

func TestSlowerCodeGetsMoreTime(t *testing.T) {
	job := trial.Job{Input: make([]byte, 2e6), Limits: trial.DefaultLimits()}
	for language, want := range map[source.Language]time.Duration{source.CPP: 5100 * time.Millisecond, source.Python: 6100 * time.Millisecond} {
		h := &fakeHost{}
		if _, err := prepare(t, h, language, "main").Run(t.Context(), job); err != nil {
			t.Fatal(err)
		}
		if r := h.requests[len(h.requests)-1]; r.Time != want || r.InputName != "rps.in" || r.Memory != 256<<20 {
			t.Errorf("%s gets %v, %s and %d bytes, want %v", language, r.Time, r.InputName, r.Memory, want)
		}
	}
}

func TestATrapInTheCheckedBuildIsTracedToTheUsersLine(t *testing.T) {
	h := &fakeHost{
		outcome: Outcome{Ending: Trapped, Trap: "RuntimeError: unreachable",
			Stack: "at abort (wasm://wasm/1:wasm-function[9]:0x1a)\nmain@blob:x line 1 > WebAssembly.Module:wasm-function[4]:0x10a\nat start (blob:x:1:20)"},
		places: "??:0:0\n\n/usr/include/c++/v1/__vector/vector.h:412:5\n\n/main.cpp:0:3\n\n/main.cpp:8:3\n\n/main.cpp:20:1\n",
	}
	program := prepare(t, h, source.CPP, "main")
	for _, checked := range []bool{true, true, false} {
		run, err := runOnce(t, program, checked)
		module := h.requests[len(h.requests)-1].Module.Value.(string)
		if err != nil || (run.Line == 8) != checked || strings.Contains(module, "array-bounds") != checked {
			t.Errorf("checked %v: line %d, %v, from %q", checked, run.Line, err, module)
		}
	}
	if len(h.commands) != 3 || !slices.Equal(h.commands[2].Steps[0][3:], []string{"0x10", "0x100"}) {
		t.Errorf("want two builds and one look-up from the code's start, got %d commands, the last %q", len(h.commands), h.commands[len(h.commands)-1].Steps)
	}
}

func TestVerdictsStandWithoutACheckedBuild(t *testing.T) {
	h := &fakeHost{errors: func(args []string, _ string) string {
		return map[bool]string{true: "error: too large"}[slices.Contains(args, "-O0")]
	}}
	if run, err := runOnce(t, prepare(t, h, source.CPP, "main"), true); run.Ending != trial.Skipped || err != nil {
		t.Errorf("got %q, %v", run.Ending, err)
	}
}

func TestWhatCannotRunHereGetsNoVerdict(t *testing.T) {
	const traceback = "Traceback (most recent call last):\n  File \"main.py\", line 2, in <module>\n    x\n"
	for _, c := range []struct {
		language           source.Language
		code, errors, want string
	}{
		{source.CPP, "main try {} catch (int) {}", uncaught + "i'\n", "exceptions cannot be caught"},
		{source.CPP, "main catch(...)", `invalid_argument was thrown in -fno-exceptions mode with message "stoi"`, "exceptions cannot be caught"},
		{source.CPP, "main // catch (int)", uncaught + "i'\n", ""},
		{source.CPP, "main", "system_error was thrown in -fno-exceptions mode", "threads"},
		{source.Python, "x", traceback + "ModuleNotFoundError: No module named 'numpy'\n", "numpy is not available"},
		{source.Python, "x", traceback + "ModuleNotFoundError: No module named 'colections'\n", ""},
	} {
		h := &fakeHost{outcome: Outcome{Ending: Exited}}
		program := prepare(t, h, c.language, c.code)
		h.outcome = Outcome{Ending: Exited, Status: 1, Errors: []byte(c.errors)}
		run, err := runOnce(t, program, false)
		why, line := whyNot(err)
		if run.Ending != trial.Crash || (why == "") != (c.want == "") || !strings.Contains(why, c.want) || why != "" && c.language == source.Python && line != 2 {
			t.Errorf("%q: got %q and %q on line %d, want %q", c.errors, run.Ending, why, line, c.want)
		}
	}
}

func TestOnlyTheFirstErrorDecidesWhoseFaultItIs(t *testing.T) {
	for said, want := range map[string]string{
		"main.cpp:2:1: error: implicit instantiation of undefined template '__gnu_pbds::tree<int>'":     "pb_ds",
		"main.cpp:2:1: fatal error: 'immintrin.h' file not found":                                       "x86",
		"main.cpp:2:1: fatal error: 'ext/rope' file not found":                                          "<ext/rope>",
		"main.cpp:2:1: fatal error: 'windows.h' file not found":                                         "",
		"main.cpp:2:1: error: expected ';'\nmain.cpp:3:1: error: undefined template '__gnu_pbds::tree'": "",
	} {
		h := &fakeHost{errors: func([]string, string) string { return said }}
		program, err := Prepare(t.Context(), h, protocol.Job{Language: source.CPP, Source: "main\nx\ny\n"})
		why, line := whyNot(err)
		if (why == "") != (want == "") || !strings.Contains(why, want) || want != "" && line != 2 || program.CompilerText != said {
			t.Errorf("%q: got %q on line %d, want %q", said, why, line, want)
		}
	}
}

func TestAProgramWithoutMainDoesNotCompile(t *testing.T) {
	run, _ := runOnce(t, prepare(t, &fakeHost{}, source.C, "int mian() {} // main"), false)
	if run.Ending != trial.Compile || !strings.Contains(string(run.Errors), "undefined symbol: main") {
		t.Errorf("got %q: %s", run.Ending, run.Errors)
	}
}

func TestANameClashIsRetriedWithFewerHeaders(t *testing.T) {
	const clash = "main.cpp:1:1: error: reference to 'list' is ambiguous\n/usr/include/c++/v1/list:9:1: note: candidate\n"
	h := &fakeHost{errors: func(args []string, _ string) string {
		return map[bool]string{true: clash}[slices.Contains(args, "-include-pch")]
	}}
	program := prepare(t, h, source.CPP, "main")
	if _, err := runOnce(t, program, true); err != nil || program.CompilerText != "" || len(h.requests) != 1 {
		t.Errorf("got %v, %d checked runs and %q", err, len(h.requests), program.CompilerText)
	}

	h = &fakeHost{errors: func([]string, string) string { return "main.cpp:1:1: error: expected ';'\n" }}
	prepare(t, h, source.CPP, "main")
	if len(h.commands) != 1 {
		t.Errorf("a plain error took %d compiles", len(h.commands))
	}
}
