// Package engine is the module's role in the Web Worker: a request comes in and
// a reply goes out. It holds copies and caches only, so the page may end it at
// any time and start another.
package engine

import (
	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/text"
)

// Engine holds the documents that the page last sent, and the work done on them.
type Engine struct {
	deflater link.Deflater
	docs     [DocCount][]byte
	input    *solvers.Input // nil unless solved is current
	solved   checker.Solved
	review   *checker.Review // of the output, once it is checked
	words    *text.Catalogue
}

// New returns an engine with empty documents.
func New(deflater link.Deflater) *Engine { return &Engine{deflater: deflater} }

// Doc names one of the user's two texts.
type Doc int

// The input, and the user's own output.
const (
	Input Doc = iota
	Output
	DocCount
)

// Decode returns one of these texts as UTF-8.
func (d Doc) Decode(raw []byte) []byte {
	if d == Output {
		return solvers.DecodeOutput(raw)
	}
	return solvers.Decode(raw)
}

// Content is a document as the user gave it.
type Content struct {
	Doc  Doc
	Data []byte
}

func (e *Engine) put(content Content) None {
	e.docs[content.Doc], e.review = content.Data, nil
	if content.Doc == Input {
		e.input, e.solved = nil, checker.Solved{}
	}
	return None{}
}

// Call names a request, and ties its type to that of its reply.
type Call[Request, Reply any] string

// None is an empty request or reply.
type None struct{}

var handlers = map[string]func(e *Engine, decode func(into any)) any{}

func serve[Request, Reply any](name string, handle func(*Engine, Request) Reply) Call[Request, Reply] {
	handlers[name] = func(e *Engine, decode func(into any)) any {
		var request Request
		decode(&request)
		return handle(e, request)
	}
	return Call[Request, Reply](name)
}

// The calls. Those that need a solved input give a zero reply without one.
var (
	Put       = serve("put", (*Engine).put)
	Solve     = serve("solve", (*Engine).solve)
	Draw      = serve("draw", (*Engine).draw)
	Reframe   = serve("reframe", (*Engine).reframe)
	StepAt    = serve("stepAt", (*Engine).stepAt)
	Edit      = serve("edit", (*Engine).edit)
	Check     = serve("check", (*Engine).check)
	NextWrong = serve("nextWrong", (*Engine).nextWrong)
	Generate  = serve("generate", (*Engine).generate)
	Pack      = serve("pack", (*Engine).pack)
	Suite     = serve("suite", (*Engine).suite)
	Rehearse  = serve("rehearse", (*Engine).rehearse)
	Predict   = serve("predict", (*Engine).predict)
	Quote     = serve("quote", (*Engine).quote)
	Share     = serve("share", (*Engine).share)
	Open      = serve("open", (*Engine).open)
)

// Handle answers the named call. decode fills in its request.
func (e *Engine) Handle(name string, decode func(into any)) any { return handlers[name](e, decode) }
