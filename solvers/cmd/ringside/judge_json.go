package main

import (
	"encoding/json"
	"slices"

	"ringside/solvers/class"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// Scripts rely on these names.
type (
	programJSON struct {
		Program  string        `json:"program"`
		Verdict  trial.Verdict `json:"verdict"`
		Score    float64       `json:"score"`
		Subtasks []subtaskJSON `json:"subtasks"`
		Tests    []testJSON    `json:"tests"`
		Failure  *causeJSON    `json:"failure,omitempty"`
		Warning  *causeJSON    `json:"warning,omitempty"`
		Student  string        `json:"student,omitempty"`
	}
	subtaskJSON struct {
		Points float64 `json:"points"`
		Earned float64 `json:"earned"`
	}
	testJSON struct {
		Name    string        `json:"name"`
		Verdict trial.Verdict `json:"verdict"`
		CPU     int64         `json:"cpu_ms"`
		Memory  int64         `json:"memory_kib"`
	}
	causeJSON struct {
		Test     string   `json:"test,omitempty"`
		Line     int      `json:"line,omitempty"`
		Messages []string `json:"messages"`
	}
)

// rowJSON is the line for a row of a class. One with no report has its remark as the failure.
func rowJSON(p *problem.Problem, row class.Row, report *trial.Report) string {
	if report != nil {
		return jsonLine(reportPrinter{p, programOfRow(row)}, row.Student, report)
	}
	out := programJSON{Program: row.Path, Student: row.Student, Verdict: row.Verdict, Score: row.Score, Subtasks: []subtaskJSON{}, Tests: []testJSON{}}
	if row.Verdict != trial.Accepted {
		out.Failure = &causeJSON{Messages: []string{sentence(row.Remark)}}
	}
	return out.line()
}

func jsonLine(printer reportPrinter, student string, report *trial.Report) string {
	if report.Verdict == trial.Compile {
		showCompilerErrors(report.Found)
	}
	printer.printRemarks(report)
	out := programJSON{
		Program: printer.program.name(), Student: student, Verdict: report.Verdict, Score: report.Score,
		Failure: causeOf(report.Found), Warning: causeOf(report.Warning),
	}
	for _, subtask := range report.Subtasks {
		out.Subtasks = append(out.Subtasks, subtaskJSON{subtask.Points, subtask.Earned})
	}
	for _, test := range report.Tests {
		out.Tests = append(out.Tests, testJSON{test.Name, test.Verdict, test.Run.CPU.Milliseconds(), test.Run.Memory >> 10})
	}
	return out.line()
}

func (out programJSON) line() string {
	line, _ := json.Marshal(out) // all its numbers are finite
	return string(line) + "\n"
}

func causeOf(r *trial.Result) *causeJSON {
	if r == nil {
		return nil
	}
	cause := &causeJSON{Line: r.Line}
	if r.Verdict != trial.Compile {
		cause.Test = r.Name
	}
	for _, m := range slices.Concat([]text.Message{r.Summary}, r.Details) {
		cause.Messages = append(cause.Messages, sentence(m))
	}
	return cause
}
