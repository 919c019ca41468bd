package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

type genCommand struct {
	Shape      string     `placeholder:"NAME" xor:"shape" help:"The kind of test."`
	Preset     string     `placeholder:"NAME" help:"A named choice of sizes."`
	Seed       uint64     `default:"1" type:"decimal" help:"Another seed gives another test."`
	Pack       string     `placeholder:"DIR" xor:"shape,result" help:"Write numbered .in and .out files of every shape, up to these sizes, into a new or empty folder."`
	Suite      string     `placeholder:"PATH" help:"Write the judge's suite with its groups and points, for Kilonova, into a new or empty folder or a new .zip."`
	Link       bool       `xor:"result" help:"Print a short link to the test instead of the test."`
	Playground playground `embed:""`
	ID         string     `arg:"" help:"The problem: ${ids}."`
	kong.Plugins

	sizes sizeOptions
}

func newGenCommand() *genCommand {
	sizes := newSizeOptions()
	return &genCommand{Plugins: kong.Plugins{sizes.fields.Interface()}, sizes: sizes}
}

func (c *genCommand) Run(parsed *kong.Context) error {
	p, fault := solvers.Find(c.ID)
	if fault != nil {
		return fault
	}
	if given := flagsGiven(parsed); slices.Contains(given, "suite") {
		return writeSuite(p, c.Suite, given)
	}
	sizes, err := presetSizes(p, c.Preset)
	if err != nil {
		return err
	}
	maps.Copy(sizes, c.sizes.given())
	recipe := problem.Recipe{Problem: p.ID, Shape: cmp.Or(c.Shape, p.Shapes[0].Name), Seed: c.Seed, Sizes: sizes}
	test, fault := p.Generate(recipe)
	if fault != nil {
		return fault
	}
	// A shape may round its sizes down, so the warnings come from reading the generated text.
	input := test.Text()
	in, _ := solvers.Read(input, p)
	warn(in.Warnings...)

	switch {
	case c.Pack != "":
		return writePack(p, recipe, c.Pack)
	case c.Link:
		return c.Playground.emitLink(link.State{Recipe: &recipe})
	}
	return emit(input)
}

// presetSizes returns the sizes of a preset, or of the first one if the name is empty.
func presetSizes(p *problem.Problem, name string) (problem.Sizes, error) {
	var names []string
	for _, preset := range p.Presets {
		if name == preset.Name || name == "" {
			return maps.Clone(preset.Sizes), nil
		}
		names = append(names, preset.Name)
	}
	return nil, text.Fail("gen.preset", "found", name, "names", strings.Join(names, ", "))
}

// genCommandLine is the command that prints a recipe's test.
func genCommandLine(p *problem.Problem, recipe *problem.Recipe) string {
	return fmt.Sprintf("ringside gen %s --shape %s --seed %d %s", p.ID, recipe.Shape, recipe.Seed, sizeFlags(p, recipe.Sizes))
}
