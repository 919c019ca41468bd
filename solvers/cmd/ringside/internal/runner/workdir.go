package runner

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// A workDir is the current folder of one run at a time.
type workDir struct {
	// Each of folders gets ID.in. The program starts in the first.
	folders       []string
	input, output string
	command       process.Command // empty for a source, whose build gives the command
	// prefix is removed from the paths in the program's messages, so that they show the user's
	// paths.
	prefix string
	// initialFiles has the files that were there from the start, with their times.
	initialFiles map[string]time.Time
	resets       bool // all other files are removed before each run
}

func (w *workDir) run(ctx context.Context, command process.Command, input []byte) (trial.Run, error) {
	stdin, err := w.prepare(input)
	if err != nil {
		return trial.Run{}, scratchFault(err)
	}
	defer stdin.Close()
	command.Folder, command.Stdin, command.OutputFile = w.folders[0], stdin, filepath.Join(w.folders[0], w.output)
	run, err := command.Run(ctx)
	if err != nil {
		return trial.Run{}, startFault(command, err)
	}
	run.Errors = bytes.ReplaceAll(run.Errors, []byte(w.prefix), nil)

	written, err := w.readOutput(command.Limits.Output + 1)
	if err != nil {
		return trial.Run{}, scratchFault(err)
	}
	switch size := int64(len(written)); {
	case size > command.Limits.Output:
		run.Ending, run.Status = trial.Output, ""
	case size >= process.MaxFileSize():
		return trial.Run{}, text.Fail("run.fileLimit", "limit", size)
	}
	run.Files = map[string][]byte{w.output: written}
	// Listing a full folder is slow, and other files matter only if they may hold the answer.
	if len(written) == 0 && len(bytes.TrimSpace(run.Output)) == 0 {
		for name, changed := range w.regularFiles() {
			if name != w.input && !changed.Equal(w.initialFiles[name]) {
				run.Files[name] = nil
			}
		}
	}
	return run, nil
}

// prepare clears away the last run, and returns the new input file, open.
func (w *workDir) prepare(input []byte) (*os.File, error) {
	if w.resets {
		entries, _ := os.ReadDir(w.folders[0])
		for _, entry := range entries {
			if _, stays := w.initialFiles[entry.Name()]; !stays {
				_ = os.RemoveAll(filepath.Join(w.folders[0], entry.Name()))
			}
		}
	}
	for _, folder := range w.folders {
		path := filepath.Join(folder, w.input)
		if err := errors.Join(os.RemoveAll(path), os.RemoveAll(filepath.Join(folder, w.output))); err != nil {
			return nil, err
		}
		if err := files.Create(path, input); err != nil {
			return nil, err
		}
	}
	return os.Open(filepath.Join(w.folders[0], w.input))
}

// readOutput returns the start of the first output file that has anything in it.
func (w *workDir) readOutput(size int64) ([]byte, error) {
	for _, folder := range w.folders {
		path := filepath.Join(folder, w.output)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			return files.ReadStart(path, size)
		}
	}
	return nil, nil
}

func (w *workDir) regularFiles() map[string]time.Time {
	times := map[string]time.Time{}
	entries, _ := os.ReadDir(w.folders[0])
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			times[entry.Name()] = info.ModTime()
		}
	}
	return times
}
