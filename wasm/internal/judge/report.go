package judge

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
)

// progressSteps is the total that a stage's share is counted out of.
const progressSteps = 1000

// runningReport is the report before the first run.
func (p *program) runningReport() protocol.Report {
	return protocol.Report{
		State: protocol.Running, Headline: text.New("judge.running"), CompilerText: p.compilerText,
		Notes: slices.Clone(p.notes), Marks: slices.Clone(p.marks),
		TimeLimit: int(p.slowdown.Allowed(p.trial.Limits.CPU).Milliseconds()),
	}
}

func (p *program) runReport(result *trial.Result) protocol.Report {
	report := p.runningReport()
	report.Headline, report.Verdict = result.Summary, result.Verdict
	p.addCase(&report, result)
	p.addAdvice(&report, result)
	return report
}

// casesReport has a verdict once all the cases have run: that of the first that did not pass.
func (p *program) casesReport(results []*trial.Result, total int) protocol.Report {
	report, passed := p.runningReport(), 0
	var notPassed *trial.Result
	for _, result := range results {
		report.Cases = append(report.Cases, *p.caseOf(result))
		if result.Verdict == trial.Accepted {
			passed++
		} else if notPassed == nil || result.Verdict.Failed() && !notPassed.Verdict.Failed() {
			notPassed = result
		}
	}
	if len(results) < total {
		report.Progress = protocol.Progress{Done: len(results), Total: total}
		return report
	}
	report.Headline, report.Verdict = text.New("judge.cases", "passed", passed, "total", total), trial.Accepted
	if notPassed != nil {
		report.Verdict = notPassed.Verdict
		p.addMark(&report, notPassed)
		p.addAdvice(&report, notPassed)
	}
	return report
}

func (p *program) testReport(found *trial.Report) protocol.Report {
	report := p.runningReport()
	report.Headline, report.Verdict = found.Doing, found.Verdict
	report.Progress = protocol.Progress{Done: int(found.Share * progressSteps), Total: progressSteps}
	if shown := cmp.Or(found.Smallest, found.Warning); shown != nil {
		p.addCase(&report, shown)
	}
	if found.Verdict == trial.Compile {
		report.Headline = found.Smallest.Summary
		return report
	}
	addTable(&report, found)
	if found.Verdict == "" {
		return report
	}

	report.Headline = found.Summary
	if found.Verdict == trial.Accepted {
		report.Headline = found.Summary.Within("judge.searched", "summary").With("count", found.Searched)
	}
	if open := found.Undecided; open != nil {
		report.Notes = slices.Concat([]text.Message{open.Summary}, open.Details, report.Notes)
		p.addMark(&report, open)
		p.addAdvice(&report, open)
	} else if found.Verdict == trial.Accepted {
		p.addAdvice(&report, found.Slowest)
	}
	return report
}

func addTable(report *protocol.Report, found *trial.Report) {
	report.Score, report.Open = found.Score, found.Open
	for _, test := range found.Tests {
		milliseconds, memory := figures(test.Run)
		report.Tests = append(report.Tests, protocol.Row{Name: test.Name, Verdict: test.Verdict, Milliseconds: milliseconds, MemoryKiB: memory})
	}
	for i, subtask := range found.Subtasks {
		report.Subtasks = append(report.Subtasks, protocol.Subtask{Points: subtask.Points, Earned: subtask.Earned, Verdict: subtask.Verdict})
		for _, test := range subtask.Tests {
			report.Tests[test].Subtask = cmp.Or(report.Tests[test].Subtask, i+1)
		}
	}
}

// addCase makes a result the report's case, and marks its line.
func (p *program) addCase(report *protocol.Report, result *trial.Result) {
	if result.Verdict != trial.Compile {
		report.Case = p.caseOf(result)
		p.lastCase = *report.Case
		p.addMark(report, result)
		return
	}
	// There is no input to show. Python has no compiler whose marks could stand.
	report.CompilerText, report.Notes = validText(result.Run.Errors), slices.Concat(result.Details, report.Notes)
	if p.trial.Language == source.Python {
		p.addMark(report, result)
	}
}

func (p *program) addMark(report *protocol.Report, result *trial.Result) {
	if result.Line > 0 && len(result.Details) > 0 {
		report.Marks = append(report.Marks, protocol.Mark{Line: result.Line, Warning: !result.Verdict.Failed(), Message: result.Details[0]})
	}
}

// addAdvice says where to get a verdict, or what the problem's own judge wants of a program that passes.
func (p *program) addAdvice(report *protocol.Report, result *trial.Result) {
	id := p.trial.Problem.ID
	if result.Verdict == trial.Unknown {
		report.Notes = append(report.Notes, text.New("judge.terminal", "command", "ringside judge "+id+" "+p.trial.Source))
	} else if result.Verdict == trial.Accepted && p.trial.Problem.UsesFiles && !result.FromFile {
		report.Notes = append(report.Notes, text.New("judge.usesFiles", "problem", id))
	}
}

func (p *program) caseOf(result *trial.Result) *protocol.Case {
	c := &protocol.Case{
		Verdict: result.Verdict, Input: result.Input, Output: result.Output, Expected: result.Answer,
		Stdout: result.Prints, Stderr: validText(result.Run.Errors),
		View: result.View, Explanation: append([]text.Message{result.Summary}, result.Details...), Line: result.Line,
	}
	c.Milliseconds, c.MemoryKiB = figures(result.Run)
	if result.FromFile {
		c.OutputFile = p.trial.Problem.ID + ".out"
	}
	if d := result.Difference; d != nil && !p.mayAnswerInFile(result) {
		c.Difference = &protocol.Difference{Output: d.Output, Expected: d.Answer}
	}
	return c
}

// mayAnswerInFile reports whether a run was stopped before it wrote to an output file that its
// source names. What it printed may then be only for debugging.
func (p *program) mayAnswerInFile(result *trial.Result) bool {
	return result.Run.Ending != "" && !result.FromFile && bytes.Contains(p.trial.Code, []byte(p.trial.Problem.ID+".out"))
}

func validText(data []byte) string { return strings.ToValidUTF8(string(data), "\uFFFD") }

func figures(run trial.Run) (milliseconds, memoryKiB int) {
	return int(run.CPU.Milliseconds()), int(run.Memory >> 10)
}
