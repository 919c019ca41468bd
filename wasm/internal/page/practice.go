package page

import (
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// practicePanel asks for the next piece of the answer, and says how the last guess went.
func practicePanel(s *session.Session) func(snapshot) {
	const field, question node = "practice-guess", "practice-question"
	node("practice-start").OnClick(func() { s.Practise(true) })
	node("practice-again").OnClick(func() { s.Practise(true) })
	node("practice-leave").OnClick(func() { s.Practise(false) })
	node("practice-skip").OnClick(s.Skip)
	node("practice-letters").OnClickWithin("data-letter", s.Predict)
	node("practice-form").On("submit", func(e event) {
		e.PreventDefault()
		s.Predict(field.Value())
	})

	var shown int
	return func(st snapshot) {
		p := st.Practice
		node("app").Toggle("data-practising", p.On)
		node("practice").Show(p.On)
		node("practice-start").Show(!p.On)
		if p.On {
			showQuestion(st)
		}
		if ui.Changed(&shown, p.Shown) {
			field.SetValue("")
		}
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
	asking := solved && st.Asked() <= st.Steps()
	switch {
	case asking:
		question.Fill(ui.Tag("p", stepLabel(st, st.Asked())+ui.Code(ui.Plain(p.Quote)), "class", "headline") + ui.Tag("p", ui.Plain(st.about("question"))))
	case solved:
		question.Fill(st.paragraphs("headline", text.New("practice.done", "right", p.Right, "count", p.Shown)))
	default:
		question.Fill(st.paragraphs("hint", text.New("practice.waits")))
	}
	var letters markup
	for letter := range strings.SplitSeq(st.Problem.OutputLetters, "") {
		letters += ui.Button(ui.Plain(letter), "data-letter", letter)
	}
	node("practice-letters").Fill(letters)
	node("practice-letters").ShowOrRefocus(asking && layout.OutputWidth == 1, question)
	node("practice-form").ShowOrRefocus(asking && layout.OutputWidth > 1, question)
	node("practice-skip").ShowOrRefocus(asking, question)
	node("practice-again").ShowOrRefocus(solved && !asking && p.Shown > 0, question)

	outcome, content := "", st.paragraphs("reason", p.Invalid)
	if last := p.Last; p.Invalid.Key == "" && last.Guess != "" {
		outcome = "wrong"
		if last.Right {
			outcome = "right"
		}
		content = ui.Tag("p", stepLabel(st, last.Step)+st.plain("practice."+outcome, "guess", last.Guess, "expected", last.Expected), "class", "headline") +
			st.paragraphs("reason", last.Why...)
	}
	node("practice-feedback").Fill(content)
	node("practice-feedback").SetData("outcome", outcome)
}
