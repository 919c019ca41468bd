package main

import (
	"strconv"
	"strings"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/cmd/ringside/internal/strict"
	"ringside/solvers/problem"
)

type validateCommand struct {
	Problem string   `placeholder:"ID" help:"Read the inputs as this problem: ${ids}."`
	Inputs  []string `arg:"" name:"input" help:"The input files, or - for standard input."`
}

func (c *validateCommand) Run() error {
	as, err := forcedProblem(c.Problem)
	if err != nil {
		return err
	}
	var worst exitStatus
	for _, path := range c.Inputs {
		input, err := readFile(path)
		if err != nil {
			printError(err)
			worst = exitBadInput
			continue
		}
		remarks, valid := validate(nameOf(path), input, as)
		if err := emit([]byte(remarks)); err != nil {
			return err
		}
		if !valid {
			worst = max(worst, exitWrong)
		}
	}
	return worst.orNil()
}

func validate(name string, input []byte, p *problem.Problem) (remarks string, valid bool) {
	in, fault := solvers.Read(input, p)
	p = in.Problem
	if p == nil { // the problem is unknown, or the file is not text
		return describeError(faultIn(name, fault)) + "\n", false
	}
	header, fault := strict.Check(input, p)
	if fault != nil {
		return say("validate.invalid", "name", name, "byte", fault.Place.Offset+1, "fault", sentence(fault.Message())) +
			"\n" + show.Caret(input, fault.Place), false
	}

	key, subtasks := "validate.valid", p.Suite()
	var fitting []string
	for i, subtask := range subtasks {
		if len(subtasks) > 1 && subtask.Admits(header) {
			key, fitting = "validate.fits", append(fitting, strconv.Itoa(i+1))
		}
	}
	return say(key, "name", name, "problem", p.ID, "count", len(fitting), "subtasks", strings.Join(fitting, ", ")) + "\n", true
}
