//go:build js

package page

import (
	"strconv"

	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/ui"
)

// The subtasks and the table of tests in a report.

var verdictSigns = map[protocol.Verdict]markup{"": "", protocol.Accepted: "✓", protocol.Skipped: "–", protocol.Unknown: "?"}

// subtasks shows each group's points, and a square for each of its tests. The table says the same in words.
func subtasks(sc scene, r protocol.Report) (content markup) {
	for i, subtask := range r.Subtasks {
		var squares markup
		for _, test := range r.Tests {
			sign, isKnown := verdictSigns[test.Verdict]
			if !isKnown {
				sign = "✕"
			}
			if test.Subtask == i+1 {
				squares += ui.Tag("span", sign, "data-mark", string(test.Verdict), "title", test.Name+" "+verdictName(sc, test.Verdict))
			}
		}
		name := sc.plain("program.subtask", "number", i+1)
		if len(r.Subtasks) == 1 {
			name = sc.plain("program.allTests")
		}
		content += ui.Tag("li", ui.Tag("span", name)+ui.Tag("span", squares, "class", "squares", "aria-hidden", "true")+
			ui.Tag("b", sc.plain("program.points", "earned", subtask.Earned, "points", subtask.Points)))
	}
	return content
}

func verdictName(sc scene, verdict protocol.Verdict) string {
	if verdict == "" {
		return ""
	}
	return sc.words.Say(verdict.Name())
}

func testRows(sc scene, r protocol.Report) (content markup) {
	for _, test := range r.Tests {
		var time, memory markup
		if test.Verdict != "" && test.Verdict != protocol.Skipped {
			time, memory = sc.plain("program.milliseconds", "time", test.Milliseconds), sc.plain("program.mebibytes", "size", (test.MemoryKiB+1023)/1024)
		}
		content += ui.Tag("tr", ui.Tag("th", ui.Plain(test.Name), "scope", "row")+ui.Tag("td", ui.Plain(strconv.Itoa(test.Subtask)))+
			ui.Tag("td", ui.Plain(verdictName(sc, test.Verdict)), "data-mark", string(test.Verdict))+ui.Tag("td", time)+ui.Tag("td", memory))
	}
	return content
}
