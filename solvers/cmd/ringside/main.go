// Ringside is the playground's companion in the terminal. docs/terminal.md is
// its manual.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"ringside/solvers/cmd/ringside/internal/supervisor"
)

// version is set by the linker.
var version = "dev"

// An exitStatus is the error of a command that has already printed its own message.
type exitStatus int

const (
	exitWrong       exitStatus = 1
	exitBadInput    exitStatus = 2
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

func (s exitStatus) orNil() error {
	if s == 0 {
		return nil
	}
	return s
}

type subcommand struct {
	name, summary string
	grammar       func() any
}

var commands = []subcommand{
	{"judge", "Score programs on a suite, and say why they fail.", func() any { return &judgeCommand{} }},
	{"stress", "Search for a small input on which a program fails.", func() any { return &stressCommand{} }},
	{"solve", "Print the right answer to an input.", func() any { return &solveCommand{} }},
	{"check", "Find the first wrong step in an output.", func() any { return &checkCommand{} }},
	{"gen", "Generate a test, a pack of them, or the suite.", func() any { return newGenCommand() }},
	{"validate", "Check that inputs are exactly what the judge allows.", func() any { return &validateCommand{} }},
	{"link", "Print a link that opens an input in the playground.", func() any { return &linkCommand{} }},
}

// commandsFor leaves out the commands that were not asked for: setting them all
// up takes a millisecond, which shows in the time of a solve.
func commandsFor(args []string) []subcommand {
	for i, c := range commands {
		if len(args) > 0 && args[0] == c.name {
			return commands[i : i+1]
		}
	}
	return commands
}

func main() {
	supervisor.Serve()
	err := run(os.Args[1:])
	if err == nil {
		return
	}
	status, explained := errors.AsType[exitStatus](err)
	if !explained {
		printError(err)
		status = exitBadInput
	}
	os.Exit(int(status))
}

func run(args []string) error {
	options := []kong.Option{
		kong.Name("ringside"),
		kong.Description("Judge and stress-test programs, and solve, check and generate inputs, for the playground's problems."),
		kong.Vars{"version": "ringside " + version, "ids": problemIDs(), "base": defaultBase},
		kong.NamedMapper("decimal", decimal),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.PostBuild(func(k *kong.Kong) error { k.Model.Detail = overview; return nil }),
	}
	for _, c := range commandsFor(args) {
		options = append(options, kong.DynamicCommand(c.name, c.summary, "", c.grammar()))
	}
	var common struct {
		Version kong.VersionFlag `help:"Print the version."`
	}
	parsed, err := kong.Must(&common, options...).Parse(args)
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
	printError(err)
	fmt.Fprintf(os.Stderr, "Run “%s --help” for the usage.\n", command)
	return exitBadInput
}
