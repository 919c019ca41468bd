//go:build js

package page

import (
	"strconv"

	"ringside/solvers/class"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/ui"
)

// The subtasks and the table of tests of the last Test.

// showScore keeps them beside the later runs of the same version, such as that of one of the tests.
func showScore(st snapshot) {
	p := &st.Program
	var r protocol.Report
	if p.LastTest != nil && (p.Job == nil || p.Job.Version == p.LastTest.Version) {
		r = p.LastTest.Report
	}
	node("program-score").Show(len(r.Tests) > 0)
	node("program-subtasks").Toggle("data-stale", p.LastTestAge != program.Current)
	node("program-subtasks").Fill(subtasks(st, r))
	node("program-tests").Fill(testRows(st, r))
}

// verdictSign says the same as a verdict's colour.
func verdictSign(verdict trial.Verdict) markup {
	if verdict.Failed() {
		return "✕"
	}
	return map[trial.Verdict]markup{trial.Accepted: "✓", trial.Skipped: "–", trial.Unknown: "?"}[verdict]
}

// subtasks shows each group's points, and a square for each of its tests that opens the test.
func subtasks(st snapshot, r protocol.Report) (content markup) {
	for i, subtask := range r.Subtasks {
		var squares markup
		tabOrder := "0" // the arrows reach the rest
		for index, test := range r.Tests {
			if test.Subtask == i+1 {
				label := st.words.Text("program.openTest", "name", test.Name) + " " + verdictName(st, test.Verdict)
				squares += ui.Button(verdictSign(test.Verdict), "data-mark", string(test.Verdict), "data-suite-test", strconv.Itoa(index),
					"title", label, "aria-label", label, "tabindex", tabOrder)
				tabOrder = "-1"
			}
		}
		name := st.plain("program.subtask", "number", i+1)
		if len(r.Subtasks) == 1 {
			name = st.plain("program.allTests")
		}
		earned := class.FormatPoints(subtask.Earned, st.Locale)
		if subtask.Verdict == trial.Unknown || subtask.Verdict == "" {
			earned = "?"
		}
		content += ui.Tag("li", ui.Tag("span", name)+
			ui.Tag("b", st.plain("program.points", "earned", earned, "points", class.FormatPoints(subtask.Points, st.Locale)))+
			ui.Tag("span", squares, "class", "squares"))
	}
	return content
}

func verdictName(st snapshot, verdict trial.Verdict) string {
	if verdict == "" {
		return ""
	}
	return st.words.Say(verdict.Name())
}

// timeTaken shows a time against the limit that applied to it.
func timeTaken(st snapshot, milliseconds, limit int) markup {
	return st.plain("program.time", "time", milliseconds, "limit", limit)
}

func testRows(st snapshot, r protocol.Report) (content markup) {
	for _, test := range r.Tests {
		var time, memory markup
		if test.Verdict != "" && test.Verdict != trial.Skipped {
			time, memory = timeTaken(st, test.Milliseconds, r.TimeLimit), st.plain("program.mebibytes", "size", (test.MemoryKiB+1023)/1024)
		}
		content += ui.Tag("tr", ui.Tag("th", ui.Plain(test.Name), "scope", "row")+ui.Tag("td", ui.Plain(strconv.Itoa(test.Subtask)))+
			ui.Tag("td", ui.Plain(verdictName(st, test.Verdict)), "data-mark", string(test.Verdict))+ui.Tag("td", time)+ui.Tag("td", memory))
	}
	return content
}
