package engine

import (
	"strings"

	"ringside/solvers"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// DataOrFault is bytes that were asked for, or the reason why there are none.
type DataOrFault struct {
	Data  []byte
	Fault *text.Fault
}

func (e *Engine) generate(recipe problem.Recipe) DataOrFault {
	test, fault := solvers.Generate(recipe)
	if fault != nil {
		return DataOrFault{Fault: fault}
	}
	return DataOrFault{Data: test.Text()}
}

// ShareRequest holds the part of a link's state that the engine does not have.
type ShareRequest struct {
	Recipe  *problem.Recipe
	View    problem.View
	Program link.Program
	// Practice is nil unless the link opens in practice. It then holds neither the output nor the view, which show answers.
	Practice *link.Practice
}

func (e *Engine) share(request ShareRequest) []byte {
	state := link.State{Input: solvers.Decode(e.docs[Input]), Recipe: request.Recipe, Program: request.Program, Practice: request.Practice}
	if request.Practice == nil {
		state.Output, state.View = solvers.Decode(e.docs[Output]), request.View
	}
	return e.deflater.Pack(state)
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
	// No piece of an answer is longer than its input, and the attempt travels with every frame.
	attempt := state.View.Attempt[:min(len(state.View.Attempt), len(state.Input)+1<<16)]
	state.View.Attempt = strings.Clone(strings.ToValidUTF8(attempt, "?"))
	return Opened{state, fault}
}
