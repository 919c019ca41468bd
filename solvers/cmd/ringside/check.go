package main

import (
	"slices"
	"strings"

	"ringside/solvers/judge"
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
	verdict := judge.Solve(in.Problem, in.Case).Check(output)
	if err := emit([]byte(describeVerdict(verdict))); err != nil {
		return err
	}
	if verdict.Outcome == judge.Wrong {
		return exitWrong
	}
	return nil
}

func describeVerdict(verdict judge.Verdict) string {
	var out strings.Builder
	out.WriteString(sentence(verdict.Summary) + "\n")
	for _, m := range slices.Concat(verdict.Reason, verdict.Details) {
		out.WriteString("  " + sentence(m) + "\n")
	}
	return out.String()
}
