package main

import (
	"context"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/runner"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

type judgeCommand struct {
	Limits   limitFlags `embed:""`
	Tests    string     `placeholder:"PATH" help:"Use the .in files of this folder or zip, and its Kilonova groups if it has any. At most 10,000 files, 64 MiB each and 512 MiB in all."`
	JSON     bool       `name:"json" help:"Print one line of JSON for each program."`
	ID       string     `arg:"" help:"The problem: ${ids}."`
	Programs []string   `arg:"" name:"source" help:"Sources or, after --, one command."`
}

func (c *judgeCommand) Run(parsed *kong.Context) error {
	p, fault := solvers.Find(c.ID)
	if fault != nil {
		return fault
	}
	if err := c.Limits.check(); err != nil {
		return err
	}
	programs, err := c.programs(p, slices.Contains(parsed.Args, "--"))
	if err != nil {
		return err
	}
	set, err := loadTests(p, c.Tests)
	warn(set.Warnings...)
	if err != nil {
		return err
	}
	limits := c.Limits.applyTo(limitsOf(set))

	format := c.fullReport(limits)
	if c.JSON {
		format = jsonLine
	} else if len(programs) > 1 {
		format = classRows(programs, limits)
	}
	ctx, stop := untilSignal()
	defer stop()
	var worst exitStatus
	for _, program := range programs {
		report, err := c.judge(ctx, trial.Trial{Problem: p, Limits: limits, Jobs: c.Limits.jobs()}, program, set.Suite)
		switch {
		case ctx.Err() != nil:
			note(text.New("judge.interrupted", "name", program.name()))
			return exitInterrupted
		case err != nil && len(programs) == 1:
			return err
		case err != nil: // the rest of the class can still be graded
			printError(text.Fail("file.fault", "name", program.name(), "fault", describeError(err)))
			worst = exitBadInput
			continue
		case report.Verdict != trial.Accepted:
			worst = max(worst, exitWrong)
		}
		if err := emit([]byte(format(reportPrinter{p, program}, report))); err != nil {
			return err
		}
	}
	return worst.orNil()
}

// A judgeFormat returns what to print about one program. It prints its warnings to standard error.
type judgeFormat func(reportPrinter, *trial.Report) string

func (c *judgeCommand) judge(ctx context.Context, t trial.Trial, p program, suite trial.Suite) (*trial.Report, error) {
	c.Limits.fitStack(&t.Limits, p)
	return p.runTrial(ctx, t, func(t trial.Trial) (*trial.Report, error) { return t.Judge(ctx, suite) })
}

// programs reads every source first, so that a mistyped last name is reported at once.
func (c *judgeCommand) programs(problem *problem.Problem, isCommand bool) (programs []program, err error) {
	if isCommand {
		p, err := programOf(problem, c.Programs)
		return []program{p}, err
	}
	for _, path := range c.Programs {
		if !runner.HasSourceName(path) {
			return nil, text.Fail("judge.notSource", "name", path, "extensions", strings.Join(source.Extensions(), ", "))
		}
		p, err := readSource(problem, path)
		if err != nil {
			return nil, err
		}
		programs = append(programs, p)
	}
	return programs, nil
}
