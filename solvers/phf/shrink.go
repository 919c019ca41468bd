package phf

import (
	"slices"

	"ringside/solvers/internal/shrink"
	"ringside/solvers/problem"
)

func (in *input) Shrink(fails func(problem.Case) bool) problem.Case {
	players := func(in *input) int { return len(in.row) }
	changes := func(in *input) int { return len(in.changes) }
	row := func(in *input) []move { return in.row }
	return shrink.Run(in, fails, func(s *shrink.Search[*input]) {
		s.Flatten(row, (*input).withRow)
		s.Drop(changes, 1, (*input).withoutChanges)
		s.Drop(changes, 1, (*input).withChangesMade)
		s.Drop(players, 2, (*input).withoutPlayers)
		s.Simplify(row, (*input).withRow)
		s.Simplify((*input).changedMoves, (*input).withChangedMoves)
	})
}

func (in *input) withRow(row []move) *input { return &input{row, in.changes} }

func (in *input) withoutChanges(from, to int) *input {
	return &input{in.row, shrink.Without(in.changes, from, to)}
}

// withChangesMade drops changes but writes them into the row, for a failure
// that needs the row as they left it.
func (in *input) withChangesMade(from, to int) *input {
	row := slices.Clone(in.row)
	for _, c := range in.changes[from:to] {
		row[c.Index] = c.Letter
	}
	return &input{row, shrink.Without(in.changes, from, to)}
}

// withoutPlayers hands the changes of the dropped players to a neighbour.
func (in *input) withoutPlayers(from, to int) *input {
	out := &input{shrink.Without(in.row, from, to), slices.Clone(in.changes)}
	for i, c := range out.changes {
		if player := int(c.Index); player >= from {
			out.changes[i].Index = int32(min(max(from, player-(to-from)), len(out.row)-1))
		}
	}
	return out
}

func (in *input) changedMoves() []move {
	moves := make([]move, len(in.changes))
	for i, c := range in.changes {
		moves[i] = c.Letter
	}
	return moves
}

func (in *input) withChangedMoves(moves []move) *input {
	out := &input{in.row, slices.Clone(in.changes)}
	for i, m := range moves {
		out.changes[i].Letter = m
	}
	return out
}
