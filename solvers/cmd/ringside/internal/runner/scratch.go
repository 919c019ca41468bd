package runner

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/supervisor"
	"ringside/solvers/text"
)

// A scratch is the temporary folder of one program's builds and runs.
type scratch struct {
	root        string
	stopCleaner func()

	mutex sync.Mutex
	fault error // stays, since a run beside the one that met it may have suffered too
}

// newScratch turns to the user's cache if the temporary folder forbids running programs.
func newScratch() (*scratch, error) {
	root, err := os.MkdirTemp("", "ringside-")
	if err != nil {
		return nil, err
	}
	if cache, err := os.UserCacheDir(); err == nil && forbidsPrograms(root) {
		_ = os.MkdirAll(cache, 0o700)
		if other, err := os.MkdirTemp(cache, "ringside-"); err == nil {
			_ = os.RemoveAll(root)
			root = other
		}
	}
	root, err = filepath.Abs(root)
	if err == nil {
		root, err = filepath.EvalSymlinks(root)
	}
	if err != nil {
		return nil, err
	}
	stopCleaner, err := supervisor.RemoveIfKilled(root)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(root))
	}
	return &scratch{root: root, stopCleaner: stopCleaner}, nil
}

func (s *scratch) remove() error {
	defer s.stopCleaner()
	return os.RemoveAll(s.root)
}

func forbidsPrograms(folder string) bool {
	probe := filepath.Join(folder, "probe.exe")
	_ = os.WriteFile(probe, nil, 0o700)
	_, err := exec.LookPath(probe)
	return err != nil
}

// check returns an error if the disk is full, or has been: a compiler or a program
// that could not write says nothing about the source.
func (s *scratch) check() error {
	if err := files.CheckSpace(s.root); err != nil {
		return s.fail(text.Fail("run.full", "name", filepath.Dir(s.root), "cause", err.Error()))
	}
	return s.fail(nil)
}

// fail records a fault of the machine, and returns the first that was recorded.
func (s *scratch) fail(fault error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.fault == nil {
		s.fault = fault
	}
	return s.fault
}

func scratchFault(err error) error { return text.Fail("run.scratch", "cause", err.Error()) }
