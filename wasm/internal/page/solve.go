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
		p.input.box.preview()
		p.check.box.preview()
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

// await ends the work on the old input, because another is on its way.
func (p *page) await(task string) {
	p.engine.abandon()
	p.status.work(task)
	p.outdate()
}

// outdate marks the results as no longer those of the input.
func (p *page) outdate() {
	p.answer.outdate()
	p.stage.outdate()
	p.check.outdate()
	p.share.close()
}

// blank removes the results.
func (p *page) blank() {
	p.outdate()
	p.answer.blank()
	p.stage.blank()
}

// fail stops all work and shows why, with an offer to solve the input again.
func (p *page) fail(why text.Message) {
	p.engine.abandon()
	p.blank()
	p.status.fail(why)
	p.input.box.preview()
}

// interrupt is fail for an engine that is gone. It asks nothing of a new one,
// which might crash in the same way.
func (p *page) interrupt(why text.Message) {
	p.engine.stop()
	p.blank()
	p.status.fail(why)
}
