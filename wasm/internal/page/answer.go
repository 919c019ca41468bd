//go:build js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/engine"
)

// answerPanel shows the right output, and hands all of it over.
type answerPanel struct {
	*page
	viewer  *viewer
	remark  *remark
	current bool // it is the answer to the input in the box
}

func newAnswerPanel(p *page) *answerPanel {
	a := &answerPanel{page: p, remark: p.newRemark("output-remark")}
	a.viewer = newViewer(p, "output", engine.Answer, func(offset int) { p.stage.goToOffset(engine.Answer, offset) })
	a.viewer.enlarges = true
	onClick("copy-output", func() {
		ask(p.engine, "copy", engine.Text, engine.Answer, func(answer []byte) {
			a.remark.copy(string(answer), "output.copyDenied", func() {})
		})
	})
	onClick("download-output", func() {
		ask(p.engine, "download", engine.Text, engine.Answer, func(answer []byte) {
			browser.Save(p.problem.ID+".out", "application/octet-stream", answer)
		})
	})
	return a
}

func (a *answerPanel) open(done func()) {
	a.current = true
	a.viewer.show(func() {
		a.showCurrent(true)
		done()
	})
}

func (a *answerPanel) outdate() {
	a.current = false
	a.viewer.close()
	a.remark.clear()
	a.showCurrent(false)
}

func (a *answerPanel) blank() { a.viewer.blank() }

func (a *answerPanel) showCurrent(current bool) {
	toggleAttribute("output", "data-stale", !current)
	enable("copy-output", current)
	enable("download-output", current)
}
