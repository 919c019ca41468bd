// Package runner is the trial.Runner for processes. It runs a command or a
// source as a judge does: in a scratch folder, with the input also in ID.in.
package runner

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// Options are the same for every run.
type Options struct {
	Problem string // the ID, which names the judge's files
	Jobs    int    // the most runs at once
	Stack   int64  // in bytes, for systems that set the stack's size when linking
}

// Runner runs one program.
type Runner struct {
	options Options
	scratch *scratch
	idle    chan *workDir
	paths   *strings.Replacer // replaces the path of the source's copy with the user's, in messages
	// plain and checked are the builds of a source. A command has neither.
	plain, checked *build
}

// open creates the scratch folder, and calls fill to create each job's work folder in it.
func open(options Options, fill func(folder string) (*workDir, error)) (*Runner, error) {
	scratch, err := newScratch()
	if err != nil {
		return nil, scratchFault(err)
	}
	r := &Runner{options: options, scratch: scratch, paths: strings.NewReplacer(), idle: make(chan *workDir, options.Jobs)}
	for i := range options.Jobs {
		w, err := fill(filepath.Join(scratch.root, strconv.Itoa(i)))
		if err != nil {
			_ = r.Close()
			return nil, scratchFault(err)
		}
		w.input, w.output = options.Problem+".in", options.Problem+".out"
		w.initialFiles = w.regularFiles()
		r.idle <- w
	}
	return r, nil
}

// Close stops the compilers and removes the scratch folder. That removes links
// without following them.
func (r *Runner) Close() error {
	r.plain.stop()
	r.checked.stop()
	return r.scratch.remove()
}

// Run implements trial.Runner.
func (r *Runner) Run(ctx context.Context, job trial.Job) (trial.Run, error) {
	b := r.plain
	if job.Checked {
		b = r.checked
	}
	if b == nil && job.Checked {
		return trial.Run{Ending: trial.Skipped}, nil
	}
	var built buildResult
	if b != nil {
		var err error
		built, err = b.await(ctx)
		if err != nil || built.failure != nil {
			return trial.Run{Ending: trial.Compile, Errors: built.failure}, err
		}
	}

	w := <-r.idle
	defer func() { r.idle <- w }()
	command := w.command
	if b != nil {
		command = built.command
	}
	// The limit on files keeps an endless loop that writes to some other file from filling the disk.
	command.Limits, command.FileSize = job.Limits, 16*job.Limits.Output

	// A run starts by freeing space, which would hide that a run beside it has just had none.
	if err := r.scratch.check(); err != nil {
		return trial.Run{}, err
	}
	run, err := w.run(ctx, command, job.Input)
	run.Errors = []byte(r.paths.Replace(string(run.Errors)))
	return run, cmp.Or(r.scratch.check(), err)
}

// startFault turns an error of process.Command.Run into a message.
func startFault(command process.Command, err error) error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	if errors.Is(err, process.ErrBusy) {
		return text.Fail("run.busy")
	}
	if lookup, ok := errors.AsType[*exec.Error](err); ok {
		err = lookup.Err
	}
	return text.Fail("run.start", "name", command.Args[0], "cause", files.Cause(err).Error())
}
