//go:build js

package page

import (
	"strconv"
	"strings"

	"ringside/solvers/text"
	"ringside/solvers/trial"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/session/program"
	"ringside/wasm/internal/ui"
)

const report node = "program-report"

var ageKeys = map[program.Age]string{program.EarlierInput: "program.earlierInput", program.EarlierVersion: "program.earlierVersion"}

// reportPanel shows the verdict on the program, and the reasons for it.
func reportPanel(s *session.Session) func(snapshot) {
	node("program-show").OnClick(s.ShowFailure)
	node("program-retry").OnClick(s.Program.Retry)
	node("program-cancel").OnClick(s.Program.Cancel)
	node("program-outcome").OnClickWithin("data-line", func(string) { s.GoToErrorLine() })
	report.OnClickWithin("data-suite-test", func(value string) {
		index, _ := strconv.Atoi(value)
		s.Program.RunSuiteTest(index)
	})
	ui.FocusByArrows("program-subtasks")

	// A report is long, and most renderings are for a key or for another step of the picture.
	type content struct {
		locale          string
		job, test       *program.Job
		run             *program.Run
		jobAge, testAge program.Age
		runAge          program.Age
	}
	var shown content
	return func(st snapshot) {
		p := &st.Program
		if ui.Changed(&shown, content{st.Locale, p.Job, p.LastTest, p.Run, p.JobAge, p.LastTestAge, p.RunAge}) {
			showJob(st)
			showScore(st)
		}
	}
}

func showJob(st snapshot) {
	p := &st.Program
	var r protocol.Report
	if p.Job != nil {
		r = p.Job.Report
	}
	// Scripts get no verdict but one on the source and the input in sight.
	state, verdict, score, current := "idle", "", "", p.Job != nil && p.JobAge == program.Current
	if current || p.Job.Running() {
		state = string(r.State)
	}
	if current && r.State == protocol.Done {
		verdict = string(r.Verdict)
	}
	if verdict != "" && p.Job.Task == protocol.Test {
		score = strconv.FormatFloat(r.Score, 'f', -1, 64)
	}
	report.SetData("state", state)
	report.SetData("verdict", verdict)
	report.SetData("score", score)

	// A screen reader is told how the job ended, and not each test on the way.
	var activity, outcome markup
	age := st.paragraphs("age", text.New(ageKeys[p.JobAge]))
	switch {
	case p.Job.Running():
		activity, outcome = st.sentence(r.Headline), age
		if activity == "" {
			activity = st.plain("judge.starting")
		}
	case p.Job == nil:
	case current || r.Verdict != trial.Accepted || p.Job.Task == protocol.Test:
		outcome = age + st.paragraphs("headline", r.Headline) + explanation(st, p)
	default:
		outcome = age
	}
	node("program-activity").Fill(activity)
	node("program-outcome").Fill(outcome)
	node("program-busy").ShowOrRefocus(p.Job.Running(), "program-test")
	showProgress("program-progress", r.Progress)
	node("program-show").ShowOrRefocus(p.Job.Failure() != nil && !p.Job.Running(), "program-test")
	c := p.Explained()
	blames := c != nil && c.Verdict != trial.Compile && (c.Verdict.Failed() || c.Verdict == trial.Accepted && c.Line > 0)
	node("program-outcome").Toggle("data-blames", blames)
	node("program-debug-case").ShowOrRefocus(blames && current && !p.Job.Running() && p.RunIsOnInput, "program-debug")
	node("program-retry").ShowOrRefocus(r.Retry, "program-test")
	node("program-notes").Fill(st.paragraphs("warning", r.Notes...))

	node("program-compiler").Show(r.CompilerText != "")
	if node("program-compiler-text").Fill(ui.Plain(r.CompilerText)) {
		node("program-compiler").Element().Set("open", false)
	}
	if r.State == protocol.Done && r.Verdict != trial.Accepted && r.Case == nil && r.Cases == nil {
		node("program-compiler").Element().Set("open", true)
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

// explanation says what went wrong, and quotes the line that is to blame.
func explanation(st snapshot, p *program.State) (content markup) {
	const longestQuote = 200
	if c := p.Explained(); c != nil && (p.Job.Task != protocol.RunAll || c.Verdict != trial.Accepted) {
		headline := st.words.Say(p.Job.Report.Headline)
		for _, reason := range c.Explanation {
			if st.words.Say(reason) != headline {
				content += st.paragraphs("reason", reason)
			}
		}
	}
	if line, lines := p.ErrorLine(), strings.Split(p.Job.Source, "\n"); line > 0 && line <= len(lines) {
		code := strings.TrimSpace(lines[line-1])
		content += ui.Button(
			ui.Tag("span", st.plain("status.goToLine", "line", strconv.Itoa(line)), "class", "where")+
				ui.Code(ui.Plain(strings.ToValidUTF8(code[:min(len(code), longestQuote)], ""))),
			"class", "excerpt", "data-line", strconv.Itoa(line))
	}
	return content
}
