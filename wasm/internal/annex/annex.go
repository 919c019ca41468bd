// Package annex is a second kind of engine, for the calls whose code would weigh
// on every first visit. The page links only the names of its calls.
package annex

import (
	"ringside/solvers"
	"ringside/solvers/lesson"
	"ringside/solvers/link"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// The calls of its own. It also answers engine.Put, and engine.Draw for the lesson.
const (
	Pack  engine.Call[problem.Recipe, engine.File] = "pack"
	Suite engine.Call[problem.Recipe, engine.File] = "suite"
)

// Annex holds the input that the page last sent, and the lesson on it.
type Annex struct {
	deflater link.Deflater
	source   []byte
	// These are nil until a frame needs them.
	input  *solvers.Input
	lesson *lesson.Lesson
	words  *text.Catalogue
}

// New returns an annex with an empty input.
func New(deflater link.Deflater) *Annex { return &Annex{deflater: deflater} }

// Handle answers the named call. decode fills in its request.
func (a *Annex) Handle(name string, decode func(into any)) any {
	switch name {
	case string(engine.Put):
		return answer(decode, a.put)
	case string(engine.Draw):
		return answer(decode, a.draw)
	case string(Pack):
		return answer(decode, a.pack)
	case string(Suite):
		return answer(decode, a.suite)
	}
	panic("annex: no such call: " + name)
}

func answer[Request, Reply any](decode func(into any), handle func(Request) Reply) Reply {
	var request Request
	decode(&request)
	return handle(request)
}

func (a *Annex) put(content engine.Content) engine.None {
	if content.Doc == engine.Input {
		*a = Annex{deflater: a.deflater, source: content.Data}
	}
	return engine.None{}
}
