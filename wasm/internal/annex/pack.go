package annex

import (
	"ringside/solvers"
	"ringside/solvers/judge"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// pack zips a whole test set.
func (a *Annex) pack(recipe problem.Recipe) engine.File {
	return a.zip(recipe.Problem, func(p *problem.Problem, write writer) error { return p.WritePack(recipe, write) })
}

// suite zips the tests on which programs for the recipe's problem are judged.
func (a *Annex) suite(recipe problem.Recipe) engine.File {
	return a.zip(recipe.Problem, judge.WriteSuite)
}

type writer = func(name string, content []byte) error

func (a *Annex) zip(id string, writeAll func(*problem.Problem, writer) error) engine.File {
	p, fault := solvers.Find(id)
	if fault != nil {
		return engine.File{Fault: fault}
	}
	archive := zipWriter{deflate: a.deflater.Deflate}
	err := writeAll(p, func(name string, content []byte) error {
		archive.add(name, content)
		return nil
	})
	if fault, refused := err.(*text.Fault); refused {
		return engine.File{Fault: fault}
	}
	return engine.File{Data: archive.close()}
}
