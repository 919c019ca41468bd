package engine

import (
	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/wasm/internal/largetext"
)

// DrawRequest asks for one frame.
type DrawRequest struct {
	View          problem.View
	Width, Height int
	Language      string
	Guessing      bool   // see problem.Screen
	Legend        string // the Legend of the last Drawing whose legend the page kept
}

// Drawing is a frame, with the parts of the input and the answer that belong to it.
type Drawing struct {
	Frame         problem.Frame
	Input, Answer largetext.Range
	// Legend identifies the frame's legend. If it equals the request's, the frame comes
	// without its legend, which would be most of the message.
	Legend   string
	Listings []Listing // of a lesson
}

// Listing is a lesson.Listing, whose package the page does not link.
type Listing struct {
	Extension, Source string
	Line              int
}

func (e *Engine) screen(request DrawRequest) problem.Screen {
	if e.words == nil || e.words.Language() != request.Language {
		e.words = solvers.Catalogue(request.Language)
	}
	return problem.Screen{Width: request.Width, Height: request.Height, Words: e.words, Guessing: request.Guessing}
}

// reframe fits a view from someone else's screen to this one.
func (e *Engine) reframe(request DrawRequest) (view problem.View) {
	if e.input == nil {
		return view
	}
	return request.View.Reframed(e.solved.Scene, e.screen(request))
}

func (e *Engine) draw(request DrawRequest) (d Drawing) {
	if e.input == nil {
		return d
	}
	return NewDrawing(e.solved.Scene.Draw(request.View, e.screen(request)), e.input, request)
}

// NewDrawing answers a request with a frame of this input.
func NewDrawing(frame problem.Frame, input *solvers.Input, request DrawRequest) Drawing {
	d := Drawing{Frame: frame}
	for _, item := range frame.Legend {
		d.Legend += item.Label.Key + " "
		for _, arg := range item.Label.Args {
			d.Legend += arg.Value + " "
		}
	}
	if d.Legend == request.Legend {
		d.Frame.Legend = nil
	}
	d.Input.From, d.Input.To = input.StepRange(frame.Step)
	d.Answer.From, d.Answer.To = input.Case.Layout().Piece(frame.Step)
	return d
}

// stepAt returns the step that reads a byte of the input.
func (e *Engine) stepAt(offset int) int {
	if e.input == nil {
		return 0
	}
	return e.input.StepAt(offset)
}

// EditRequest is a problem's edit command, with the view that it was given in.
type EditRequest struct {
	Text string
	View problem.View
}

// Edited is the input as a command would leave it, or nil, and the view of the result.
type Edited struct {
	Input []byte
	View  problem.View
}

func (e *Engine) edit(request EditRequest) Edited {
	if e.input == nil {
		return Edited{}
	}
	if edited, view := request.View.Edited(e.solved.Scene, request.Text); edited != nil {
		return Edited{edited.Text(), view}
	}
	return Edited{}
}
