// Ringside is the playground's companion in the terminal.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/problem"
)

// version is set by the linker.
var version = "dev"

type solveCommand struct {
	Problem string `placeholder:"ID" help:"Read the input as this problem."`
	Out     string `short:"o" placeholder:"FILE" help:"Write the answer to this file."`
	Input   string `arg:"" optional:"" help:"The input file; standard input by default."`
}

func (c *solveCommand) Run() (err error) {
	var as *problem.Problem
	if c.Problem != "" {
		p, fault := solvers.Find(c.Problem)
		if as = p; fault != nil {
			return fmt.Errorf("%s", solvers.Catalogue("en").Say(fault.Message()))
		}
	}
	var raw []byte
	if c.Input == "" {
		raw, err = files.ReadAll(os.Stdin)
	} else {
		raw, err = files.Read(c.Input)
	}
	if err != nil {
		return err
	}
	in, fault := solvers.Read(raw, as)
	if fault != nil {
		return fmt.Errorf("%s", solvers.Catalogue("en").Say(fault.Message()))
	}
	if c.Out != "" {
		return files.Replace(c.Out, in.Case.Solve())
	}
	_, err = os.Stdout.Write(in.Case.Solve())
	return err
}

func main() {
	var commands struct {
		Version kong.VersionFlag `help:"Print the version."`
		Solve   solveCommand     `cmd:"" help:"Print the right answer to an input."`
	}
	if err := kong.Parse(&commands, kong.Vars{"version": "ringside " + version}).Run(); err != nil {
		fmt.Fprintln(os.Stderr, "ringside:", err)
		os.Exit(2)
	}
}
