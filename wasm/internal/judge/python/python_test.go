package python

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/judge/sandbox"
	"ringside/wasm/internal/rpc/local"
)

type fixedSandbox struct {
	sandbox.Sandbox
	outcome sandbox.Outcome
}

func (s fixedSandbox) Run(context.Context, sandbox.Request) (sandbox.Outcome, error) {
	return local.Copy(s.outcome), nil
}

// runWith also returns the doubt in brief, as its row, its detail and its line.
func runWith(t *testing.T, outcome sandbox.Outcome) (run trial.Run, doubt string) {
	t.Helper()
	run, err := Runner{Sandbox: fixedSandbox{outcome: outcome}}.Run(t.Context(), trial.Job{Limits: trial.DefaultLimits()})
	if err != nil {
		t.Fatal(err)
	}
	if run.Doubt == nil {
		return run, ""
	}
	for _, language := range text.Languages() {
		if reason := text.Load(language, protocol.Texts).Say(run.Doubt.Reason); strings.Contains(reason, "⟦") {
			t.Errorf("in %s: %s", language, reason)
		}
	}
	return run, fmt.Sprintf("%s(%s):%d", strings.TrimPrefix(run.Doubt.Reason.Key, "differs."), run.Doubt.Reason.Args[0].Value, run.Doubt.Line)
}

// The events are as Pyodide 314 gives them: kind, name, module and message.
func TestOnlyEventsThatAJudgeMightNotSeeCastDoubt(t *testing.T) {
	for event, want := range map[string]string{
		"uncaught|ModuleNotFoundError||No module named 'numpy'":                                   "module(numpy):7",
		"caught|ModuleNotFoundError||No module named 'cgitb'":                                     "module(cgitb):7",
		"uncaught|ModuleNotFoundError||No module named '__pypy__'":                                "module(__pypy__):7",
		"caught|ModuleNotFoundError||No module named '__pypy__'":                                  "",
		"uncaught|ModuleNotFoundError||No module named 'colections'":                              "",
		"uncaught|ModuleNotFoundError||No module named 'msvcrt'":                                  "",
		"uncaught|ModuleNotFoundError||import of js halted; None in sys.modules":                  "",
		"uncaught|ImportError||cannot import name 'Num' from 'ast' (/lib/python314.zip/ast.py)":   "module(ast.Num):7",
		"uncaught|ImportError||cannot import name 'dequeue' from 'collections'":                   "",
		"uncaught|AttributeError||module 'signal' has no attribute 'alarm'":                       "module(signal.alarm):7",
		"uncaught|AttributeError||module 'sys' has no attribute 'stdn'":                           "",
		"uncaught|AttributeError||'time' object has no attribute 'x'":                             "",
		"uncaught|ModuleNotFoundError|pyodide.webloop|import of pyodide_js._api halted":           "systemCall(asyncio):7",
		"uncaught|OSError|ctypes|could not load dynamic lib: libc.so.6":                           "systemCall(ctypes):7",
		"uncaught|OSError||Function not implemented":                                              "systemCall(os):7",
		"uncaught|FileNotFoundError||No such file or directory":                                   "",
		"uncaught|OSError|subprocess|linux does not support processes.":                           "threads():7",
		"uncaught|ModuleNotFoundError|multiprocessing.context|No module named '_multiprocessing'": "threads():7",
		"uncaught|RuntimeError||can't start new thread":                                           "threads():7",
		"call|Thread||": "threads():7",
		"caught|OverflowError|random|Python int too large to convert to C ssize_t":                      "pythonSize():7",
		"uncaught|OverflowError||Python int too large to convert to C long":                             "pythonSize():7",
		"uncaught|ValueError||Stop argument for islice() must be None or an integer: x <= sys.maxsize.": "pythonSize():7",
		"uncaught|error||'l' format requires -2147483648 <= number <= 2147483647":                       "pythonSize():7",
		"uncaught|OverflowError||Python int too large to convert to C int":                              "",
		"uncaught|OverflowError||int too large to convert to float":                                     "",
		"uncaught|IndexError||cannot fit 'int' into an index-sized integer":                             "",
		"uncaught|RecursionError||Stack overflow (used 304 kB) while pickling an object":                "pythonStack():7",
		"uncaught|RecursionError||maximum recursion depth exceeded":                                     "",
		"call|hash||":    "",
		"call|strings||": "",
		"call|set||":     "setOrder():7",
	} {
		fields := strings.Split(event, "|")
		events := []sandbox.Event{{Kind: sandbox.EventKind(fields[0]), Name: fields[1], Line: 7, Module: fields[2], Message: fields[3]}}
		if run, got := runWith(t, sandbox.Outcome{Ending: sandbox.Exited, Status: 1, Events: events}); got != want || run.Ending != trial.Crash {
			t.Errorf("%s gives %q and %q, want %q", event, run.Ending, got, want)
		}
	}
}

func TestEveryEndingHasItsLine(t *testing.T) {
	hash := []sandbox.Event{{Kind: sandbox.Call, Name: "hash", Line: 2}}
	for _, c := range []struct {
		outcome sandbox.Outcome
		ending  trial.Verdict
		line    int
		doubt   string
	}{
		{sandbox.Outcome{Ending: sandbox.Exited, Events: hash}, "", 0, "pythonHash():2"},
		{sandbox.Outcome{Ending: sandbox.Exited, Memory: 150 << 20, WideMemory: 290 << 20, Line: 5, Events: hash}, trial.Unknown, 0, "pointerSize(150):5"},
		{sandbox.Outcome{Ending: sandbox.Exited, Status: 1, Memory: 150 << 20, WideMemory: 290 << 20, Line: 5}, trial.Crash, 0, ""},
		{sandbox.Outcome{Ending: sandbox.OutOfMemory, Line: 5}, trial.Memory, 5, ""},
		{sandbox.Outcome{Ending: sandbox.StackFull, Line: 5}, trial.Crash, 5, ""},
		{sandbox.Outcome{Ending: sandbox.Trapped, Trap: "InternalError: too much recursion", Line: 5}, trial.Unknown, 0, "browserStack():5"},
		{sandbox.Outcome{Ending: sandbox.Trapped, Trap: "RuntimeError: unreachable", Line: 5}, trial.Crash, 0, "interpreter(RuntimeError: unreachable):5"},
		{sandbox.Outcome{Ending: sandbox.Trapped, Trap: "InternalError: too much recursion", Difference: "pythonStack", Line: 5}, trial.Unknown, 0, "pythonStack():5"},
		{sandbox.Outcome{Ending: sandbox.Unsupported, Difference: "pythonStack", Line: 5}, trial.Unknown, 0, "pythonStack():5"},
	} {
		if run, doubt := runWith(t, c.outcome); run.Ending != c.ending || run.Line != c.line || doubt != c.doubt {
			t.Errorf("%+v gives %q on line %d and %q", c.outcome, run.Ending, run.Line, doubt)
		}
	}
}

// orderedSandbox prints one letter, or with reversed sets another.
type orderedSandbox struct {
	sandbox.Sandbox
	reversed string
}

func (s orderedSandbox) Run(_ context.Context, r sandbox.Request) (sandbox.Outcome, error) {
	output := map[bool]string{false: "P", true: s.reversed}[r.Order == sandbox.Backward]
	return sandbox.Outcome{Ending: sandbox.Exited, Output: []byte(output), Events: []sandbox.Event{{Kind: sandbox.Call, Name: "strings", Line: 4}}}, nil
}

func TestAnOutputThatRestsOnTheOrderOfStringsGetsNoVerdict(t *testing.T) {
	for reversed, want := range map[string]trial.Verdict{"P": "", "R": trial.Unknown} {
		run, err := Runner{Sandbox: orderedSandbox{reversed: reversed}}.Run(t.Context(), trial.Job{Limits: trial.DefaultLimits()})
		if err != nil || run.Ending != want || (run.Doubt != nil) != (want != "") {
			t.Errorf("%s gives %+v, %v", reversed, run, err)
		}
	}
}
