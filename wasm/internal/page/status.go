package page

import (
	"bytes"
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

const status node = "status"

var (
	remedyButtons = []node{"retry", "retry-other"}
	remedyKeys    = map[session.Remedy]string{session.SolveAgain: "status.retry", session.OpenAgain: "status.retryLink"}
)

// statusPanel says what became of the input, or what is being done meanwhile.
func statusPanel(s *session.Session) func(scene) {
	var remedies []session.Remedy
	for i, button := range remedyButtons {
		button.OnClick(func() { s.Retry(remedies[i]) })
	}
	node("cancel").OnClick(s.Cancel)
	status.OnClickWithin("data-place", func(string) { s.GoToFault() })

	return func(sc scene) {
		state, solveTime := "error", ""
		switch {
		case sc.Phase == session.Starting:
			state = "loading"
			status.Fill(headline(sc, sc.Task))
		case sc.Task.Key != "":
			state = "working"
			if sc.Slow {
				status.Fill(headline(sc, sc.Task))
			}
		case sc.Phase == session.Solved:
			state, solveTime = "solved", strconv.FormatFloat(float64(sc.Solution.Value.Microseconds)/1000, 'f', 1, 64)
			status.Fill(solved(sc, sc.Solution.Value))
		case sc.Phase == session.Rejected:
			status.Fill(rejected(sc, sc.Solution.Value))
		default:
			status.Fill(headline(sc, sc.Trouble))
		}
		status.SetData("state", state)
		status.SetData("solve-ms", solveTime)

		remedies = sc.Remedies
		for i, button := range remedyButtons {
			button.ShowOrPass(i < len(remedies), status)
			if i < len(remedies) {
				button.Fill(sc.plain(remedyKeys[remedies[i]]))
			}
		}
		node("cancel").ShowOrPass(sc.Slow && sc.Phase != session.Starting, status)
		if sc.Cued(session.FocusRemedy) && len(remedies) > 0 {
			remedyButtons[0].Focus()
		}
	}
}

func headline(sc scene, m text.Message) markup {
	return ui.Tag("p", sc.sentence(m), "class", "headline")
}

func solved(sc scene, solution engine.Solution) markup {
	key := "status.solved"
	if solution.Microseconds < 1000 {
		key = "status.solvedAtOnce"
	}
	return headline(sc, text.New(key, "problem", text.Phrase(solution.Problem+".name"), "time", (solution.Microseconds+500)/1000)) +
		sc.paragraphs("warning", solution.Warnings...) + sc.paragraphs("notice", solution.Notices...)
}

func rejected(sc scene, solution engine.Solution) markup {
	if len(bytes.TrimSpace(sc.Texts[engine.Input])) == 0 {
		return headline(sc, text.New("status.empty"))
	}
	content := headline(sc, solution.Fault.Message())
	if line, e := solution.Fault.Place.Line, solution.Excerpt; line > 0 {
		content += ui.Button(
			ui.Tag("span", sc.plain("status.goToLine", "line", strconv.Itoa(line)), "class", "where")+
				ui.Code(ui.Plain(e.Before)+ui.Tag("mark", ui.Plain(e.At))+ui.Plain(e.After)),
			"class", "excerpt", "data-place", "")
	}
	return content + sc.paragraphs("notice", solution.Notices...)
}
