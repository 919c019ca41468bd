package checker

import "ringside/solvers/problem"

// A causeFocuser is a scene whose default view may not show what decides a step.
type causeFocuser interface {
	FocusOnCause(problem.View) problem.View
}

// View returns the view of a comparison's wrong step, with the players or
// rounds that decide it in sight.
func (s Solved) View(comparison Comparison) problem.View {
	view := problem.View{Step: comparison.Step, Attempt: comparison.Found}
	if scene, ok := s.Scene.(causeFocuser); ok && comparison.Outcome == Wrong {
		return scene.FocusOnCause(view)
	}
	return view
}
