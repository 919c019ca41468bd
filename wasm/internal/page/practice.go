package page

import (
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// practicePanel asks for the next piece of the answer, and says how the last guess went.
func practicePanel(s *session.Session) func(snapshot) {
	const field, question, student node = "practice-guess", "practice-question", "practice-student"
	node("practice-start").OnClick(func() { s.Practise(true) })
	node("practice-again").OnClick(s.RestartPractice)
	node("practice-leave").OnClick(func() { s.Practise(false) })
	node("practice-skip").OnClick(s.Skip)
	node("practice-letters").OnClickWithin("data-letter", s.Predict)
	node("practice-form").On("submit", func(e event) {
		e.PreventDefault()
		s.Predict(field.Value())
	})
	student.OnValue("input", s.SetStudent)
	node("practice-finish").On("submit", func(e event) {
		e.PreventDefault()
		s.HandIn()
	})

	var done int
	return func(st snapshot) {
		p := st.Practice
		node("app").Toggle("data-practising", p.On)
		node("practice").Show(p.On)
		node("practice-start").Show(!p.On)
		if p.On {
			showQuestion(st)
			showFeedback(st)
		}
		if ui.Changed(&done, p.Done) {
			field.SetValue("")
		}
		student.SuggestValue(p.Attempt.Student)
		if st.Cued(session.FocusPractice) && p.On {
			question.Focus()
		} else if st.Cued(session.FocusPractice) {
			node("practice-start").Focus()
		}
	}
}

func stepLabel(st snapshot, step int) markup {
	if step == 0 {
		return st.plain("practice.start") + ": "
	}
	return st.plain("practice.step", "name", st.about("step"), "step", step, "count", st.Steps()) + ": "
}

func showQuestion(st snapshot) {
	const question node = "practice-question"
	p, solved, layout := st.Practice, st.Solution.Value.Answer != nil, st.Solution.Value.Layout
	q, asking := p.Question.Value, solved && st.Asked() <= st.Steps()
	switch {
	case !solved || q.Header == "":
		question.Fill(st.paragraphs("hint", text.New("practice.waits")))
	case !p.Question.Current: // the last one stays for a moment
	case asking:
		question.Fill(ui.Tag("p", stepLabel(st, st.Asked())+ui.Code(ui.Plain(q.Quote)), "class", "headline") +
			ui.Tag("p", ui.Plain(st.about("question")+" ")+ui.Tag("span", ui.Plain(q.Header), "class", "given", "translate", "no")))
	default:
		question.Fill(st.paragraphs("headline", text.New("practice.done", "right", q.Tally.Right, "count", q.Tally.Total)))
	}
	node("practice-rules-text").Fill(prose(st.about("rules")))

	var letters markup
	for letter := range strings.SplitSeq(st.Problem.OutputLetters, "") {
		letters += ui.Button(ui.Plain(letter), "data-letter", letter)
	}
	node("practice-letters").Fill(letters)
	node("practice-letters").ShowOrRefocus(asking && layout.OutputWidth == 1, question)
	node("practice-form").ShowOrRefocus(asking && layout.OutputWidth > 1, question)
	node("practice-skip").ShowOrRefocus(asking, question)
	node("practice-finish").ShowOrRefocus(solved && p.Done > 0, question)
	node("practice-finish").Toggle("data-done", !asking)
	node("practice-tally").Fill(st.plain("practice.tally", "right", q.Tally.Right, "wrong", q.Tally.Wrong, "skipped", q.Tally.Skipped))
}

// showFeedback falls back on the first wrong answer, which is what a coach looks for in a link.
func showFeedback(st snapshot) {
	p, q := st.Practice, st.Practice.Question.Value
	headline := func(step int, outcome, guess, expected string) markup {
		return ui.Tag("p", stepLabel(st, step)+st.plain("practice."+outcome, "guess", guess, "expected", expected), "class", "headline")
	}
	var outcome string
	var content markup
	switch last := p.Last; {
	case p.Invalid.Key != "":
		content = st.paragraphs("reason", p.Invalid)
	case last.Guess != "":
		outcome = "wrong"
		if last.Right {
			outcome = "right"
		}
		content = headline(last.Step, outcome, last.Guess, last.Expected) + st.paragraphs("reason", last.Why...)
	case q.Tally.Wrong > 0 && (p.FromLink || q.Tally.Done() == q.Tally.Total):
		outcome = "wrong"
		content = st.paragraphs("reason", text.New("practice.firstWrong")) + headline(q.Tally.FirstWrong, outcome, q.Tally.Guess, q.Expected)
	}
	node("practice-feedback").Fill(content)
	node("practice-feedback").SetData("outcome", outcome)
}
