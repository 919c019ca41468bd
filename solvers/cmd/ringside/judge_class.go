package main

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/trial"
)

// classRows is the format for several programs: a row each, printed as soon as it is known.
func classRows(programs []program, limits trial.Limits) judgeFormat {
	nameWidth := len("program")
	for _, p := range programs {
		nameWidth = max(nameWidth, uniseg.StringWidth(show.Escape(p.name())))
	}
	isFirst := true
	return func(t reportPrinter, report *trial.Report) string {
		var earned, most []string
		for _, subtask := range report.Subtasks {
			earned, most = append(earned, points(subtask.Earned)), append(most, points(subtask.Points))
		}
		row := func(name, verdict, score, subtasks, cpu, memory, remark string) string {
			name += strings.Repeat(" ", nameWidth-uniseg.StringWidth(name))
			subtaskWidth := max(len("subtasks"), len(strings.Join(most, "+")))
			line := fmt.Sprintf("%s  %-8s  %5s  %-*s  %8s  %10s  %s", name, verdict, score, subtaskWidth, subtasks, cpu, memory, remark)
			return strings.TrimRight(line, " ") + "\n"
		}

		heading := ""
		if isFirst {
			heading = limitsLine(limits) + "\n" + row("program", "verdict", "score", "subtasks", "CPU time", "memory", "remark")
			isFirst = false
		}
		cpu, memory := peaks(report)
		return heading + row(show.Escape(t.program.name()), string(report.Verdict), points(report.Score), strings.Join(earned, "+"), cpu, memory, t.classRemark(report))
	}
}

func peaks(report *trial.Report) (cpu, memory string) {
	if report.Verdict == trial.Compile {
		return "", ""
	}
	var peak trial.Run
	for _, test := range report.Tests {
		peak.CPU, peak.Memory = max(peak.CPU, test.Run.CPU), max(peak.Memory, test.Run.Memory)
	}
	return milliseconds(peak.CPU), mebibytes(peak.Memory)
}

// classRemark picks the most useful sentence for a row.
func (p reportPrinter) classRemark(report *trial.Report) string {
	switch r := report.Found; {
	case r == nil && report.Warning != nil:
		return say("judge.lucky") + " " + sentence(report.Warning.Details[0])
	case r == nil && p.lacksFiles(report):
		return say("report.noFiles", "problem", p.problem.ID)
	case r == nil:
		return ""
	case r.Verdict == trial.Compile && len(r.Details) > 0:
		return sentence(r.Details[0])
	case r.Verdict == trial.Compile:
		return sentence(r.Summary)
	case r.Line > 0:
		return say("judge.failure", "name", r.Name) + " " + sentence(r.Details[0])
	default:
		return say("judge.failure", "name", r.Name) + " " + sentence(r.Summary)
	}
}
