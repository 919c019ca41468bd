package page

import (
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// answerPanel shows the right output, and hands all of it over.
func answerPanel(s *session.Session) func(snapshot) {
	viewer, remark := ui.NewViewer("output", s.GoToAnswer), ui.NewRemark("output-remark")
	var answer []byte
	node("copy-output").OnClick(func() { remark.Copy(string(answer), "output.copyDenied", func() {}) })
	node("download-output").OnClick(s.DownloadAnswer)

	return func(st snapshot) {
		current := st.Phase == session.Solved
		answer = st.Answer()
		remark.Show(st.words)
		if !current {
			remark.Clear()
		}
		node("output").Toggle("data-stale", !current)
		node("copy-output").Enable(current && !st.Practice.On)
		node("download-output").Enable(current && !st.Practice.On)
		viewer.Show(answer, st.words)
		if st.Picture.Current {
			viewer.Mark(st.Picture.Value.Answer)
		}
	}
}
