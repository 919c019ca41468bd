package phf

import (
	"slices"
	"strconv"

	"ringside/solvers/internal/picture"
	"ringside/solvers/phf/internal/draw"
	"ringside/solvers/phf/internal/segtree"
	"ringside/solvers/problem"
)

type scene struct {
	*draw.Scene
	in *input
}

func (in *input) Scene(answer []byte) problem.Scene {
	return &scene{draw.NewScene(in.row, in.changes, answer), in}
}

// Edit takes a player's number, and appends a change that gives them the move
// which beats their last one.
func (s *scene) Edit(command string) problem.Case {
	if whatIf, ok := s.in.whatIf(command, len(s.in.changes)); ok {
		return s.in.withChange(whatIf, len(s.in.changes))
	}
	return nil
}

// EditAt changes the row that a view shows: at step 0 the row itself, and later
// by a change right after that step's.
func (s *scene) EditAt(view problem.View, command string) (problem.Case, problem.View) {
	step := picture.Clamp(view.Step, 0, len(s.in.changes))
	whatIf, ok := s.in.whatIf(command, step)
	if !ok {
		return nil, view
	}
	if step > 0 {
		return s.in.withChange(whatIf, step), view.Apply(problem.Action("step", step+1))
	}
	row := slices.Clone(s.in.row)
	row[whatIf.Index] = whatIf.Letter
	return &input{row, s.in.changes}, view.Apply("step:0;" + problem.Action("focus", int(whatIf.Index)+1))
}

// whatIf gives a player the move that beats the one they have at a step.
func (in *input) whatIf(player string, step int) (whatIf update, ok bool) {
	number, err := strconv.Atoi(player)
	if err != nil || number < 1 || number > len(in.row) {
		return whatIf, false
	}
	whatIf = update{Index: int32(number - 1), Letter: in.row[number-1]}
	for _, c := range in.changes[:step] {
		if c.Index == whatIf.Index {
			whatIf = c
		}
	}
	whatIf.Letter = segtree.Counter(whatIf.Letter)
	return whatIf, true
}

// withChange returns nil if the input has no room for another.
func (in *input) withChange(c update, afterStep int) problem.Case {
	if len(in.changes) == maxChanges {
		return nil
	}
	return &input{in.row, slices.Concat(in.changes[:afterStep], []update{c}, in.changes[afterStep:])}
}
