package checker

import "ringside/solvers/problem"

// A spotlighter is a scene whose window, left to itself, may miss what decides a step.
type spotlighter interface {
	Spotlight(problem.View) problem.View
}

// View returns the view of a verdict's wrong step, with the players or
// rounds that decide it in sight.
func (s Solved) View(verdict Verdict) problem.View {
	view := problem.View{Step: verdict.Step, Attempt: verdict.Found}
	if scene, ok := s.Scene.(spotlighter); ok && verdict.Outcome == Wrong {
		return scene.Spotlight(view)
	}
	return view
}
