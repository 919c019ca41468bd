package judge

import (
	"cmp"
	"slices"
	"strings"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/toolchain"
)

// progressSteps is the total that a stage's share is counted out of.
const progressSteps = 1000

// A writer words a trial's findings for the page.
type writer struct {
	job     protocol.Job
	program toolchain.Program
}

// blank is the report before the first run.
func (w writer) blank() protocol.Report {
	return protocol.Report{
		State: protocol.Running, Headline: text.New("lab.running"), CompilerText: w.program.CompilerText,
		Notes: slices.Clone(w.program.Warnings), Marks: slices.Clone(w.program.Marks),
	}
}

func (w writer) ofRun(result *trial.Result) protocol.Report {
	report := w.blank()
	report.Headline, report.Verdict = result.Summary, protocol.Verdict(result.Verdict)
	w.show(&report, result)
	if result.Verdict == trial.Unknown {
		report.Notes = append(report.Notes, w.terminalCommand())
	}
	return report
}

func (w writer) ofTest(found *trial.Report) protocol.Report {
	report := w.blank()
	report.Headline, report.Verdict = found.Doing, protocol.Verdict(found.Verdict)
	report.Progress = protocol.Progress{Done: int(found.Share * progressSteps), Total: progressSteps}
	if shown := cmp.Or(found.Smallest, found.Warning); shown != nil {
		w.show(&report, shown)
	}
	if found.Verdict == trial.Compile {
		report.Headline = found.Smallest.Summary
		return report
	}

	report.Score, report.Open = int(found.Score), int(found.Open)
	for _, test := range found.Tests {
		milliseconds, memory := figures(test.Run)
		report.Tests = append(report.Tests, protocol.Row{
			Name: test.Name, Verdict: protocol.Verdict(test.Verdict), Milliseconds: milliseconds, MemoryKiB: memory,
		})
	}
	for i, subtask := range found.Subtasks {
		report.Subtasks = append(report.Subtasks, protocol.Subtask{
			Points: int(subtask.Points), Earned: int(subtask.Earned), Verdict: protocol.Verdict(subtask.Verdict),
		})
		for _, test := range subtask.Tests {
			report.Tests[test].Subtask = i + 1
		}
	}
	if found.Verdict != "" {
		w.conclude(&report, found)
	}
	return report
}

func (w writer) conclude(report *protocol.Report, found *trial.Report) {
	report.Headline = found.Summary
	if found.Verdict == trial.Accepted {
		report.Headline = text.Message{Key: "lab.searched", Args: found.Summary.Args}.With(
			"summary", text.Phrase(found.Summary.Key), "count", found.Searched)
	}
	isUnknown := func(test trial.Result) bool { return test.Verdict == trial.Unknown }
	if found.Verdict == trial.Unknown || slices.ContainsFunc(found.Tests, isUnknown) {
		report.Notes = append(report.Notes, text.New("trial.unknown"), w.terminalCommand())
	}
}

// show makes a result the report's case, and marks its line.
func (w writer) show(report *protocol.Report, result *trial.Result) {
	if result.Line > 0 && len(result.Details) > 0 && (result.Verdict != trial.Compile || w.job.Language == source.Python) {
		report.Marks = append(report.Marks, protocol.Mark{
			Line: result.Line, Warning: !result.Verdict.Failed(), Message: result.Details[0],
		})
	}
	stderr := strings.ToValidUTF8(string(result.Run.Errors), "\uFFFD")
	if result.Verdict == trial.Compile {
		// There is no input to show.
		report.CompilerText, report.Notes = stderr, slices.Concat(result.Details, report.Notes)
		return
	}
	report.Case = &protocol.Case{
		Verdict: protocol.Verdict(result.Verdict), Input: result.Input, Output: result.Output, Stderr: stderr,
		View: result.View, Explanation: append([]text.Message{result.Summary}, result.Details...), Line: result.Line,
	}
	report.Case.Milliseconds, report.Case.MemoryKiB = figures(result.Run)
}

func (w writer) terminalCommand() text.Message {
	return text.New("lab.terminal", "command", "ringside judge "+w.job.Problem+" "+w.program.Name)
}

func figures(run trial.Run) (milliseconds, memoryKiB int) {
	return int(run.CPU.Milliseconds()), int(run.Memory >> 10)
}
