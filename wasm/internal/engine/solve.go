package engine

import (
	"strings"
	"time"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/solvers/judge"
	"ringside/solvers/problem"
	"ringside/solvers/text"
)

// Solution is the outcome of reading and solving the input.
type Solution struct {
	Problem           string // empty if it could not be told
	Fault             *text.Fault
	Excerpt           Excerpt // of the fault's line
	Notices, Warnings []text.Message
	Steps             int
	Microseconds      int // to decode, parse and solve
}

// Excerpt is the text around a place, within its line.
type Excerpt struct{ Before, At, After string }

func (e *Engine) solve(None) Solution {
	doc := &e.docs[Input]
	start := time.Now()
	input, fault := solvers.Read(doc.raw, nil)
	reply := Solution{Fault: fault, Notices: input.Notices, Warnings: input.Warnings}
	if input.Problem != nil {
		reply.Problem = input.Problem.ID
	}
	if input.Text != nil { // an input that is too large is not decoded
		doc.decoded = input.Text
	}
	if fault != nil {
		reply.Excerpt = excerpt(input.Text, fault.Place.Offset)
		return reply
	}
	e.input, e.solved = input, judge.Solve(input.Problem, input.Case)
	e.docs[Answer] = document{raw: e.solved.Answer, decoded: e.solved.Answer}
	reply.Steps, reply.Microseconds = input.Case.Layout().Steps, int(time.Since(start).Microseconds())
	return reply
}

func excerpt(source []byte, offset int) Excerpt {
	const reach = 24
	start, end := 0, offset // of the line, as far as that matters
	for at := max(0, offset-reach-utf8.UTFMax); at < offset; at++ {
		if size := solvers.LineEnd(source[at:offset]); size > 0 {
			start = at + size
		}
	}
	for end < len(source) && end <= offset+reach && solvers.LineEnd(source[end:]) == 0 {
		end++
	}
	lead, trail := "", ""
	if start < offset-reach {
		start, lead = offset-reach, "…"
	}
	if end > offset+reach {
		end, trail = offset+reach, "…"
	}
	before, after := source[start:offset], source[offset:end]
	_, size := utf8.DecodeRune(after)
	whole := func(part []byte) string { return strings.ToValidUTF8(string(part), "") }
	return Excerpt{lead + whole(before), whole(after[:size]), whole(after[size:]) + trail}
}

// DrawRequest asks for one frame.
type DrawRequest struct {
	View          problem.View
	Width, Height int
	Language      string
	Legend        string // that of an earlier Drawing, whose legend the page has kept
}

// Drawing is a frame, with the parts of the input and the answer that belong to it.
type Drawing struct {
	Frame         problem.Frame
	Input, Answer Range
	// Legend tells one legend from another. If it is the request's, the frame comes
	// without its legend, which would be most of the message.
	Legend string
}

// Range is a stretch of a document's bytes.
type Range struct{ From, To int }

func (e *Engine) draw(request DrawRequest) (d Drawing) {
	if e.input == nil {
		return d
	}
	if e.words == nil || e.words.Language() != request.Language {
		e.words = solvers.Catalogue(request.Language)
	}
	d.Frame = e.solved.Scene.Draw(request.View, problem.Screen{Width: request.Width, Height: request.Height, Words: e.words})
	for _, item := range d.Frame.Legend {
		d.Legend += item.Label.Key
	}
	if d.Legend == request.Legend {
		d.Frame.Legend = nil
	}
	d.Input.From, d.Input.To = e.input.StepRange(d.Frame.Step)
	d.Answer.From, d.Answer.To = e.solved.Case.Layout().Piece(d.Frame.Step)
	return d
}

// Position is a byte of a document.
type Position struct {
	Doc    Doc
	Offset int
}

func (e *Engine) stepAt(at Position) int {
	if e.input == nil {
		return 0
	}
	if at.Doc == Input {
		return e.input.StepAt(at.Offset)
	}
	return e.solved.Case.Layout().StepOfPiece(at.Offset)
}

// edit returns the input as a command would leave it, or nil.
func (e *Engine) edit(command string) []byte {
	if e.input == nil {
		return nil
	}
	if edited := e.solved.Scene.Edit(command); edited != nil {
		return edited.Text()
	}
	return nil
}

func (e *Engine) check(None) judge.Verdict {
	if e.input == nil {
		return judge.Verdict{}
	}
	return e.solved.Check(e.docs[Mine].raw)
}
