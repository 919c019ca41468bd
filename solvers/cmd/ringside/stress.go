package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/mirror"
	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/cmd/ringside/internal/runner"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

type stressCommand struct {
	Limits     limitFlags     `embed:""`
	Timeout    *time.Duration `placeholder:"D" help:"A limit on one run by the clock, in place of the default one on CPU time."`
	Out        string         `placeholder:"FILE" help:"Save the shrunk failing input in this file."`
	Seed       uint64         `default:"1" type:"decimal" help:"Another seed gives other tests."`
	For        *time.Duration `placeholder:"D" help:"Search for this long, such as 30s or 5m, instead of going through the sizes once."`
	ShrinkFor  time.Duration  `default:"5s" help:"The most time to spend on shrinking; 0 skips it."`
	Test       string         `placeholder:"NAME" help:"Start from this test, as judge names it."`
	Tests      string         `placeholder:"PATH" help:"Take that test from this folder or zip, not from the suite."`
	Playground playground     `embed:""`
	ID         string         `arg:"" help:"The problem: ${ids}."`
	Command    []string       `arg:"" help:"A source or, after --, your program and its arguments."`
}

func (c *stressCommand) Run() error {
	p, fault := solvers.Find(c.ID)
	if fault != nil {
		return fault
	}
	if err := c.check(); err != nil {
		return err
	}
	base, err := c.Playground.address()
	if err != nil {
		return err
	}
	suspects, limits, err := c.suspects(p)
	if err != nil {
		return err
	}
	program, err := programOf(c.Command)
	if err != nil {
		return err
	}
	t := trial.Trial{Problem: p, Limits: c.limits(limits, program), Jobs: c.Limits.jobs(), Seed: c.Seed, ShrinkFor: c.ShrinkFor}
	if c.For != nil {
		t.SearchFor = *c.For
	}

	ctx, stop := untilSignal()
	defer stop()
	lenient := !program.isSource && c.Limits.Time == nil
	report, err := program.putOnTrial(t, lenient, func(t trial.Trial) (*trial.Report, error) { return t.Stress(ctx, suspects...) })
	switch interrupted := ctx.Err() != nil && errors.Is(err, ctx.Err()); {
	case report.Found == nil && interrupted:
		note(text.New("stress.interrupted", "count", report.Searched))
		return exitInterrupted
	case report.Found == nil && err != nil:
		return err
	case err != nil && !interrupted:
		warn(text.New("stress.shrinkFailed", "cause", describeError(err)))
	}
	c.warnOfDefaults(report, limits)
	return c.conclude(stressReport{teller{p, program}, report, base})
}

func (c *stressCommand) check() error {
	switch {
	case c.Timeout != nil && *c.Timeout <= 0:
		return text.Fail("flag.notPositive", "flag", "--timeout")
	case c.For != nil && *c.For <= 0:
		return text.Fail("flag.notPositive", "flag", "--for")
	case c.ShrinkFor < 0:
		return text.Fail("flag.negative", "flag", "--shrink-for")
	case c.Tests != "" && c.Test == "":
		return text.Fail("tests.noName")
	case c.Out != "":
		// Better now than after a long search.
		if _, err := os.Stat(filepath.Dir(c.Out)); err != nil {
			return writeFault(c.Out, err)
		}
		if c.outIsProgram() {
			return text.Fail("stress.outIsProgram", "name", c.Out)
		}
	}
	return c.Limits.check()
}

// outIsProgram lets a file be replaced that only holds an earlier input, as in
// --out rps.in -- sh -c './a.out < rps.in'.
func (c *stressCommand) outIsProgram() bool {
	isOut := func(path string) bool { return files.Same(path, c.Out) }
	if !isOut(c.Out) || !(runner.HasSourceName(c.Out) || mirror.IsCode(c.Out) || slices.ContainsFunc(mirror.Named(c.Command), isOut)) {
		return false
	}
	content, err := files.Read(c.Out)
	_, fault := solvers.Read(content, nil)
	return err != nil || (len(content) > 0 && fault != nil)
}

// suspects returns the test to start from, if any, and the limits that come with it.
func (c *stressCommand) suspects(p *problem.Problem) ([]trial.Test, trial.Limits, error) {
	if c.Test == "" {
		return nil, trial.DefaultLimits(), nil
	}
	suite, err := loadTests(p, c.Tests) // judge has shown its warnings
	limits := limitsOf(suite)
	if err != nil {
		return nil, limits, err
	}
	at := slices.IndexFunc(suite.Tests, func(test trial.Test) bool { return test.Name == c.Test })
	if at < 0 {
		return nil, limits, text.Fail("tests.unknown", "found", c.Test)
	}
	return suite.Tests[at : at+1], limits, nil
}

// limits holds a command to no default that is stricter than its shell's, so a
// script that sets no limits fails only on wrong answers, crashes and hangs.
func (c *stressCommand) limits(defaults trial.Limits, p program) trial.Limits {
	limits := c.Limits.over(defaults)
	if c.Timeout != nil {
		limits.Wall = *c.Timeout
		if c.Limits.Time == nil {
			limits.CPU = 0
		}
	}
	if !p.isSource && c.Limits.Memory == nil {
		limits.Memory = 0
		if usual, _ := process.StackRange(); c.Limits.Stack == nil && usual > limits.Stack {
			limits.Stack = 0
		}
	}
	c.Limits.fitStack(&limits, p)
	return limits
}

// warnOfDefaults tells of the default limits that were passed but not enforced.
func (c *stressCommand) warnOfDefaults(report *trial.Report, defaults trial.Limits) {
	if r := report.Slowest; r != nil && c.Limits.Time == nil && r.Run.CPU > defaults.CPU {
		warn(text.New("stress.overTime", "time", milliseconds(r.Run.CPU), "limit", defaults.CPU.String()))
	}
	if r := report.Largest; r != nil && c.Limits.Memory == nil && r.Run.Memory > defaults.Memory {
		warn(text.New("stress.overMemory", "memory", mebibytes(r.Run.Memory), "limit", defaults.Memory>>20))
	}
}

func (c *stressCommand) conclude(r stressReport) error {
	r.remark(r.Report)
	if r.Found == nil {
		return emit(r.onPass())
	}
	if r.Found.Run.Ending == trial.Compile {
		showCompilerErrors(r.Found)
		return cmp.Or(emit([]byte(r.explain(r.Found))), error(exitWrong))
	}
	// A failure is worth keeping even if the report cannot be written.
	var saveErr error
	last := ""
	if c.Out == "" {
		last = r.onUnsaved()
	} else if err := files.Replace(c.Out, r.Smallest.Input); err != nil {
		saveErr = writeFault(c.Out, err)
	} else {
		last = say("report.saved", "name", c.Out) + "\n"
	}
	return cmp.Or(emit([]byte(r.onFailure()+last)), saveErr, error(exitWrong))
}
