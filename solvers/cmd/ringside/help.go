package main

import (
	"fmt"
	"strings"

	"ringside/solvers"
	"ringside/solvers/problem"
)

// The long texts of --help. An indented line is printed as it stands. They are
// built at start-up, so none of them loads the catalogue.

const overview = `Results go to standard output, and all else to standard error. The exit status is 0 for success,
1 for a wrong answer or a failing case, and 2 for bad input or usage, or a fault of the machine.

Examples:

	ringside judge phf sol.cpp
	ringside stress phf sol.cpp
	ringside stress rps -- ./a.out
	ringside solve test.in
	ringside check test.in my.out
	ringside gen phf --preset max > big.in`

// programsHelp ends the help of the commands that run a program.
const programsHelp = `A source is a C++, C or Python file, and is built with the compiler on your PATH. A program can
read standard input or ID.in, and write standard output or ID.out. The statements set no limits, so
the defaults, 2s of CPU time and 256 MiB, are Ringside's own.

Programs run with your own rights, in a scratch folder but in no sandbox: run only code you trust.`

func (*judgeCommand) Help() string {
	return `Runs the problem's suite, or the tests that you give, and prints each test's verdict and the points.
Several sources get a row each.

` + programsHelp + `

Examples:

	ringside judge phf sol.cpp
	ringside judge rps --time 10s --csv marks.csv moodle.zip
	ringside judge phf --tests tests.zip --json a.cpp b.cpp
	ringside judge joi -- java -cp . Main`
}

func (*validateCommand) Help() string {
	return `Where solve tidies an input, this names the first byte that the judge's format or limits forbid.

Examples:

	ringside validate tests/*.in
	ringside validate --problem rps test.in`
}

func (*solveCommand) Help() string {
	return `The count of numbers at the start of the input tells the problem.

Examples:

	ringside solve test.in
	ringside solve -o rps.out < rps.in`
}

func (*checkCommand) Help() string {
	return `As on a judge, empty lines and spaces at the end of a line do not matter, and other white space does.

Examples:

	ringside check test.in my.out
	./a.out < test.in | ringside check test.in -`
}

func (*genCommand) Help() string {
	var help strings.Builder
	help.WriteString(`The same shape, seed and sizes give the same bytes in every release, here and in the playground.
A size flag overrides the preset.

Examples:

	ringside gen phf --shape ends --preset subtask1 --seed 7
	ringside gen rps --n 20 --k 4 --w -5
	ringside gen rps --preset max --link
	ringside gen joi --preset max --pack tests
	ringside gen phf --suite phf.zip

Shapes and presets, the default first:

`)
	for _, p := range solvers.Problems() {
		var shapes []string
		for _, shape := range p.Shapes {
			shapes = append(shapes, shape.Name)
		}
		fmt.Fprintf(&help, "\t%s --shape %s\n", p.ID, strings.Join(shapes, " | "))
		for _, preset := range p.Presets {
			fmt.Fprintf(&help, "\t    --preset %-10s %s\n", preset.Name, sizeFlags(p, preset.Sizes))
		}
	}
	return help.String()
}

func (*stressCommand) Help() string {
	return `Runs the program on the samples, then on every shape from tiny sizes to the judge's limits. It
shrinks the first input on which it fails, and names the cause.

` + programsHelp + `

Examples:

	ringside stress phf sol.cpp
	ringside stress rps -- ./a.out
	ringside stress phf --timeout 10s --out small.in -- python3 sol.py
	ringside stress joi --for 1m --seed 2 -- java -cp . Main`
}

func (*linkCommand) Help() string {
	return `The link holds the input itself, and nothing is uploaded.

Examples:

	ringside link test.in
	ringside link test.in --output my.out
	ringside link test.in --view tree --step 3 --base https://example.org/ringside/`
}

func problemIDs() string {
	var ids []string
	for _, p := range solvers.Problems() {
		ids = append(ids, p.ID)
	}
	return strings.Join(ids, ", ")
}

// sizeFlags formats sizes as the flags of gen.
func sizeFlags(p *problem.Problem, sizes problem.Sizes) string {
	var flags []string
	for _, limit := range p.Header {
		if size, given := sizes[limit.Name]; given {
			flags = append(flags, fmt.Sprintf("--%s %d", strings.ToLower(limit.Name), size))
		}
	}
	return strings.Join(flags, " ")
}
