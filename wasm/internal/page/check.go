package page

import (
	"ringside/solvers/checker"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// checkPanel has the user's own output, and its verdict.
func checkPanel(s *session.Session) func(scene) {
	const shown node = "verdict"
	box := textBox(s, "my-output", engine.Output, func(int) {})
	shown.OnClickWithin("data-show", func(string) { s.ShowWrongStep() })
	node("wrong-previous").OnClick(func() { s.StepToWrong(true) })
	node("wrong-next").OnClick(func() { s.StepToWrong(false) })

	return func(sc scene) {
		verdict := sc.Verdict.Value
		content := sc.paragraphs("headline", verdict.Summary) + sc.paragraphs("reason", verdict.Reason...) + sc.paragraphs("notice", verdict.Details...)
		if verdict.Outcome == checker.Wrong {
			content += ui.Button(sc.plain("check.show", "step", verdict.Step), "class", "primary", "data-show", "")
		}
		shown.Fill(sc.paragraphs("warning", sc.OutputFault) + content)
		if !sc.Verdict.Current {
			verdict.Outcome = ""
		}
		shown.SetData("verdict", string(verdict.Outcome))
		shown.Toggle("data-stale", !sc.Verdict.Current && content != "")
		var waits markup
		if (sc.Phase > session.Solved || sc.Phase == session.Solved && len(sc.Texts[engine.Input]) == 0) && len(sc.Texts[engine.Output]) > 0 {
			waits = sc.plain("check.lacksInput")
		}
		node("check-remark").Fill(waits)
		if !sc.Verdict.Current {
			verdict.Piece, verdict.Wrong = largetext.Range{}, nil
		}
		box.Show(sc.Texts[engine.Output], verdict.Piece, sc.words)
		box.Flag(verdict.Wrong)
		node("wrong-steps").ShowOrPass(verdict.HasPrevious || verdict.HasNext, "my-output")
		node("wrong-previous").Allow(verdict.HasPrevious)
		node("wrong-next").Allow(verdict.HasNext)
	}
}
