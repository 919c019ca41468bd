package engine

import (
	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// File is bytes that were asked for, or the reason why there are none.
type File struct {
	Data  []byte
	Fault *text.Fault
}

func (e *Engine) generate(recipe problem.Recipe) File {
	test, fault := solvers.Generate(recipe)
	if fault != nil {
		return File{Fault: fault}
	}
	return File{Data: test.Text()}
}

// pack zips a whole test set.
func (e *Engine) pack(recipe problem.Recipe) File {
	p, fault := solvers.Find(recipe.Problem)
	if fault != nil {
		return File{Fault: fault}
	}
	archive := zipWriter{deflate: e.deflater.Deflate}
	err := p.WritePack(recipe, func(name string, content []byte) error {
		archive.add(name, content)
		return nil
	})
	if fault, refused := err.(*text.Fault); refused {
		return File{Fault: fault}
	}
	return File{Data: archive.close()}
}

// ShareRequest holds the part of a link's state that the engine does not have.
type ShareRequest struct {
	Recipe *problem.Recipe
	View   problem.View
}

func (e *Engine) share(request ShareRequest) []byte {
	return e.deflater.Pack(link.State{Input: e.docs[Input].text(), Output: e.docs[Mine].text(), Recipe: request.Recipe, View: request.View})
}

// Opened is a link's state, with the input generated if it has a recipe.
type Opened struct {
	State link.State
	Fault *text.Fault
}

func (e *Engine) open(payload []byte) Opened {
	state, fault := e.deflater.Unpack(payload)
	if fault == nil && state.Recipe != nil {
		generated := e.generate(*state.Recipe)
		state.Input, fault = generated.Data, generated.Fault
	}
	return Opened{state, fault}
}
