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

	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/process"
	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/problem"
	"ringside/solvers/trial"
)

// A teller words the results of one program, for both judge and stress.
type teller struct {
	problem *problem.Problem
	program program
}

// explain gives the verdict and its details, with the line of the source under the one that names it.
func (t teller) explain(r *trial.Result) string {
	var out strings.Builder
	out.WriteString(sentence(r.Summary) + "\n")
	for i, detail := range r.Details {
		out.WriteString("  " + sentence(detail) + "\n")
		if i == 0 && r.Line > 0 {
			out.WriteString(t.quoteLine(r))
		}
	}
	return out.String()
}

func (t teller) quoteLine(r *trial.Result) string {
	name, code := r.File, t.program.code
	if !t.program.isSource && files.Same(name, name) { // which holds only for a regular file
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

func (t teller) section(key, body string) string {
	if body == "" {
		body = "  " + say("report.nothing") + "\n"
	} else if strings.TrimSpace(body) == "" {
		body = "  " + say("report.blank") + "\n"
	}
	return say(key, "problem", t.problem.ID) + "\n" + body
}

// errors is a section that starts with an empty line, or nothing.
func (t teller) errors(r *trial.Result) string {
	if len(r.Run.Errors) == 0 {
		return ""
	}
	place := filepath.Base(r.File) + ":" + strconv.Itoa(r.Line)
	return "\n" + t.section("report.errors", show.Ends(show.WithoutSanitizerDump(r.Run.Errors, place)))
}

// remark tells on standard error what is amiss in the tests that passed.
func (t teller) remark(report *trial.Report) {
	if w := report.Warning; w != nil {
		fmt.Fprint(os.Stderr, "warning: ", t.explain(w), "  ", say("report.seenOn", "origin", t.origin(w)), "\n")
	}
}

// origin says how to get a test's input.
func (t teller) origin(r *trial.Result) string {
	switch {
	case r.Recipe != nil:
		return genCommandLine(t.problem, r.Recipe)
	case t.sampleNumber(r) > 0:
		return say("report.sampleName", "number", t.sampleNumber(r))
	}
	return say("report.testName", "name", r.Name)
}

// sampleNumber is 0 for another input. A result that was kept without its input
// is told by its name, since the samples run first.
func (t teller) sampleNumber(r *trial.Result) int {
	if r.Input == nil {
		number, _ := strconv.Atoi(r.Name)
		return number
	}
	return 1 + slices.IndexFunc(t.problem.Samples, func(s problem.Sample) bool { return s.Input == string(r.Input) })
}

func showCompilerErrors(r *trial.Result) { fmt.Fprint(os.Stderr, show.Whole(r.Run.Errors)) }

func milliseconds(d time.Duration) string { return fmt.Sprintf("%d ms", d.Milliseconds()) }

func mebibytes(size int64) string {
	if size < process.MemoryFloor {
		return fmt.Sprintf("< %d MiB", process.MemoryFloor>>20)
	}
	return fmt.Sprintf("%.1f MiB", float64(size)/(1<<20))
}
