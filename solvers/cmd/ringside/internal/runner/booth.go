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
	"ringside/solvers/trial"
)

// A booth is where one run at a time takes place.
type booth struct {
	// folders all get the judge's files. The program starts in the first.
	folders       []string
	input, output string
	command       process.Command // unless a build gives it
	// prefix is cut from the paths in the program's messages, which leaves the user's own.
	prefix string
	// furniture has the files that were there from the start, with their times.
	furniture map[string]time.Time
	swept     bool // all else is removed before each run
}

func (b *booth) run(ctx context.Context, command process.Command, input []byte) (trial.Run, error) {
	stdin, err := b.supply(input)
	if err != nil {
		return trial.Run{}, scratchFault(err)
	}
	defer stdin.Close()
	command.Folder, command.Stdin, command.OutputFile = b.folders[0], stdin, filepath.Join(b.folders[0], b.output)
	run, err := command.Run(ctx)
	if err != nil {
		return trial.Run{}, startFault(command, err)
	}
	run.Errors = bytes.ReplaceAll(run.Errors, []byte(b.prefix), nil)

	written, err := b.readOutput(command.Limits.Output + 1)
	if err != nil {
		return trial.Run{}, scratchFault(err)
	}
	if int64(len(written)) > command.Limits.Output {
		run.Ending, run.Status = trial.Output, ""
	}
	run.Files = map[string][]byte{b.output: written}
	// Listing a full folder is slow, and other files matter only if they may hold the answer.
	if len(written) == 0 && len(bytes.TrimSpace(run.Output)) == 0 {
		for name, changed := range b.regularFiles() {
			if name != b.input && !changed.Equal(b.furniture[name]) {
				run.Files[name] = nil
			}
		}
	}
	return run, nil
}

// supply clears away the last run, and returns the new input file, open.
func (b *booth) supply(input []byte) (*os.File, error) {
	if b.swept {
		entries, _ := os.ReadDir(b.folders[0])
		for _, entry := range entries {
			if _, stays := b.furniture[entry.Name()]; !stays {
				_ = os.RemoveAll(filepath.Join(b.folders[0], entry.Name()))
			}
		}
	}
	for _, folder := range b.folders {
		path := filepath.Join(folder, b.input)
		if err := errors.Join(os.RemoveAll(path), os.RemoveAll(filepath.Join(folder, b.output))); err != nil {
			return nil, err
		}
		if err := files.Create(path, input); err != nil {
			return nil, err
		}
	}
	return os.Open(filepath.Join(b.folders[0], b.input))
}

// readOutput returns the start of the first output file that has anything in it.
func (b *booth) readOutput(size int64) ([]byte, error) {
	for _, folder := range b.folders {
		path := filepath.Join(folder, b.output)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			return files.ReadStart(path, size)
		}
	}
	return nil, nil
}

func (b *booth) regularFiles() map[string]time.Time {
	times := map[string]time.Time{}
	entries, _ := os.ReadDir(b.folders[0])
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			times[entry.Name()] = info.ModTime()
		}
	}
	return times
}
