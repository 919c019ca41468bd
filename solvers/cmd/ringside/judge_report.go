package main

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"ringside/solvers/class"
	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/trial"
)

// fullReport is what is printed about one program: its tests, its subtasks, and its first failure.
func (c *judgeCommand) fullReport(printer reportPrinter, limits trial.Limits, report *trial.Report) string {
	headline := say("judge.headline", "name", printer.program.name(), "verdict", sentence(report.Verdict.Name()), "score", sentence(report.Summary)) + "\n"
	if report.Verdict == trial.Compile {
		showCompilerErrors(report.Found)
		return headline + strings.TrimPrefix(printer.explain(report.Found), sentence(report.Found.Summary)+"\n")
	}
	printer.printRemarks(report)
	parts := []string{headline + limitsLine(limits), c.testTable(printer, report), subtaskTable(report)}
	if failure := report.Found; failure != nil {
		parts = append(parts,
			say("judge.failure", "name", failure.Name)+" "+printer.explain(failure)+printer.shortOutput(failure)+printer.errors(failure),
			say("judge.toSmallest")+"\n  "+c.stressLine(printer.program, failure)+"\n")
	}
	return strings.Join(parts, "\n")
}

func limitsLine(limits trial.Limits) string {
	key, own := "judge.limits", trial.DefaultLimits()
	if limits.CPU == own.CPU && limits.Memory == own.Memory {
		key = "judge.ownLimits"
	}
	return say(key, "time", limits.CPU.String(), "memory", limits.Memory>>20) + "\n"
}

func (c *judgeCommand) testTable(printer reportPrinter, report *trial.Report) string {
	rows := []string{"test\tverdict\tCPU time\t    memory\tinput"}
	if c.Tests != "" {
		rows[0] = strings.TrimSuffix(rows[0], "input")
	}
	for _, test := range report.Tests {
		cpu, memory, input := milliseconds(test.Run.CPU), mebibytes(test.Run.Memory), ""
		if test.Verdict == trial.Skipped {
			cpu, memory = "", ""
		}
		if test.Recipe != nil {
			input = test.Recipe.Shape + " " + sizeFlags(printer.problem, test.Recipe.Sizes)
		} else if c.Tests == "" {
			input = printer.origin(&test)
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%8s\t%10s\t%s", show.Escape(test.Name), test.Verdict, cpu, memory, input))
	}
	return table(rows)
}

func subtaskTable(report *trial.Report) string {
	rows := []string{"subtask\tverdict\tpoints\ttests passed"}
	for i, subtask := range report.Subtasks {
		passed := 0
		for _, test := range subtask.Tests {
			if report.Tests[test].Verdict == trial.Accepted {
				passed++
			}
		}
		rows = append(rows, fmt.Sprintf("%d\t%s\t%s of %s\t%d of %d",
			i+1, subtask.Verdict, points(subtask.Earned), points(subtask.Points), passed, len(subtask.Tests)))
	}
	return table(rows) + sentence(report.Summary) + "\n"
}

func table(rows []string) string {
	var aligned, out strings.Builder
	writer := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	fmt.Fprintln(writer, strings.Join(rows, "\n"))
	_ = writer.Flush() // writing to memory cannot fail
	for line := range strings.Lines(aligned.String()) {
		out.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return out.String()
}

// stressLine is the command that shrinks a failing test under the same limits.
func (c *judgeCommand) stressLine(p program, failure *trial.Result) string {
	words := slices.Concat([]string{"ringside", "stress", c.ID}, c.Limits.words())
	if c.Tests != "" {
		words = append(words, "--tests", c.Tests)
	}
	words = append(words, "--test", failure.Name)
	if !p.isSource() || strings.HasPrefix(p.name(), "-") {
		words = append(words, "--")
	}
	return show.Command(append(words, p.words...))
}

func points(count float64) string { return class.FormatPoints(count, "en") }
