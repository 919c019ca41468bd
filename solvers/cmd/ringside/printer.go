package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"ringside/solvers/class"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/solvers/trial"
)

// A reportPrinter turns the results of one program into text, for both judge and stress.
type reportPrinter struct {
	problem *problem.Problem
	program program
}

// explain gives the verdict and its details, with the line of the source under the one that names it.
func (p reportPrinter) explain(r *trial.Result) string {
	var out strings.Builder
	out.WriteString(sentence(r.Summary) + "\n")
	for i, detail := range r.Details {
		out.WriteString("  " + sentence(detail) + "\n")
		if i == 0 && r.Line > 0 {
			out.WriteString(p.quoteLine(r))
		}
	}
	return out.String()
}

func (p reportPrinter) quoteLine(r *trial.Result) string {
	name, code := r.File, []byte(p.program.Code)
	if !p.program.isSource() && files.IsRegular(name) {
		code, _ = files.Read(name)
		if files.Same(name, filepath.Base(name)) {
			name = filepath.Base(name)
		}
	}
	quote := fmt.Sprintf("    %s:%d", show.Escape(name), r.Line)
	if lines := bytes.SplitN(code, []byte("\n"), min(r.Line, len(code))+1); r.Line <= len(lines) {
		quote += " | " + show.Code(lines[r.Line-1])
	}
	return quote + "\n"
}

func (p reportPrinter) section(key, body string) string {
	if body == "" {
		body = "  " + say("report.nothing") + "\n"
	} else if strings.TrimSpace(body) == "" {
		body = "  " + say("report.blank") + "\n"
	}
	return say(key, "problem", p.problem.ID) + "\n" + body
}

// shortOutput returns the section on a wrong output, after an empty line, or "" if the output is empty or too long to show whole.
func (p reportPrinter) shortOutput(r *trial.Result) string {
	if r.Verdict != trial.Wrong || len(r.Output) == 0 || !show.Fits(r.Output) {
		return ""
	}
	return "\n" + p.section(outputKey(r), show.Head(r.Output))
}

func outputKey(r *trial.Result) string {
	if r.FromFile {
		return "report.outputFile"
	}
	return "report.output"
}

// errors returns the section on standard error, after an empty line, or "" if there is none.
func (p reportPrinter) errors(r *trial.Result) string {
	if len(r.Run.Errors) == 0 {
		return ""
	}
	place := filepath.Base(r.File) + ":" + strconv.Itoa(r.Line)
	return "\n" + p.section("report.errors", show.Ends(show.WithoutSanitizerDump(r.Run.Errors, place)))
}

// printRemarks prints, on standard error, what is wrong with a program in spite of the tests that it passed.
func (p reportPrinter) printRemarks(report *trial.Report) {
	if class.LacksFiles(p.problem, p.program.Code, report) {
		note(text.New("class.noFiles", "problem", p.problem.ID))
	}
	if w := report.Warning; w != nil {
		fmt.Fprint(os.Stderr, "warning: ", p.explain(w), "  ", say("report.seenOn", "origin", p.origin(w)), "\n")
	}
}

// origin returns a test's name, or the command that generates its input.
func (p reportPrinter) origin(r *trial.Result) string {
	switch {
	case r.Recipe != nil:
		return genCommandLine(p.problem, r.Recipe)
	case p.sampleNumber(r) > 0:
		return say("report.sampleName", "number", p.sampleNumber(r))
	}
	return say("report.testName", "name", r.Name)
}

// sampleNumber returns which sample a result is for, or 0 if it is none. A result without its
// input is identified by its name, since the samples run first.
func (p reportPrinter) sampleNumber(r *trial.Result) int {
	if r.Input == nil {
		number, _ := strconv.Atoi(r.Name)
		return number
	}
	return 1 + slices.IndexFunc(p.problem.Samples, func(s problem.Sample) bool { return s.Input == string(r.Input) })
}

func showCompilerErrors(r *trial.Result) { fmt.Fprint(os.Stderr, show.CompilerErrors(r.Run.Errors)) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%d ms", d.Milliseconds()) }

func mebibytes(size int64) string {
	if size < process.MemoryFloor {
		return fmt.Sprintf("< %d MiB", process.MemoryFloor>>20)
	}
	return fmt.Sprintf("%.1f MiB", float64(size)/(1<<20))
}
