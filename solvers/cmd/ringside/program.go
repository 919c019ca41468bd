package main

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"ringside/solvers/cmd/ringside/internal/runner"
	"ringside/solvers/problem"
	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// A program is a source or a command.
type program struct {
	words         []string // as the user gave them
	source.Source          // empty for a command
}

// readSource reads and tidies a source, and says what was changed.
func readSource(p *problem.Problem, path string) (program, error) {
	raw, err := readFile(path)
	if err != nil {
		return program{}, err
	}
	s, fault := source.Read(p.ID, path, raw, "")
	if fault != nil {
		return program{}, faultIn(path, fault)
	}
	read := program{[]string{path}, s}
	read.showNotices()
	return read, nil
}

func (p program) showNotices() {
	for _, notice := range p.Notices {
		note(text.New("file.fault", "name", p.name(), "fault", sentence(notice)))
	}
}

// programOf reads the source that the words name, or else takes them for a command.
func programOf(p *problem.Problem, words []string) (program, error) {
	if runner.IsSource(words) {
		return readSource(p, words[0])
	}
	return program{words: words}, nil
}

func (p program) name() string { return strings.Join(p.words, " ") }

func (p program) isSource() bool { return p.Language != "" }

func (p program) isCompiled() bool { return len(p.Language.Standards()) > 0 }

// runTrial completes a trial with the program's runner and a progress bar, and
// hands it to run.
func (p program) runTrial(ctx context.Context, t trial.Trial, run func(trial.Trial) (*trial.Report, error)) (*trial.Report, error) {
	options := runner.Options{Problem: t.Problem.ID, Jobs: t.Jobs, Stack: t.Limits.Stack}
	var r *runner.Runner
	var err error
	if p.isSource() {
		t.Source, t.Code, t.Language = p.words[0], []byte(p.Code), p.Language
		r, err = runner.OfSource(t.Source, p.Source, options)
	} else {
		r, err = runner.OfCommand(p.words, options)
	}
	if err != nil {
		return &trial.Report{}, err
	}

	bar := newProgress()
	t.Runner, t.Warnings, t.Progress = r, r.Warnings(ctx), bar.draw
	report, err := run(t)
	bar.clear()
	if report.Verdict != trial.Compile && r.CheckedBuildFailed() {
		note(text.New("run.unchecked", "name", p.name()))
	}
	if err := r.Close(); err != nil {
		warn(text.New("run.leftOver", "cause", err.Error()))
	}
	return report, err
}

// untilSignal returns a context that ends on any signal that would end this process. Programs run
// in their own process groups, which the terminal's signals do not reach, so this process must end
// them first.
func untilSignal() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}
