package engine

import (
	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// pack zips a whole test set.
func (e *Engine) pack(recipe problem.Recipe) File {
	return e.zip(recipe.Problem, func(p *problem.Problem, write writer) error { return p.WritePack(recipe, write) })
}

// suite zips the tests on which programs for the recipe's problem are judged.
func (e *Engine) suite(recipe problem.Recipe) File {
	return e.zip(recipe.Problem, checker.WriteSuite)
}

type writer = func(name string, content []byte) error

func (e *Engine) zip(id string, writeAll func(*problem.Problem, writer) error) File {
	p, fault := solvers.Find(id)
	if fault != nil {
		return File{Fault: fault}
	}
	archive := zipWriter{deflate: e.deflater.Deflate}
	err := writeAll(p, func(name string, content []byte) error {
		archive.add(name, content)
		return nil
	})
	if fault, refused := err.(*text.Fault); refused {
		return File{Fault: fault}
	}
	return File{Data: archive.close()}
}
