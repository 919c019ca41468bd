package main

import (
	"slices"
	"strings"

	"ringside/solvers/checker"
)

type checkCommand struct {
	Input  string `arg:"" help:"The input file, or - for standard input."`
	Output string `arg:"" help:"Your program's output, or - for standard input."`
}

func (c *checkCommand) Run() error {
	in, output, err := readPair(c.Input, c.Output)
	if err != nil {
		return err
	}
	verdict := checker.Solve(in.Problem, in.Case).Check(output)
	if err := emit([]byte(describeVerdict(verdict))); err != nil {
		return err
	}
	if verdict.Outcome != checker.Accepted {
		return exitWrong
	}
	return nil
}

func describeVerdict(verdict checker.Comparison) string {
	var out strings.Builder
	out.WriteString(sentence(verdict.Summary) + "\n")
	for _, m := range slices.Concat(verdict.Reason, verdict.Details) {
		out.WriteString("  " + sentence(m) + "\n")
	}
	return out.String()
}
