package main

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/term"

	"ringside/solvers"
	"ringside/solvers/cmd/ringside/internal/files"
	"ringside/solvers/cmd/ringside/internal/show"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// standardInput is the path that means standard input.
const standardInput = "-"

func nameOf(path string) string {
	if path == standardInput {
		return "standard input"
	}
	return path
}

func readFile(path string) (content []byte, err error) {
	if path != standardInput {
		content, err = files.Read(path)
	} else {
		if term.IsTerminal(int(os.Stdin.Fd())) {
			note(text.New("file.keyboard"))
		}
		content, err = files.ReadAll(os.Stdin)
	}
	switch {
	case errors.Is(err, files.ErrTooLarge):
		return nil, faultIn(path, solvers.TooLarge())
	case err != nil && isFolder(path):
		return nil, text.Fail("file.folder", "name", path)
	case err != nil:
		return nil, readFault(path, err)
	}
	return content, nil
}

func readFault(path string, err error) error {
	return text.Fail("file.read", "name", nameOf(path), "cause", files.Cause(err).Error())
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// forcedProblem returns the problem of --problem. It returns nil for an empty ID, and then the
// input's header decides.
func forcedProblem(id string) (*problem.Problem, error) {
	if id == "" {
		return nil, nil
	}
	p, fault := solvers.Find(id)
	if fault != nil {
		return nil, fault
	}
	return p, nil
}

// readInput parses an input, and prints its notices, warnings and errors.
func readInput(path string, as *problem.Problem) (*solvers.Input, error) {
	work, _, err := readWork(path)
	if err != nil {
		return nil, err
	}
	return parseInput(path, work.Input, as)
}

func parseInput(path string, raw []byte, as *problem.Problem) (*solvers.Input, error) {
	in, fault := solvers.Read(raw, as)
	note(in.Notices...)
	warn(in.Warnings...)
	if fault == nil {
		return in, nil
	}
	printError(faultIn(path, fault))
	if len(in.Text) > 0 && fault.Place.Line > 0 {
		fmt.Fprint(os.Stderr, show.Caret(in.Text, fault.Place))
	}
	return nil, exitBadInput
}

// readPair reads an input and a program's output for it.
func readPair(inputPath, outputPath string) (*solvers.Input, []byte, error) {
	if inputPath == standardInput && outputPath == standardInput {
		return nil, nil, text.Fail("file.bothStandard")
	}
	in, err := readInput(inputPath, nil)
	if err != nil {
		return nil, nil, err
	}
	work, _, err := readWork(outputPath)
	return in, work.Output, err
}

func faultIn(path string, fault *text.Fault) error {
	return text.Fail("file.fault", "name", nameOf(path), "fault", sentence(fault.Message()))
}
