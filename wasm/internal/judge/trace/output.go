package trace

import (
	"sort"
	"strings"
)

// mostPieces bounds the elements in which a printed letter is looked for.
const mostPieces = 20_000

// A piece is an element of a string or a list that a statement printed whole.
type piece struct {
	Named
	end int // its end in what was printed
}

// printedPieces looks among the reads for a string or a list whose elements make up what a statement printed.
func printedPieces(reads []Named, printed string) (pieces []piece) {
	for _, read := range reads {
		pieces = pieces[:0]
		count, end := read.Describe().Children, 0
		for i := 0; count > 1 && i < min(count, mostPieces); i++ {
			child := read.Child(i)
			letters, rest := child.Describe().Letters, printed[end:]
			if letters == "" {
				continue // such as the unused start of an array that counts from 1
			}
			if !strings.HasPrefix(rest, letters) {
				rest = strings.TrimLeft(rest, " \r\n")
			}
			if !strings.HasPrefix(rest, letters) {
				break
			}
			end = len(printed) - len(rest) + len(letters)
			pieces = append(pieces, piece{Named{Join(read.Name, child.Name), child.Value}, end})
		}
		if len(pieces) > 1 && (strings.TrimSpace(printed[end:]) == "" || count > mostPieces) {
			return pieces
		}
	}
	return nil
}

// pieceAt returns the element from which a moment printed a byte of the output.
func (r *Recording) pieceAt(moment, offset int) (Named, bool) {
	from, to := r.printed(moment)
	if offset < from || offset >= to {
		return Named{}, false
	}
	pieces := r.piecesOf(moment).pieces
	if i := sort.Search(len(pieces), func(i int) bool { return from+pieces[i].end > offset }); i < len(pieces) {
		return pieces[i].Named, true
	}
	return Named{}, false
}

// A printing has the pieces that one moment printed, and the moment at which each was last written.
type printing struct {
	moment  int
	pieces  []piece
	written []int
}

// piecesOf keeps its last result, since many moments lead to the same printing.
func (r *Recording) piecesOf(moment int) *printing {
	if r.printing == nil || r.printing.moment != moment {
		reads, _ := r.run.State.Accesses(moment)
		from, to := r.printed(moment)
		r.printing = &printing{moment: moment, pieces: printedPieces(reads, string(r.c.Output[from:to]))}
		for _, p := range r.printing.pieces {
			r.printing.written = append(r.printing.written, p.LastWrite(0))
		}
	}
	return r.printing
}

// printed returns the length of the output at the start and at the end of a moment.
func (r *Recording) printed(moment int) (from, to int) {
	return min(before(r.output, moment), len(r.c.Output)), min(before(r.output, moment+1), len(r.c.Output))
}

// stepAt goes by the next letter that the program prints. If it prints many steps at once, it goes
// by the next piece of them that the program writes, or else it stays on the case's own step.
func (r *Recording) stepAt(moment int) int {
	next, _ := r.printed(moment)
	printer := momentOf(r.output, next)
	if printer == None {
		return max(min(r.layout.StepOfPiece(max(next-1, 0)), r.layout.Steps), 0)
	}
	from, to := r.printed(printer)
	if to-from <= r.layout.OutputWidth+1 {
		return min(r.layout.StepOfPiece(next), r.layout.Steps)
	}
	p, soonest := r.piecesOf(printer), None
	for i, written := range p.written {
		if written >= moment && (soonest == None || written < p.written[soonest]) {
			soonest = i
		}
	}
	if soonest == None {
		return r.c.View.Step
	}
	letters := p.pieces[soonest].Describe().Letters
	return min(r.layout.StepOfPiece(from+p.pieces[soonest].end-len(letters)), r.layout.Steps)
}
