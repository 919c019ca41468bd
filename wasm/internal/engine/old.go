package engine

import (
	"ringside/solvers/link"
	"ringside/wasm/internal/rpc"
)

// Call is an rpc.Method.
type Call[Request, Reply any] = rpc.Method[Request, Reply]

// None is rpc.None.
type None = rpc.None

// These have moved to WarmUp and package archives.
var (
	Rehearse   = WarmUp
	Rehearsals = WarmUpTests
	Pack       = declare("pack", (*Engine).pack)
	Suite      = declare("suite", (*Engine).suite)
)

// New returns an engine with empty documents.
func New(deflater link.Deflater) *Engine { return &Engine{deflater: deflater} }

var handlers = map[string]func(e *Engine, decode func(into any)) any{}

func oldHandler[Request, Reply any](answer func(*Engine, Request) Reply) func(*Engine, func(any)) any {
	return func(e *Engine, decode func(into any)) any {
		var request Request
		decode(&request)
		return answer(e, request)
	}
}

// Handle answers the named call. decode fills in its request.
func (e *Engine) Handle(name string, decode func(into any)) any { return handlers[name](e, decode) }
