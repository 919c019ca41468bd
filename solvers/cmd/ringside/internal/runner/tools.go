package runner

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// findTools lists every compiler or interpreter of a language on the PATH, the best first.
// On macOS g++ is Clang, so a real GCC such as Homebrew's g++-15 comes before it.
func findTools(l source.Language) (tools []string) {
	names := l.Tools()
	for _, name := range names {
		tools = append(tools, allOnPath(name)...)
	}
	if l == source.Python {
		return tools
	}
	numbered := numberedVersions(names[0])
	if len(numbered) > 0 && len(tools) > 0 && !isClang(tools[0]) {
		return append(tools, numbered...)
	}
	return append(numbered, tools...)
}

// pathFolders leaves out relative folders, as exec.LookPath does.
func pathFolders() []string {
	return slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(folder string) bool { return !filepath.IsAbs(folder) })
}

func allOnPath(name string) (paths []string) {
	for _, folder := range pathFolders() {
		if path, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

// numberedVersions finds tools such as g++-15, the newest first.
func numberedVersions(name string) (paths []string) {
	byVersion := map[int]string{}
	for _, folder := range slices.Backward(pathFolders()) {
		matches, _ := filepath.Glob(filepath.Join(folder, name+"-[0-9]*"))
		for _, path := range matches {
			if version, err := strconv.Atoi(strings.TrimPrefix(filepath.Base(path), name+"-")); err == nil {
				byVersion[version] = path
			}
		}
	}
	for _, version := range slices.Backward(slices.Sorted(maps.Keys(byVersion))) {
		paths = append(paths, byVersion[version])
	}
	return paths
}

func isClang(tool string) bool {
	version, _ := exec.Command(tool, "--version").Output()
	return bytes.Contains(version, []byte("clang"))
}

// brokenTool is the key of the fault of a tool that cannot build even a right source.
const brokenTool = "run.brokenTool"

func brokenToolFault(tool string, errors []byte) error {
	first, _, _ := strings.Cut(strings.TrimSpace(string(errors)), "\n")
	return text.Fail(brokenTool, "name", tool, "cause", strings.TrimSpace(first))
}

// withFirstWorkingTool passes over broken tools, such as the python3 that only opens
// Windows' Store. If all are broken, it returns the fault of the first.
func withFirstWorkingTool(tools []string, use func(tool string) (buildResult, error)) (_ buildResult, first error) {
	for _, tool := range tools {
		result, err := use(tool)
		if fault, ok := errors.AsType[*text.Fault](err); !ok || fault.Cause.Key != brokenTool {
			return result, err
		}
		if first == nil {
			first = err
		}
	}
	return buildResult{}, first
}

// toolLimits stop a source that sends its compiler into a loop.
var toolLimits = trial.Limits{CPU: time.Minute, Wall: 5 * time.Minute, Memory: 2 << 30, Output: 1 << 20}

// A toolResult is what a compiler or an interpreter printed. Its messages name the source as the user did.
type toolResult struct {
	output            string
	warnings, failure []byte // its standard error is the first if it succeeded, and else the second
}

func (b builder) runTool(ctx context.Context, tool string, args ...string) (toolResult, error) {
	command := process.Command{
		Path: tool, Args: append([]string{tool}, args...), Limits: toolLimits,
		Env: []string{"TMPDIR=" + b.scratch.root, "LANGUAGE=en"}, // the messages are parsed
	}
	run, err := command.Run(ctx)
	messages := bytes.ReplaceAll(run.Errors, []byte(b.copy), []byte(b.name))
	switch {
	case ctx.Err() != nil, errors.Is(err, process.ErrBusy):
		return toolResult{}, startFault(command, err)
	case err != nil:
		return toolResult{}, brokenToolFault(tool, []byte(err.Error()))
	case run.Ending == "":
		return toolResult{output: string(run.Output), warnings: messages}, nil
	case run.Ending != trial.Crash:
		messages = fmt.Appendf(messages, "%s: error: the compiler was stopped at its limit on %s\n", b.name, run.Ending)
	case len(messages) == 0:
		messages = fmt.Appendf(nil, "%s: error: the compiler ended with %s\n", b.name, run.Status)
	}
	if line := machineError(messages); line != "" {
		return toolResult{}, b.scratch.fail(text.Fail("run.machine", "cause", line))
	}
	return toolResult{output: string(run.Output), failure: messages}, b.scratch.check()
}

var machineErrors = []string{
	"No space left on device", "Disk quota exceeded", "File size limit exceeded", "File too large", "Input/output error",
	"Too many open files", "Resource temporarily unavailable", "Cannot allocate memory", "Killed signal terminated", "signal SIGKILL",
}

// machineError returns the line of a tool's messages that blames the machine, or "".
func machineError(messages []byte) string {
	for line := range strings.Lines(string(messages)) {
		quotesSource := strings.HasPrefix(line, " ") || strings.Contains(line, `"`)
		if !quotesSource && slices.ContainsFunc(machineErrors, func(words string) bool { return strings.Contains(line, words) }) {
			return strings.TrimSpace(line)
		}
	}
	return ""
}
