package main

import (
	"runtime/debug"

	"ringside/solvers/cmd/ringside/internal/files"
)

type solveCommand struct {
	Problem string `placeholder:"ID" help:"Read the input as this problem: ${ids}."`
	Out     string `short:"o" placeholder:"FILE" help:"Write the answer to this file, which an error leaves as it was."`
	Input   string `arg:"" optional:"" default:"-" help:"The input file; standard input by default."`
}

func (c *solveCommand) Run() error {
	// A solve makes a few large arrays and needs them to the end, so a
	// collection would cost time and free nothing.
	debug.SetGCPercent(-1)

	as, err := forcedProblem(c.Problem)
	if err != nil {
		return err
	}
	toFile := c.Out != "" && c.Out != "-"
	if toFile {
		if err := checkOverwrite(c.Out, c.Input); err != nil {
			return err
		}
	}
	in, err := readInput(c.Input, as)
	if err != nil {
		return err
	}
	answer := in.Case.Solve()
	if !toFile {
		return emit(answer)
	}
	if err := files.Replace(c.Out, answer); err != nil {
		return writeFault(c.Out, err)
	}
	return nil
}
