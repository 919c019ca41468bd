// Ringside is the playground's companion in the terminal. docs/terminal.md is
// its manual.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"ringside/solvers/cmd/ringside/internal/stress"
)

// version is set by the linker.
var version = "dev"

// An exitStatus ends a command that has already said why.
type exitStatus int

const (
	exitWrong       exitStatus = 1
	exitBadInput    exitStatus = 2
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Solve  solveCommand  `cmd:"" help:"Print the right answer to an input."`
	Check  checkCommand  `cmd:"" help:"Find the first wrong step in an output."`
	Gen    genCommand    `cmd:"" help:"Generate a test, or a whole pack of them."`
	Stress stressCommand `cmd:"" help:"Search for a small input on which a program fails."`
	Link   linkCommand   `cmd:"" help:"Print a link that opens an input in the playground."`
}

func main() {
	err := run(os.Args[1:])
	if err == nil {
		return
	}
	status, explained := errors.AsType[exitStatus](err)
	if !explained {
		complain(err)
		status = exitBadInput
	}
	os.Exit(int(status))
}

func run(args []string) error {
	parser := kong.Must(&commands{Gen: newGenCommand()},
		kong.Name("ringside"),
		kong.Description("Solve, check, generate and stress-test inputs of the playground's problems."),
		kong.Vars{"version": "ringside " + version, "ids": problemIDs(), "base": defaultBase},
		kong.Vars{"timeout": stress.DefaultTimeout.String(), "shrinkBudget": stress.DefaultShrinkBudget.String()},
		kong.NamedMapper("decimal", decimal),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.PostBuild(func(k *kong.Kong) error { k.Model.Detail = overview; return nil }),
	)
	parsed, err := parser.Parse(args)
	if err != nil {
		return usageError(err)
	}
	return parsed.Run()
}

func usageError(err error) error {
	command := "ringside"
	if parse, ok := errors.AsType[*kong.ParseError](err); ok && parse.Context != nil && parse.Context.Selected() != nil {
		command = parse.Context.Selected().FullPath()
	}
	complain(err)
	fmt.Fprintf(os.Stderr, "Run “%s --help” for the usage.\n", command)
	return exitBadInput
}
