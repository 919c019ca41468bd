package engine

import (
	"time"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/solvers/checker"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/rpc"
)

// Solution is the outcome of reading and solving the input.
type Solution struct {
	Problem           string // empty if it could not be told
	Notices, Warnings []text.Message

	Fault      *text.Fault
	FaultRange largetext.Range // the bytes that are at fault
	Excerpt    Excerpt         // of the fault's line

	Answer       []byte
	Layout       problem.Layout
	Microseconds int // to decode, parse and solve
}

// Excerpt is the faulty part of a line, with the text before and after it.
type Excerpt struct{ Before, At, After string }

func (e *Engine) solve(rpc.None) Solution {
	start := time.Now()
	input, fault := solvers.Read(e.docs[Input], nil)
	reply := Solution{Fault: fault, Notices: input.Notices, Warnings: input.Warnings}
	if input.Problem != nil {
		reply.Problem = input.Problem.ID
	}
	if fault != nil {
		reply.FaultRange.From, reply.FaultRange.To = input.FaultRange()
		reply.Excerpt = excerpt(input.Text, fault.Place.Offset, reply.FaultRange)
		return reply
	}
	e.input, e.solved = input, checker.Solve(input.Problem, input.Case)
	reply.Answer, reply.Layout, reply.Microseconds = e.solved.Answer, input.Case.Layout(), int(time.Since(start).Microseconds())
	return reply
}

// excerpt quotes the faulty bytes. If they are on a later line than the place, it quotes the end of the place's line.
func excerpt(source []byte, place int, faultRange largetext.Range) Excerpt {
	const reach = 24
	endOfLine := func(at, limit int) int {
		for at < limit && solvers.LineEnd(source[at:]) == 0 {
			at++
		}
		return at
	}
	offset := endOfLine(place, faultRange.From)
	start, end := 0, endOfLine(offset, min(len(source), offset+reach+1)) // of the line, as far as that matters
	for at := max(0, offset-reach-utf8.UTFMax); at < offset; at++ {
		if size := solvers.LineEnd(source[at:offset]); size > 0 {
			start = at + size
		}
	}
	lead, trail := "", ""
	if start < offset-reach {
		start, lead = offset-reach, "…"
	}
	if end > offset+reach {
		end, trail = offset+reach, "…"
	}
	// A cut must not split a character, whose halves would read as stray bytes.
	for last := min(offset, start+utf8.UTFMax-1); lead != "" && start < last && !utf8.RuneStart(source[start]); {
		start++
	}
	for first := end - utf8.UTFMax + 1; trail != "" && end > first && !utf8.RuneStart(source[end]); {
		end--
	}
	marked := min(offset+faultRange.To-faultRange.From, end)
	whole := func(from, to int) string { return string([]rune(string(source[from:to]))) }
	return Excerpt{lead + whole(start, offset), whole(offset, marked), whole(marked, end) + trail}
}
