package page

import (
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// answerPanel shows the right output, and hands all of it over.
func answerPanel(s *session.Session) func(scene) {
	viewer, remark := ui.NewViewer("output", s.GoToAnswer), ui.NewRemark("output-remark")
	var answer []byte
	node("copy-output").OnClick(func() { remark.Copy(string(answer), "output.copyDenied", func() {}) })
	node("download-output").OnClick(s.DownloadAnswer)

	return func(sc scene) {
		current := sc.Phase == session.Solved
		answer = sc.Answer()
		remark.Show(sc.words)
		if !current {
			remark.Clear()
		}
		node("output").Toggle("data-stale", !current)
		node("copy-output").Enable(current && !sc.Practice.On)
		node("download-output").Enable(current && !sc.Practice.On)
		viewer.Show(answer, sc.words)
		if sc.Picture.Current {
			viewer.Mark(sc.Picture.Value.Answer)
		}
	}
}
