package runner

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"

	"ringside/solvers/cmd/ringside/internal/mirror"
	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/source"
	"ringside/solvers/text"
)

// OfCommand prepares to run a command, in mirrors of the current folder.
func OfCommand(command []string, options Options) (*Runner, error) {
	path, err := findProgram(command)
	if err != nil {
		return nil, err
	}
	plan, err := mirror.NewPlan(slices.Concat([]string{path}, command[1:]), options.Problem+".in", options.Problem+".out")
	if err != nil {
		return nil, scratchFault(err)
	}
	return open(options, func(folder string) (*workDir, error) {
		m, err := plan.Build(folder)
		args := slices.Clone(command)
		for i := 1; i < len(args); i++ {
			args[i] = m.Translate(args[i])
		}
		return &workDir{folders: m.Folders(), prefix: folder, command: process.Command{Path: m.Translate(path), Args: args}}, err
	})
}

// findProgram looks a command up from the current folder, as a shell would.
func findProgram(command []string) (string, error) {
	name := command[0]
	path, err := exec.LookPath(name)
	if err == nil || errors.Is(err, exec.ErrDot) {
		return path, nil
	}
	_, statErr := os.Stat(name)
	switch {
	case statErr == nil && source.HasSourceName(name):
		return "", text.Fail("run.sourceAlone", "name", name)
	case errors.Is(err, exec.ErrNotFound) && statErr == nil:
		return "", text.Fail("run.notOnPath", "name", name)
	case errors.Is(statErr, fs.ErrNotExist) && strings.Contains(name, " ") && len(command) == 1:
		return "", text.Fail("run.oneWord", "name", name)
	}
	return "", startFault(process.Command{Args: command}, err)
}
