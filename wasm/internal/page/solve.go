//go:build js

package page

import (
	"math"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
)

// lastStep is the step at which a new input opens: the one with the final answer.
const lastStep = math.MaxInt32

// solve is the page's main flow: the input has changed, so all that came from
// the old one goes, and the panels fill again.
func (p *page) solve(view problem.View) {
	p.await("status.solving")
	p.stage.view = view
	ask(p.engine, "solve", engine.Solve, engine.None{}, func(solution engine.Solution) {
		if detected, fault := solvers.Find(solution.Problem); fault == nil {
			p.selectProblem(detected)
		}
		p.input.tab = p.problem
		p.previewBoxes()
		if solution.Fault != nil {
			p.blank()
			p.status.reject(solution)
			return
		}
		p.stage.open(solution.Steps)
		p.answer.open(func() { p.status.accept(solution) })
		p.stage.draw()
		p.check.run()
	})
}

func (p *page) previewBoxes() {
	p.input.box.preview()
	p.check.box.preview()
}

// await ends the work on the old input, because another is on its way.
func (p *page) await(task string) {
	p.abandon()
	p.status.work(task)
}

// abandon gives up all that was asked for, and marks the results as no longer
// those of the input.
func (p *page) abandon() {
	p.engine.abandon()
	p.input.box.dropFile()
	p.answer.outdate()
	p.stage.outdate()
	p.check.outdate()
	p.share.close()
}

// blank removes the outdated results.
func (p *page) blank() {
	p.answer.blank()
	p.stage.blank()
	p.check.blank()
}

// blankOutdated removes the old results when the new ones are slow to come. The
// picture that is being edited stays, so that the user can go on.
func (p *page) blankOutdated() {
	switch {
	case p.answer.current:
	case p.input.current.edited:
		p.answer.blank()
	default:
		p.blank()
	}
}

// fail stops all work and shows why, with an offer to solve the input again.
func (p *page) fail(why text.Message) {
	p.halt(why)
	p.previewBoxes()
}

// halt is fail without a request to the engine, which might crash as the last did.
func (p *page) halt(why text.Message) {
	p.abandon()
	p.blank()
	p.status.fail(why)
}

// cancel ends the engine. If it was only doing a chore, the next one brings
// back what the page showed.
func (p *page) cancel() {
	if p.engine.stop(); p.status.task == "" {
		p.solve(p.stage.view)
		return
	}
	p.fail(text.New("status.cancelled"))
	byID("retry").Focus()
}
