package page

import (
	"ringside/solvers/checker"
	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// checkPanel has the user's own output, and its verdict.
func checkPanel(s *session.Session) func(snapshot) {
	const shown node = "verdict"
	box := textBox(s, "my-output", engine.Output, func(int) {})
	shown.OnClickWithin("data-show", func(string) { s.ShowWrongStep() })
	node("wrong-previous").OnClick(func() { s.StepToWrong(true) })
	node("wrong-next").OnClick(func() { s.StepToWrong(false) })
	showUnsaved := unsavedWarning("output-unsaved", s.DownloadOutput)

	return func(st snapshot) {
		showUnsaved(st, len(st.Texts[engine.Output]) > 0)
		verdict := st.Check.Value
		content := st.paragraphs("headline", verdict.Summary) + st.paragraphs("reason", verdict.Reason...) + st.paragraphs("notice", verdict.Details...)
		if content != "" && st.OutputFile != "" {
			content = st.paragraphs("file", text.New("check.file", "name", st.OutputFile)) + content
		}
		if verdict.Outcome == checker.Wrong {
			content += ui.Button(st.plain("check.show", "step", verdict.Step), "class", "primary", "data-show", "")
		}
		shown.Fill(st.paragraphs("warning", st.OutputFault) + content)
		if !st.Check.Current {
			verdict.Outcome = ""
		}
		shown.SetData("verdict", string(verdict.Outcome))
		shown.Toggle("data-stale", !st.Check.Current && content != "")
		var waits markup
		if (st.Phase == session.Rejected || st.Phase == session.Stopped || st.Phase == session.Solved && len(st.Texts[engine.Input]) == 0) && len(st.Texts[engine.Output]) > 0 {
			waits = st.plain("check.lacksInput")
		}
		node("check-remark").Fill(waits)
		if !st.Check.Current {
			verdict.Piece, verdict.Wrong = largetext.Range{}, nil
		}
		box.Show(st.Texts[engine.Output], verdict.Piece, st.words)
		box.Flag(verdict.Wrong)
		node("wrong-steps").ShowOrRefocus(verdict.HasPrevious || verdict.HasNext, "my-output")
		node("wrong-previous").Allow(verdict.HasPrevious)
		node("wrong-next").Allow(verdict.HasNext)
	}
}
