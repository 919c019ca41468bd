package runner

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/text"
)

// program is a command whose executable has been found.
type program struct {
	path string
	args []string // from the name on
}

// findProgram looks a command up from the current folder, as a shell would.
func findProgram(command []string) (program, error) {
	name := command[0]
	path, err := exec.LookPath(name)
	if err == nil || errors.Is(err, exec.ErrDot) {
		return program{path, command}, nil
	}
	_, statErr := os.Stat(name)
	switch {
	case errors.Is(err, exec.ErrNotFound) && statErr == nil:
		return program{}, text.Fail("run.notOnPath", "name", name)
	case errors.Is(statErr, fs.ErrNotExist) && strings.Contains(name, " ") && len(command) == 1:
		return program{}, text.Fail("run.oneWord", "name", name)
	}
	return program{}, startFault(name, err)
}

// seenFrom makes absolute the paths that lead somewhere from the current folder
// but not from its mirror, as they may where links are not allowed.
func (p program) seenFrom(mirror string, own JudgeFiles) program {
	reach := func(word string) string {
		_, errHere := os.Stat(word)
		_, errInMirror := os.Stat(filepath.Join(mirror, word))
		if errHere != nil || errInMirror == nil || filepath.IsAbs(word) || own.include(filepath.Clean(word)) {
			return word
		}
		if whole, err := filepath.Abs(word); err == nil {
			return whole
		}
		return word
	}
	args := slices.Clone(p.args)
	for i := 1; i < len(args); i++ {
		args[i] = reach(args[i])
	}
	return program{reach(p.path), args}
}

func startFault(name string, err error) error {
	if lookup, ok := errors.AsType[*exec.Error](err); ok {
		err = lookup.Err
	}
	return text.Fail("run.start", "name", name, "cause", files.Cause(err).Error())
}
