package runner

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/internal/scan"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// IsSource reports whether a command is only the name of a source, and not of an executable script.
func IsSource(command []string) bool {
	if len(command) != 1 || !source.HasSourceName(command[0]) {
		return false
	}
	if _, err := os.Stat(command[0]); err != nil && strings.Contains(command[0], " ") {
		return false // likelier a whole command in quotes
	}
	path, err := exec.LookPath(command[0])
	if err != nil && !errors.Is(err, exec.ErrDot) {
		return true
	}
	start, _ := files.ReadStart(path, 512)
	return scan.IsMarkedUTF16(start) || (!bytes.HasPrefix(start, []byte("#!")) && !bytes.Contains(start, []byte{0}))
}

// A builder builds one source, from a tidied copy in the scratch folder.
type builder struct {
	language     source.Language
	tools        []string
	name, folder string // the source's path as the user gave it, and its folder, which may hold headers
	copy         string
	scratch      *scratch
	stack        int64
}

// OfSource starts to build the source that was read from a path. The program runs in
// a folder that holds nothing of the user's, as on a judge.
func OfSource(path string, s source.Source, options Options) (*Runner, error) {
	tools := findTools(s.Language)
	if len(tools) == 0 {
		return nil, text.Fail("run.noTool", "names", strings.Join(s.Language.Tools(), ", "))
	}
	r, err := open(options, func(folder string) (*workDir, error) {
		err := os.Mkdir(folder, 0o700)
		if err == nil && s.Language == source.Python {
			err = files.Create(filepath.Join(folder, filepath.Base(path)), []byte(s.Code))
		}
		return &workDir{folders: []string{folder}, prefix: folder + string(filepath.Separator), resets: true}, err
	})
	if err != nil {
		return nil, err
	}

	folder, _ := filepath.Abs(filepath.Dir(path))
	if info, err := os.Stat(folder); err != nil || !info.IsDir() { // the source is in a zip, and has no headers beside it
		folder = filepath.Join(r.scratch.root, "source")
	}
	b := builder{
		language: s.Language, tools: tools, name: path, folder: folder, scratch: r.scratch, stack: options.Stack,
		copy: filepath.Join(r.scratch.root, "source", filepath.Base(path)),
	}
	if err := b.writeFiles(s.Code); err != nil {
		_ = r.Close()
		return nil, scratchFault(err)
	}
	r.paths = strings.NewReplacer(b.copy, path)
	if s.Language == source.Python {
		r.plain = startBuild(b.script)
		return r, nil
	}
	// The second core would be idle meanwhile, and the checked build is nearly always needed.
	plain := startBuild(b.plain)
	r.plain, r.checked = plain, startBuild(func(ctx context.Context) (buildResult, error) { return b.checked(ctx, plain) })
	return r, nil
}

func (b builder) includeFolder() string { return filepath.Join(b.scratch.root, "include") }

func (b builder) writeFiles(code string) error {
	for path, content := range map[string][]byte{b.copy: []byte(code), filepath.Join(b.includeFolder(), "bits", "stdc++.h"): allHeaders} {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := files.Create(path, content); err != nil {
			return err
		}
	}
	return nil
}

// script checks Python's syntax, and learns the interpreter's real path: a version
// manager's shim would add its own time to every run. Only Python 3 gets as far as that path.
func (b builder) script(ctx context.Context) (buildResult, error) {
	const check = `import sys; sys.tracebacklimit = 0
sys.stdout.buffer.write(sys.executable.encode())
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`
	return withFirstWorkingTool(b.tools, func(tool string) (buildResult, error) {
		result, err := b.runTool(ctx, tool, "-c", check, b.copy)
		interpreter := result.output
		if err == nil && !filepath.IsAbs(interpreter) {
			return buildResult{}, brokenToolFault(tool, append([]byte(interpreter), result.failure...))
		}
		command := process.Command{Path: interpreter, Args: []string{interpreter, "-B", "--", filepath.Base(b.name)}}
		return buildResult{command: command, failure: result.failure}, err
	})
}

// Warnings waits for a source to compile, and returns the compiler's warnings that could explain a failure.
func (r *Runner) Warnings(ctx context.Context) []trial.Warning {
	if r.plain == nil {
		return nil
	}
	built, _ := r.plain.await(ctx) // the first run reports any error
	return built.warnings
}

// CheckedBuildFailed reports whether a source that compiles turned out not to with the sanitizers.
func (r *Runner) CheckedBuildFailed() bool { return r.checked.hasFailed() && !r.plain.hasFailed() }
