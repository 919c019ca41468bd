// Package engine solves, draws and checks in a Web Worker, one request at a
// time. It holds copies and caches only, so the page may end it at
// any time and start another.
package engine

import (
	"runtime"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/link"
	"ringside/solvers/text"
	"ringside/wasm/internal/rpc"
)

// Engine holds the documents that the page last sent, and the work done on them.
type Engine struct {
	deflater link.Deflater
	docs     [DocCount][]byte
	input    *solvers.Input // nil unless solved is current
	solved   checker.Solved
	review   *checker.Review // of the output, once it is checked
	words    *text.Catalogue

	cachedExercise *exercise // nil until practice asks for it
}

// Doc names one of the user's two texts.
type Doc int

// The input, and the user's own output.
const (
	Input Doc = iota
	Output
	DocCount
)

// Content is a document as the user gave it.
type Content struct {
	Doc  Doc
	Data []byte
}

func (e *Engine) put(content Content) rpc.None {
	const large = 4 << 20
	replacesLarge := len(e.docs[content.Doc]) > large
	e.docs[content.Doc], e.review = content.Data, nil
	if content.Doc == Input {
		e.input, e.solved, e.cachedExercise = nil, checker.Solved{}, nil
	}
	if replacesLarge {
		runtime.GC() // WebAssembly memory never shrinks, so the new text's work should reuse the old one's room
	}
	return rpc.None{}
}

// The methods. Those that need a solved input give a zero reply without one.
var (
	Put          = declare("put", (*Engine).put)
	Solve        = declare("solve", (*Engine).solve)
	Draw         = declare("draw", (*Engine).draw)
	Reframe      = declare("reframe", (*Engine).reframe)
	StepAt       = declare("stepAt", (*Engine).stepAt)
	Edit         = declare("edit", (*Engine).edit)
	Check        = declare("check", (*Engine).check)
	NextWrong    = declare("nextWrong", (*Engine).nextWrong)
	WrongInView  = declare("wrongInView", (*Engine).wrongInView)
	Generate     = declare("generate", (*Engine).generate)
	WarmUp       = declare("warmUp", (*Engine).warmUp)
	Predict      = declare("predict", (*Engine).predict)
	NextQuestion = declare("nextQuestion", (*Engine).nextQuestion)
	Share        = declare("share", (*Engine).share)
	Open         = declare("open", (*Engine).open)
)

// registrations has a function for each method, which adds it to a server.
var registrations []func(*rpc.Server, *Engine)

func declare[Request, Reply any](name string, answer func(*Engine, Request) Reply) rpc.Method[Request, Reply] {
	method := rpc.NewMethod[Request, Reply](name)
	registrations = append(registrations, func(server *rpc.Server, e *Engine) {
		method.Answer(server, func(request Request) Reply { return answer(e, request) })
	})
	return method
}

// NewServer returns the server of a new engine, whose documents are empty.
func NewServer(deflater link.Deflater) *rpc.Server {
	server, e := rpc.NewServer(), &Engine{deflater: deflater}
	for _, register := range registrations {
		register(server, e)
	}
	return server
}
