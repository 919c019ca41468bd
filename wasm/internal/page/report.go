//go:build js

package page

import (
	"bytes"
	"strconv"
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

const report node = "program-report"

// reportPanel shows what the lab made of the program.
func reportPanel(s *session.Session) func(scene) {
	node("program-show").OnClick(s.ShowFailure)
	node("program-retry").OnClick(s.RetryProgram)
	report.OnClickWithin("data-line", func(string) { s.GoToGuiltyLine() })

	// A report is long, and most renderings are for another step of the picture.
	var shown string
	return func(sc scene) {
		p := &sc.Program
		if !ui.Changed(&shown, sc.subject()+" "+strconv.Itoa(p.Revision)) {
			return
		}
		r, current := p.Report.Value, p.Report.Current
		state, verdict, score := "idle", "", ""
		if current {
			state = string(r.State)
		}
		if current && r.State == protocol.Done {
			verdict = string(r.Verdict)
		}
		if verdict != "" && p.Task == protocol.Test {
			score = strconv.Itoa(r.Score)
		}
		report.SetData("state", state)
		report.SetData("verdict", verdict)
		report.SetData("score", score)

		// A screen reader hears how it ended, and not each test on the way.
		var activity, outcome markup
		switch {
		case p.Busy():
			activity = sc.sentence(r.Headline)
			if activity == "" {
				activity = sc.plain("lab.starting")
			}
		case current:
			outcome = sc.paragraphs("headline", r.Headline) + explanation(sc, p)
		case r.Case != nil && r.Case.Verdict != protocol.Accepted:
			outcome = sc.paragraphs("notice", text.New("program.outdated")) + sc.paragraphs("notice", r.Case.Explanation...)
		}
		node("program-activity").Fill(activity)
		node("program-outcome").Fill(outcome)
		node("program-busy").Show(p.Busy())
		showProgress("program-progress", r.Progress)
		node("program-show").ShowOrPass(p.Failure() != nil, "program-test")
		node("program-retry").ShowOrPass(current && r.Retry, "program-test")

		if !current {
			r = protocol.Report{}
		}
		node("program-notes").Fill(sc.paragraphs("warning", r.Notes...))
		node("program-case").Fill(smallestCase(sc, p.Task, r.Case))
		node("program-evidence").Fill(evidence(sc, r))
		node("program-score").Show(len(r.Tests) > 0)
		node("program-subtasks").Fill(subtasks(sc, r))
		node("program-tests").Fill(testRows(sc, r))
		// The report grows downwards from where the user pressed the button. They are
		// not called back if they have gone elsewhere meanwhile.
		if sc.Cued(session.ShowReport) || current && r.State == protocol.Done && inSight("program-test", "program-test") {
			node("program-subtasks").Reveal("nearest")
			node("program-busy").Reveal("nearest")
			node("program-outcome").Reveal("nearest")
		}
	}
}

func showProgress(bar node, progress protocol.Progress) {
	if progress.Total == 0 {
		bar.Toggle("value", false)
		return
	}
	bar.Set("max", strconv.Itoa(progress.Total))
	bar.Set("value", strconv.Itoa(progress.Done))
}

// explanation says what went wrong, and quotes the guilty line.
func explanation(sc scene, p *session.Program) (content markup) {
	if c := p.Report.Value.Case; c != nil {
		headline := sc.words.Say(p.Report.Value.Headline)
		for _, reason := range c.Explanation {
			if sc.words.Say(reason) != headline {
				content += sc.paragraphs("reason", reason)
			}
		}
	}
	if line, lines := p.GuiltyLine(), strings.Split(p.Source, "\n"); line > 0 && line <= len(lines) {
		content += ui.Button(
			ui.Tag("span", sc.plain("status.goToLine", "line", strconv.Itoa(line)), "class", "where")+
				ui.Code(ui.Plain(clipped([]byte(strings.TrimSpace(lines[line-1])), 1, 200))),
			"class", "excerpt", "data-line", strconv.Itoa(line))
	}
	return content
}

func quote(sc scene, key, body string) markup {
	if body == "" {
		return ""
	}
	label := sc.words.Text(key)
	return ui.Tag("div", ui.Tag("h3", ui.Plain(label))+
		ui.Tag("pre", ui.Plain(body), "tabindex", "0", "role", "group", "aria-label", label, "translate", "no"))
}

func smallestCase(sc scene, task protocol.Task, c *protocol.Case) markup {
	const lines, letters = 5, 200
	if c == nil || task != protocol.Test {
		return ""
	}
	return quote(sc, "program.case", clipped(c.Input, lines, letters)) + quote(sc, "program.printed", clipped(c.Output, lines, letters))
}

// evidence quotes what the program and the compiler said.
func evidence(sc scene, r protocol.Report) (content markup) {
	if r.Case != nil {
		content = quote(sc, "program.stderr", r.Case.Stderr)
	}
	return content + quote(sc, "program.compiler", r.CompilerText)
}

// clipped returns the start of a text.
func clipped(data []byte, lines, size int) string {
	data = bytes.TrimRight(data, "\r\n")
	start := data[:min(len(data), size)]
	if parts := bytes.SplitAfterN(start, []byte("\n"), lines+1); len(parts) > lines {
		start = start[:len(start)-len(parts[lines])]
	}
	shown := strings.ToValidUTF8(string(start), "\ufffd")
	if len(start) < len(data) {
		shown += "…"
	}
	return shown
}
