package main

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/stress"
	"ringside/solvers/text"
)

type stressCommand struct {
	Out        string         `placeholder:"FILE" help:"Save the shrunk failing input in this file."`
	Seed       uint64         `default:"1" type:"decimal" help:"Another seed gives other tests."`
	Timeout    time.Duration  `default:"${timeout}" help:"The time limit of one run."`
	For        *time.Duration `placeholder:"D" help:"Search for this long, such as 30s or 5m, instead of going through the sizes once."`
	ShrinkFor  time.Duration  `default:"${shrinkBudget}" help:"The most time to spend on shrinking; 0 skips it."`
	Jobs       *int           `placeholder:"N" type:"decimal" help:"How many tests run at once; one for each core by default."`
	Playground playground     `embed:""`
	ID         string         `arg:"" help:"The problem: ${ids}."`
	Command    []string       `arg:"" help:"After --, your program and its arguments."`
}

const mostJobs = 1024

func (c *stressCommand) Run() error {
	options, err := c.options()
	if err != nil {
		return err
	}
	base, err := c.Playground.address()
	if err != nil {
		return err
	}
	// The programs run in groups of their own, out of the terminal's reach, so
	// every signal that ends this process must end them first.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()

	session, err := stress.Open(options)
	if err != nil {
		return err
	}
	defer func() {
		if err := session.Close(); err != nil {
			warn(text.New("stress.leftOver", "cause", err.Error()))
		}
	}()

	bar := newProgress()
	search, err := session.Search(ctx, bar.searching)
	bar.clear()
	switch {
	case err != nil:
		return err
	case search.Failure == nil && ctx.Err() != nil:
		note(text.New("stress.interrupted", "count", search.Passed))
		return exitInterrupted
	case search.Failure == nil:
		return reportPass(search)
	}

	shrunk, err := session.Shrink(ctx, search.Failure, c.ShrinkFor, bar.shrinking)
	bar.clear()
	if err != nil {
		warn(text.New("stress.shrinkFailed", "cause", describeError(err)))
	}
	// A failure is worth keeping even if the report cannot be written.
	saveErr := c.save(shrunk.Failure)
	if err := emit(failureReport{c, options.Problem, base, search, shrunk}.text(saveErr == nil)); err != nil {
		return err
	}
	if saveErr != nil {
		return saveErr
	}
	return exitWrong
}

func (c *stressCommand) options() (stress.Options, error) {
	p, fault := solvers.Find(c.ID)
	if fault != nil {
		return stress.Options{}, fault
	}
	options := stress.Options{Problem: p, Command: c.Command, Seed: c.Seed, Timeout: c.Timeout, Jobs: stress.DefaultJobs()}
	if c.For != nil {
		options.For = *c.For
	}
	if c.Jobs != nil {
		options.Jobs = *c.Jobs
	}
	switch {
	case c.Timeout <= 0:
		return options, text.Fail("stress.notPositive", "flag", "--timeout")
	case c.For != nil && *c.For <= 0:
		return options, text.Fail("stress.notPositive", "flag", "--for")
	case c.ShrinkFor < 0:
		return options, text.Fail("stress.negative", "flag", "--shrink-for")
	case options.Jobs < 1 || (c.Jobs != nil && options.Jobs > mostJobs):
		return options, text.Fail("stress.jobs", "limit", mostJobs)
	case c.Out != "":
		// Better now than after a long search.
		if _, err := os.Stat(filepath.Dir(c.Out)); err != nil {
			return options, writeFault(c.Out, err)
		}
	}
	return options, nil
}

func (c *stressCommand) save(failure *stress.Failure) error {
	if c.Out == "" {
		return nil
	}
	if err := files.Replace(c.Out, failure.Input); err != nil {
		return writeFault(c.Out, err)
	}
	return nil
}
