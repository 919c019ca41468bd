package main

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// defaultBase is where ./build.sh serve puts the playground.
const defaultBase = "http://127.0.0.1:8080/"

// playground is the flag of every command that prints a link.
type playground struct {
	Base string `env:"RINGSIDE_URL" placeholder:"URL" help:"The playground that links point at; ${base} by default."`
}

func (p playground) address() (string, error) {
	base := cmp.Or(p.Base, defaultBase)
	if address, err := url.Parse(base); err == nil {
		isWeb := (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
		if isWeb || (address.Scheme == "file" && address.Path != "") {
			return address.String(), nil
		}
	}
	return "", text.Fail("link.base", "found", base, "example", defaultBase)
}

func (p playground) emitLink(state link.State) error {
	base, err := p.address()
	if err != nil {
		return err
	}
	address := link.Inline(base, link.Native.Pack(state))
	if len(address) > link.ComfortableLength {
		warn(text.New("link.long", "length", len(address), "limit", link.ComfortableLength))
	}
	return emit([]byte(address + "\n"))
}

type linkCommand struct {
	Playground playground `embed:""`
	Output     string     `placeholder:"FILE" help:"Fill in your program's output, and open at its first wrong step."`
	View       string     `placeholder:"NAME" help:"Open this picture."`
	Step       *int       `placeholder:"N" type:"decimal" help:"Open at this step; 0 is the start."`
	Input      string     `arg:"" help:"The input file, or - for standard input."`
}

func (c *linkCommand) Run() error {
	in, work, err := c.read()
	if err != nil {
		return err
	}
	views := in.Problem.Views
	if len(in.Problem.LessonSamples) > 0 {
		views = append(slices.Clip(views), problem.LessonView)
	}
	if c.View != "" && !slices.Contains(views, c.View) {
		return text.Fail("link.view", "found", c.View, "names", strings.Join(views, ", "))
	}
	if c.View != "" || c.Step != nil {
		work.View = problem.View{Name: c.View}
	}
	switch steps := in.Case.Layout().Steps; {
	case c.Step != nil && (*c.Step < 0 || *c.Step > steps):
		return text.Fail("link.step", "found", *c.Step, "last", steps)
	case c.Step != nil:
		work.View.Step = *c.Step
	case c.Output != "":
		solved := checker.Solve(in.Problem, in.Case)
		work.View = solved.View(solved.Check(work.Output))
		work.View.Name = c.View
	}
	work.Input, work.Output = in.Text, solvers.Decode(work.Output)
	return c.Playground.emitLink(work)
}

// read returns the input, and what else goes into the link: the output that was
// asked for, or all that a .ringside file holds.
func (c *linkCommand) read() (in *solvers.Input, rest link.State, err error) {
	if c.Output != "" {
		in, rest.Output, err = readPair(c.Input, c.Output)
		return in, rest, err
	}
	work, isSaved, err := readWork(c.Input)
	if err != nil {
		return nil, rest, err
	}
	if isSaved {
		rest = work
	}
	in, err = parseInput(c.Input, work.Input, nil)
	return in, rest, err
}
