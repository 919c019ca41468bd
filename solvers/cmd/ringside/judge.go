package main

import (
	"context"
	"slices"

	"github.com/alecthomas/kong"

	"ringside/solvers"
	"ringside/solvers/class"
	"ringside/solvers/class/collect"
	"ringside/solvers/cmd/ringside/internal/mirror"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

type judgeCommand struct {
	Limits     limitFlags `embed:""`
	Tests      string     `placeholder:"PATH" help:"Use the tests in this folder or zip, and its Kilonova groups or points if it has any. At most 10,000 files, 64 MiB each and 512 MiB in all."`
	JSON       bool       `name:"json" help:"Print one line of JSON for each program."`
	CSV        string     `name:"csv" placeholder:"FILE" help:"Also save the table for a spreadsheet, with a link for each student."`
	Playground playground `embed:""`
	ID         string     `arg:"" help:"The problem: ${ids}."`
	Programs   []string   `arg:"" name:"source" help:"Sources, folders and zips or, after --, one command."`
}

func (c *judgeCommand) Run(parsed *kong.Context) error {
	p, fault := solvers.Find(c.ID)
	if fault != nil {
		return fault
	}
	isCommand := slices.Contains(parsed.Args, "--")
	isClass := !isCommand && (len(c.Programs) > 1 || holdsSubmissions(c.Programs[0]))
	if err := c.checkFlags(isCommand); err != nil {
		return err
	}
	var found collect.Class
	var only program
	var err error
	switch {
	case isClass:
		found, err = findClass(p, c.Programs)
	case isCommand:
		only, err = programOf(p, c.Programs)
	case source.HasSourceName(c.Programs[0]):
		only, err = readSource(p, c.Programs[0])
	default:
		err = notSource(c.Programs[0])
	}
	if err != nil {
		return err
	}
	set, err := loadTests(p, c.Tests)
	warn(set.Warnings...)
	if err != nil {
		return err
	}
	if set.LeftOut.Key != "" {
		note(set.LeftOut)
	}

	ctx, stop := untilSignal()
	defer stop()
	t := trial.Trial{Problem: p, Limits: c.Limits.applyTo(set.Limits()), Jobs: c.Limits.jobs()}
	if isClass {
		return c.judgeClass(ctx, t, set.Suite, found)
	}
	return c.judgeOne(ctx, t, set.Suite, only)
}

// checkFlags comes first, so that no class is graded for a file that cannot be saved.
func (c *judgeCommand) checkFlags(isCommand bool) error {
	if err := c.Limits.check(); err != nil || c.CSV == "" {
		return err
	}
	if _, err := c.Playground.address(); err != nil {
		return err
	}
	reads := c.Programs
	if isCommand {
		reads = mirror.Named(c.Programs)
	}
	return checkDestination(c.CSV, append(slices.Clip(reads), c.Tests)...)
}

func (c *judgeCommand) judgeOne(ctx context.Context, t trial.Trial, suite trial.Suite, p program) error {
	c.Limits.fitStack(&t.Limits, p)
	report, err := p.runTrial(ctx, t, func(t trial.Trial) (*trial.Report, error) {
		if c.CSV != "" {
			return class.Grade(ctx, t, suite)
		}
		return t.Judge(ctx, suite)
	})
	if ctx.Err() != nil {
		note(text.New("judge.interrupted", "name", p.name()))
		return exitInterrupted
	} else if err != nil {
		return err
	}

	printer, printed := reportPrinter{t.Problem, p}, ""
	if c.JSON {
		printed = jsonLine(printer, "", report)
	} else {
		printed = c.fullReport(printer, t.Limits, report)
	}
	if err := emit([]byte(printed)); err != nil {
		return err
	}
	row := class.Row{Path: p.name(), Student: collect.StudentOf(p.name()), Program: p.Source, Result: class.ResultOf(t.Problem, p.Code, report)}
	if err := c.saveCSV(t.Problem, []class.Row{row}); err != nil {
		return err
	}
	if report.Verdict != trial.Accepted {
		return exitWrong
	}
	return nil
}
