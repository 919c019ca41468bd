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
	recoveryButtons = []node{"retry", "retry-other"}
	recoveryKeys    = map[session.Recovery]string{session.SolveAgain: "status.retry", session.OpenAgain: "status.retryLink"}
)

// statusPanel says what became of the input, or what is being done meanwhile.
func statusPanel(s *session.Session) func(snapshot) {
	var recoveries []session.Recovery
	for i, button := range recoveryButtons {
		button.OnClick(func() { s.Recover(recoveries[i]) })
	}
	node("cancel").OnClick(s.Cancel)
	status.OnClickWithin("data-place", func(string) { s.GoToFault() })

	return func(st snapshot) {
		state, solveTime := "error", ""
		// The workspace leaves a status out of sight if it only says that the input was solved.
		show := func(content markup, routine bool) {
			status.Fill(content)
			status.Toggle("data-routine", routine)
		}
		switch {
		case st.Phase == session.Starting:
			state = "loading"
			show(headline(st, st.Task), false)
		case st.Task.Key != "":
			state = "working"
			if st.Slow {
				show(headline(st, st.Task), false)
			}
		case st.Phase == session.Solved:
			state, solveTime = "solved", strconv.FormatFloat(float64(st.Solution.Value.Microseconds)/1000, 'f', 1, 64)
			remarks := solutionRemarks(st)
			show(solved(st, st.Solution.Value)+remarks, remarks == "")
		case st.Phase == session.Rejected:
			show(rejected(st, st.Solution.Value), false)
		default:
			show(headline(st, st.StopReason), false)
		}
		status.SetData("state", state)
		status.SetData("solve-ms", solveTime)

		recoveries = st.Recoveries
		for i, button := range recoveryButtons {
			button.ShowOrRefocus(i < len(recoveries), status)
			if i < len(recoveries) {
				button.Fill(st.plain(recoveryKeys[recoveries[i]]))
			}
		}
		node("cancel").ShowOrRefocus(st.Slow && st.Phase != session.Starting, status)
		if st.Cued(session.FocusRecovery) && len(recoveries) > 0 {
			recoveryButtons[0].Focus()
		}
	}
}

func headline(st snapshot, m text.Message) markup {
	return ui.Tag("p", st.sentence(m), "class", "headline")
}

func solved(st snapshot, solution engine.Solution) markup {
	key := "status.solved"
	if solution.Microseconds < 1000 {
		key = "status.solvedAtOnce"
	}
	return headline(st, text.New(key, "problem", text.Phrase(solution.Problem+".name"), "time", (solution.Microseconds+500)/1000))
}

func solutionRemarks(st snapshot) markup {
	class := "notice"
	if st.AnswerDiffers {
		class = "warning"
	}
	solution := st.Solution.Value
	return st.paragraphs("warning", solution.Warnings...) + st.paragraphs("notice", solution.Notices...) + st.paragraphs(class, st.AnswerNote)
}

func rejected(st snapshot, solution engine.Solution) markup {
	if len(bytes.TrimSpace(st.Texts[engine.Input])) == 0 {
		return headline(st, text.New("status.empty"))
	}
	content := headline(st, solution.Fault.Message())
	if line, e := solution.Fault.Place.Line, solution.Excerpt; line > 0 {
		content += ui.Button(
			ui.Tag("span", st.plain("status.goToLine", "line", strconv.Itoa(line)), "class", "where")+
				ui.Code(ui.Plain(e.Before)+ui.Tag("mark", ui.Plain(e.At))+ui.Plain(e.After)),
			"class", "excerpt", "data-place", "")
	}
	return content + st.paragraphs("notice", solution.Notices...)
}
