package main

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"ringside/solvers/class"
	"ringside/solvers/class/collect"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// judgeClass prints each row as soon as it is known. After an interruption, the CSV has the rows so far.
func (c *judgeCommand) judgeClass(ctx context.Context, t trial.Trial, suite trial.Suite, found collect.Class) error {
	note(found.Notes...)
	rows := found.Rows
	table := newClassTable(rows, suite)
	if err := c.emitTable(limitsLine(t.Limits) + "\n" + table.heading()); err != nil {
		return err
	}
	var worst exitStatus
	for i := range rows {
		row := &rows[i]
		report, err := c.grade(ctx, t, suite, row)
		switch {
		case ctx.Err() != nil:
			note(text.New("judge.interrupted", "name", row.Path))
			if err := c.saveCSV(t.Problem, rows[:i]); err != nil {
				printError(err)
			}
			return exitInterrupted
		case err != nil: // a fault of the machine; the rest of the class can still be graded
			printError(text.Fail("file.fault", "name", row.Path, "fault", describeError(err)))
			row.Result, worst = class.Unjudged(text.New("judge.noVerdict", "cause", describeError(err))), exitBadInput
		case row.Verdict != trial.Accepted:
			worst = max(worst, exitWrong)
		}
		line := table.line(*row)
		if c.JSON {
			line = rowJSON(t.Problem, *row, report)
		}
		if err := emit([]byte(line)); err != nil {
			return err
		}
	}
	if err := c.saveCSV(t.Problem, rows); err != nil {
		return err
	}
	if err := c.emitTable(groupLines(rows)); err != nil {
		return err
	}
	return worst.orNil()
}

func (c *judgeCommand) emitTable(lines string) error {
	if c.JSON {
		return nil
	}
	return emit([]byte(lines))
}

// grade fills in a row's result. There is no report for a row that had one already, or after an error.
func (c *judgeCommand) grade(ctx context.Context, t trial.Trial, suite trial.Suite, row *class.Row) (*trial.Report, error) {
	if row.Verdict != "" {
		return nil, nil
	}
	p := programOfRow(*row)
	p.showNotices()
	c.Limits.fitStack(&t.Limits, p)
	report, err := p.runTrial(ctx, t, func(t trial.Trial) (*trial.Report, error) { return class.Grade(ctx, t, suite) })
	if err != nil {
		return nil, err
	}
	row.Result = class.ResultOf(t.Problem, p.Code, report)
	return report, nil
}

func programOfRow(row class.Row) program { return program{[]string{row.Path}, row.Program} }

func (c *judgeCommand) saveCSV(p *problem.Problem, rows []class.Row) error {
	if c.CSV == "" {
		return nil
	}
	base, err := c.Playground.address()
	if err != nil {
		return err
	}
	content := class.CSV(p.ID, rows, catalogue(), func(s link.State) string { return link.Inline(base, link.Native.Pack(s)) })
	if err := files.Replace(c.CSV, content); err != nil {
		return writeFault(c.CSV, err)
	}
	return nil
}

// A classTable has the widths of the columns that depend on the class.
type classTable struct {
	student, program, subtasks int // student is 0 if the paths say it all
}

func newClassTable(rows []class.Row, suite trial.Suite) classTable {
	var most []string
	for _, subtask := range suite.Subtasks {
		most = append(most, points(subtask.Points))
	}
	t := classTable{len("student"), len("program"), max(len("subtasks"), len(strings.Join(most, "+")))}
	for _, row := range rows {
		t.student, t.program = max(t.student, uniseg.StringWidth(show.Escape(row.Student))), max(t.program, uniseg.StringWidth(show.Escape(row.Path)))
	}
	if !slices.ContainsFunc(rows, func(r class.Row) bool { return !strings.HasPrefix(path.Base(r.Path), r.Student+".") }) {
		t.student = 0
	}
	return t
}

func (t classTable) format(student, program, verdict, score, subtasks, passed, cpu, memory, remark string) string {
	pad := func(name string, width int) string {
		name = show.Escape(name)
		return name + strings.Repeat(" ", width+2-uniseg.StringWidth(name))
	}
	names := pad(program, t.program)
	if t.student > 0 {
		names = pad(student, t.student) + names
	}
	line := fmt.Sprintf("%s%-8s  %5s  %-*s  %7s  %8s  %10s  %s", names, verdict, score, t.subtasks, subtasks, passed, cpu, memory, remark)
	return strings.TrimRight(line, " ") + "\n"
}

func (t classTable) heading() string {
	return t.format("student", "program", "verdict", "score", "subtasks", "passed", "CPU time", "memory", "remark")
}

func (t classTable) line(row class.Row) string {
	var earned []string
	for _, subtask := range row.Subtasks {
		earned = append(earned, points(subtask.Earned))
	}
	var score, passed, cpu, memory, remark string
	if row.Tests > 0 {
		score, passed = points(row.Score), fmt.Sprintf("%d/%d", row.Passed, row.Tests)
	}
	if row.Ran {
		cpu, memory = milliseconds(row.CPU), mebibytes(row.Memory)
	}
	if row.Remark.Key != "" {
		remark = sentence(row.Explain())
	}
	return t.format(row.Student, row.Path, string(row.Verdict), score, strings.Join(earned, "+"), passed, cpu, memory, remark)
}

func groupLines(rows []class.Row) (lines string) {
	for i, group := range class.Groups(rows) {
		if i == 0 {
			lines = "\n" + say("judge.groups") + "\n"
		}
		lines += fmt.Sprintf("%d. %s\n   %s\n", i+1, sentence(group.Title), show.Escape(strings.Join(group.Students, ", ")))
	}
	return lines
}
