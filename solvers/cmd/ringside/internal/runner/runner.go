// Package runner runs a contestant's program as a judge does: in a folder of
// its own, under limits on time and output, and leaving no process behind.
package runner

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/text"
)

// OutputLimit caps a run's output, in bytes. It is several times the longest
// right answer, even in UTF-16.
const OutputLimit = 16 << 20

// Ending tells how a run ended.
type Ending int

// The endings. Only Exited says that the program thinks it succeeded.
const (
	Exited Ending = iota
	Crashed
	TimedOut
	Flooded
)

// Result is what one run did.
type Result struct {
	Ending   Ending
	Status   string // of a crash: the exit status or the signal
	Output   []byte
	FromFile bool   // Output is from the judge's file, not from standard output
	Errors   []byte // the two ends of standard error
}

// Runner runs the program in one scratch folder, one run at a time.
type Runner struct {
	program program
	folder  string
	files   JudgeFiles
}

// JudgeFiles names the files that a program may use instead of the standard streams.
type JudgeFiles struct{ Input, Output string }

// Run gives the program one input. An error means that there is no result:
// ctx has ended, or the program could not be started.
func (r *Runner) Run(ctx context.Context, input []byte, timeout time.Duration) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	stdin, err := r.offer(input)
	if err != nil {
		return Result{}, scratchFault(err)
	}
	defer stdin.Close()

	output, messages := &cappedBuffer{full: make(chan struct{})}, &endsBuffer{}
	cmd := &exec.Cmd{Path: r.program.path, Args: r.program.args, Dir: r.folder, Stdin: stdin}
	running, err := start(cmd, output, messages)
	if err != nil {
		return Result{}, startFault(r.program.args[0], err)
	}
	ending := r.watch(ctx, running, output.full, timeout)
	running.finish()
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}

	result := Result{Ending: ending, Output: output.content, Errors: messages.content()}
	// An empty file was only opened, as a template's global ofstream does.
	if written := r.outputFileSize(); written > 0 {
		if result.Output, err = r.readOutputFile(); err != nil {
			return Result{}, scratchFault(err)
		}
		result.FromFile = true
	}
	switch {
	case len(result.Output) > OutputLimit || len(output.content) > OutputLimit:
		result.Ending = Flooded
	case ending == Exited && !cmd.ProcessState.Success():
		result.Ending, result.Status = Crashed, describeExit(cmd.ProcessState)
	}
	return result, nil
}

// offer clears away the last run, and returns the new input file, open.
func (r *Runner) offer(input []byte) (*os.File, error) {
	path := filepath.Join(r.folder, r.files.Input)
	if err := errors.Join(os.RemoveAll(path), os.RemoveAll(r.outputPath())); err != nil {
		return nil, err
	}
	if err := files.Create(path, input); err != nil {
		return nil, err
	}
	return os.Open(path)
}

// watch returns when the program ends or has to be ended.
func (r *Runner) watch(ctx context.Context, running *process, flooded <-chan struct{}, timeout time.Duration) Ending {
	deadline, poll := time.After(timeout), time.Tick(20*time.Millisecond)
	for {
		select {
		case <-running.exited:
			return Exited
		case <-ctx.Done():
			return TimedOut
		case <-deadline:
			return TimedOut
		case <-flooded:
			return Flooded
		case <-poll:
			if r.outputFileSize() > OutputLimit {
				return Flooded
			}
		}
	}
}

func (r *Runner) outputPath() string { return filepath.Join(r.folder, r.files.Output) }

func (r *Runner) outputFileSize() int64 {
	info, err := os.Stat(r.outputPath())
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}

func (r *Runner) readOutputFile() ([]byte, error) { return readStart(r.outputPath(), OutputLimit+1) }

func scratchFault(err error) error { return text.Fail("run.scratch", "cause", err.Error()) }
