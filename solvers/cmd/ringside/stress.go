package main

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/mirror"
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
	firstTests, limits, err := c.firstTests(p)
	if err != nil {
		return err
	}
	program, err := programOf(p, c.Command)
	if err != nil {
		return err
	}
	t := trial.Trial{Problem: p, Limits: c.limits(limits, program), Jobs: c.Limits.jobs(), Seed: c.Seed, ShrinkFor: c.ShrinkFor}
	if c.For != nil {
		t.SearchFor = *c.For
	}

	ctx, stop := untilSignal()
	defer stop()
	report, err := program.runTrial(ctx, t, func(t trial.Trial) (*trial.Report, error) { return t.Stress(ctx, firstTests...) })
	switch interrupted := ctx.Err() != nil && errors.Is(err, ctx.Err()); {
	case report.Found == nil && interrupted:
		note(text.New("stress.interrupted", "count", report.Searched))
		return exitInterrupted
	case report.Found == nil && err != nil:
		return err
	case err != nil && !interrupted:
		warn(text.New("stress.shrinkFailed", "cause", describeError(err)))
	}
	c.warnOfCPUTime(report, limits)
	return c.printReport(stressReport{reportPrinter{p, program}, report, base})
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
		if err := checkDestination(c.Out, c.reads()...); err != nil {
			return err
		}
	}
	return c.Limits.check()
}

// reads lists the files and folders that the search reads. The program gets its own
// ID.in and ID.out, so --out rps.in -- sh -c './a.out < rps.in' does not read the user's.
func (c *stressCommand) reads() []string {
	isReplaced := func(path string) bool {
		name := filepath.Base(path)
		isByFullPath := strings.Contains(strings.Join(c.Command, " "), path)
		return (name == c.ID+".in" || name == c.ID+".out") && files.Same(path, name) && !isByFullPath
	}
	return append(slices.DeleteFunc(mirror.Named(c.Command), isReplaced), c.Tests)
}

// firstTests returns the test to start from, if any, and the limits that come with it.
func (c *stressCommand) firstTests(p *problem.Problem) ([]trial.Test, trial.Limits, error) {
	if c.Test == "" {
		return nil, trial.DefaultLimits(), nil
	}
	suite, err := loadTests(p, c.Tests) // judge has shown its warnings
	limits := suite.Limits()
	if err != nil {
		return nil, limits, err
	}
	at := slices.IndexFunc(suite.Tests, func(test trial.Test) bool { return test.Name == c.Test })
	if at < 0 {
		return nil, limits, text.Fail("tests.unknown", "found", c.Test)
	}
	return suite.Tests[at : at+1], limits, nil
}

func (c *stressCommand) limits(defaults trial.Limits, p program) trial.Limits {
	limits := c.Limits.applyTo(defaults)
	if c.Timeout != nil {
		limits.Wall = *c.Timeout
		if c.Limits.Time == nil {
			limits.CPU = 0
		}
	}
	c.Limits.fitStack(&limits, p)
	return limits
}

// warnOfCPUTime names a test over the limit on CPU time that --timeout has replaced.
func (c *stressCommand) warnOfCPUTime(report *trial.Report, defaults trial.Limits) {
	if r := report.Slowest; r != nil && c.Limits.Time == nil && r.Run.CPU > defaults.CPU {
		warn(text.New("stress.overTime", "time", milliseconds(r.Run.CPU), "limit", defaults.CPU.String()))
	}
}

func (c *stressCommand) printReport(r stressReport) error {
	r.printRemarks(r.Report)
	if r.Found == nil {
		return emit(r.passText())
	}
	if r.Found.Run.Ending == trial.Compile {
		showCompilerErrors(r.Found)
		return cmp.Or(emit([]byte(r.explain(r.Found))), error(exitWrong))
	}
	// A failure is worth keeping even if the report cannot be written.
	var saveErr error
	last := ""
	if c.Out == "" {
		last = r.unsavedText()
	} else if err := files.Replace(c.Out, r.Smallest.Input); err != nil {
		saveErr = writeFault(c.Out, err)
	} else {
		last = say("report.saved", "name", c.Out) + "\n"
	}
	return cmp.Or(emit([]byte(r.failureText()+last)), saveErr, error(exitWrong))
}
