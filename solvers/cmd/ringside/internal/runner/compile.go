package runner

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/source"
	"ringside/solvers/trial"
)

// A dialect is a compiler, with a standard as that compiler spells it.
type dialect struct{ tool, standard string }

// olderSpellings stand in for a standard that a compiler does not know by its final name.
var olderSpellings = map[string]string{
	"gnu++14": "gnu++1y", "gnu++17": "gnu++1z", "gnu++20": "gnu++2a", "gnu++23": "gnu++2b", "gnu17": "gnu11", "gnu23": "gnu2x",
}

// plain builds the program that is judged.
func (b builder) plain(ctx context.Context) (buildResult, error) {
	return withFirstWorkingTool(b.tools, func(tool string) (buildResult, error) {
		var failures [][]byte
		for _, standard := range b.language.Standards() {
			result, err := b.compileIn(ctx, dialect{tool, standard})
			switch {
			case err != nil, result.failure == nil:
				return result, err
			case !refusesStandard(result):
				failures = append(failures, result.failure)
				if bytes.Contains(result.failure, []byte("was stopped at its limit")) {
					return result, nil // it would be in every standard, and that takes minutes
				}
			}
		}
		if len(failures) == 0 {
			return buildResult{}, brokenToolFault(tool, []byte("it knows none of "+strings.Join(b.language.Standards(), ", ")))
		}
		failure := b.mostUseful(failures)
		return buildResult{failure: failure}, b.checkTool(ctx, tool, failure)
	})
}

// compileIn tries a standard under its final name, and then under its older one.
func (b builder) compileIn(ctx context.Context, d dialect) (buildResult, error) {
	result, err := b.compile(ctx, d, "program", b.stack, "-O2", "-Wuninitialized")
	if older := olderSpellings[d.standard]; older != "" && refusesStandard(result) {
		return b.compile(ctx, dialect{d.tool, older}, "program", b.stack, "-O2", "-Wuninitialized")
	}
	return result, err
}

// refusesStandard knows the words of GCC and of Clang.
func refusesStandard(result buildResult) bool {
	first, _, _ := strings.Cut(string(result.failure), "\n")
	return strings.Contains(first, "-std="+result.dialect.standard) && (strings.Contains(first, "unrecognized") || strings.Contains(first, "invalid value"))
}

// mostUseful picks the messages of the standard that the source was written in: the one
// that gets furthest before its first error, and then the one with the fewest errors.
func (b builder) mostUseful(failures [][]byte) []byte {
	count := func(failure []byte) int { return bytes.Count(failure, []byte("error: ")) }
	return slices.MinFunc(failures, func(x, y []byte) int {
		return cmp.Or(cmp.Compare(b.firstErrorLine(y), b.firstErrorLine(x)), cmp.Compare(count(x), count(y)))
	})
}

// noErrorLine is the line of an error that comes after the whole source, as the linker's does.
const noErrorLine = math.MaxInt

func (b builder) firstErrorLine(failure []byte) int {
	for line := range strings.Lines(string(failure)) {
		number, rest := b.cutLineNumber(line)
		if number > 0 && (strings.Contains(rest, "error: ") || strings.Contains(rest, "required from")) {
			return number
		}
	}
	return noErrorLine
}

// checkTool finds out whose fault an error without a line is, by building a source that is right.
func (b builder) checkTool(ctx context.Context, tool string, failure []byte) error {
	if b.firstErrorLine(failure) != noErrorLine {
		return nil
	}
	right := filepath.Join(b.scratch.root, "right"+string(b.language))
	if err := os.WriteFile(right, []byte("#include <stdio.h>\nint main(void) { return 0; }\n"), 0o600); err != nil {
		return scratchFault(err)
	}
	result, err := b.runTool(ctx, tool, "-o", right+".exe", right, "-lm")
	if result.failure != nil && err == nil {
		return brokenToolFault(tool, result.failure)
	}
	return err
}

// checked builds the program with sanitizers. It starts in the likeliest dialect, and
// only if that fails waits to learn the plain build's.
func (b builder) checked(ctx context.Context, plain *build) (buildResult, error) {
	// The library's debug mode tells the index, but not all code compiles in it.
	const debugMode, assertions = "-D_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS"
	likeliest := dialect{b.tools[0], b.language.Standards()[0]}
	result, err := b.compileChecked(ctx, likeliest, debugMode)
	if err == nil && result.failure == nil {
		return result, nil
	}
	judged, err := plain.await(ctx)
	if err != nil || judged.failure != nil {
		return judged, err
	}
	if judged.dialect != likeliest {
		result, err = b.compileChecked(ctx, judged.dialect, debugMode)
		if err != nil || result.failure == nil {
			return result, err
		}
	}
	return b.compileChecked(ctx, judged.dialect, assertions)
}

// compileChecked leaves out the checks on what every judge's processor does as a contestant expects.
func (b builder) compileChecked(ctx context.Context, d dialect, libraryChecks string) (buildResult, error) {
	flags := []string{
		"-O0", "-g1", "-w", libraryChecks, "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
		"-fsanitize=address,undefined", "-fno-sanitize=shift-base,object-size,alignment,vptr,nonnull-attribute,vla-bound", "-fno-sanitize-recover=all",
	}
	if runtime.GOOS == "linux" {
		flags = append(flags, "-no-pie") // older sanitizers cannot start at some addresses that newer kernels pick
	}
	result, err := b.compile(ctx, d, "checked", min(4*b.stack, 512<<20), flags...)
	result.command.Env = []string{
		"ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:print_legend=0:color=never",
		"UBSAN_OPTIONS=print_stacktrace=1:color=never",
	}
	return result, err
}

// allHeaders is bits/stdc++.h for a compiler that has none, such as Apple's Clang.
//
//go:embed stdc++.h.txt
var allHeaders []byte

func (b builder) compile(ctx context.Context, d dialect, name string, stack int64, flags ...string) (buildResult, error) {
	program, kind := filepath.Join(b.scratch.root, name), "c++"
	switch runtime.GOOS {
	case "windows": // MinGW's libraries may not be on the PATH when the program runs
		program, flags = program+".exe", append(flags, "-static", fmt.Sprintf("-Wl,--stack,%d", stack))
	case "darwin": // whose limit on the stack stops at 64 MiB, and its linker's at 512
		flags = append(flags, fmt.Sprintf("-Wl,-stack_size,%#x", min(stack, 512<<20)))
	}
	if b.language == source.C {
		kind = "c"
	}
	if d.standard == "gnu2x" { // before GCC 13 and Clang 15, the draft of C23 lacks bool
		flags = append(flags, "-include", "stdbool.h")
	}
	args := slices.Concat([]string{"-std=" + d.standard, "-DONLINE_JUDGE"}, flags, []string{
		"-iquote", b.folder, "-idirafter", b.includeFolder(), "-o", program, "-x", kind, b.copy, "-lm",
	})
	result, err := b.runTool(ctx, d.tool, args...)
	command := process.Command{Path: program, Args: []string{program}}
	return buildResult{command: command, failure: result.failure, warnings: b.warningsIn(result.warnings), dialect: d}, err
}

// warningsIn keeps the warnings of unset variables, which the checked build cannot find.
func (b builder) warningsIn(messages []byte) (warnings []trial.Warning) {
	for line := range strings.Lines(string(messages)) {
		number, rest := b.cutLineNumber(line)
		_, message, _ := strings.Cut(rest, "warning: ")
		message, flag, _ := strings.Cut(message, " [-W")
		if number > 0 && strings.Contains(flag, "uninitialized") {
			warnings = append(warnings, trial.Warning{Line: number, Message: message})
		}
	}
	return warnings
}

// cutLineNumber splits a message such as "sol.cpp:12:5: error: …" after its line. The
// number is 0 unless the message is about a line of the source.
func (b builder) cutLineNumber(message string) (number int, rest string) {
	place, isOwn := strings.CutPrefix(message, b.name+":")
	digits, rest, _ := strings.Cut(place, ":")
	if isOwn {
		number, _ = strconv.Atoi(digits)
	}
	return number, rest
}
