// Package engine is the module's role in the Web Worker: a request comes in and
// a reply goes out. It holds copies and caches only, so the page may end it at
// any time and start another.
package engine

import (
	"ringside/solvers"
	"ringside/solvers/judge"
	"ringside/solvers/link"
	"ringside/solvers/text"
)

// Engine holds the documents that the page last sent, and the work done on them.
type Engine struct {
	deflater link.Deflater
	docs     [docCount]document
	input    *solvers.Input // nil unless solved is current
	solved   judge.Solved
	words    *text.Catalogue
}

// New returns an engine with empty documents.
func New(deflater link.Deflater) *Engine { return &Engine{deflater: deflater} }

// Call names a request, and ties its type to that of its reply.
type Call[Request, Reply any] string

// None is an empty request or reply.
type None struct{}

var handlers = map[string]func(e *Engine, decode func(into any)) any{}

func offer[Request, Reply any](name string, handle func(*Engine, Request) Reply) Call[Request, Reply] {
	handlers[name] = func(e *Engine, decode func(into any)) any {
		var request Request
		decode(&request)
		return handle(e, request)
	}
	return Call[Request, Reply](name)
}

// The calls. Those that need a solved input give a zero reply without one.
var (
	Put      = offer("put", (*Engine).put)
	Text     = offer("text", (*Engine).text)
	Rows     = offer("rows", (*Engine).rows)
	Solve    = offer("solve", (*Engine).solve)
	Draw     = offer("draw", (*Engine).draw)
	StepAt   = offer("stepAt", (*Engine).stepAt)
	Edit     = offer("edit", (*Engine).edit)
	Check    = offer("check", (*Engine).check)
	Generate = offer("generate", (*Engine).generate)
	Pack     = offer("pack", (*Engine).pack)
	Share    = offer("share", (*Engine).share)
	Open     = offer("open", (*Engine).open)
)

// Handle answers the named call. decode fills in its request.
func (e *Engine) Handle(name string, decode func(into any)) any { return handlers[name](e, decode) }
