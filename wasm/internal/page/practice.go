package page

import (
	"strings"

	"ringside/solvers/text"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// practicePanel asks for the next piece of the answer, and says how the last guess went.
func practicePanel(s *session.Session) func(scene) {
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

	var told int
	return func(sc scene) {
		p := sc.Practice
		node("app").Toggle("data-practising", p.On)
		node("practice").Show(p.On)
		node("practice-start").Show(!p.On)
		if p.On {
			showQuestion(sc)
		}
		if ui.Changed(&told, p.Told) {
			field.SetValue("")
		}
		if sc.Cued(session.FocusPractice) && p.On {
			question.Focus()
		} else if sc.Cued(session.FocusPractice) {
			node("practice-start").Focus()
		}
	}
}

func stepLabel(sc scene, step int) markup {
	if step == 0 {
		return sc.plain("practice.start") + ": "
	}
	return sc.plain("practice.step", "name", sc.about("step"), "step", step, "count", sc.Steps()) + ": "
}

func showQuestion(sc scene) {
	const question node = "practice-question"
	p, solved, layout := sc.Practice, sc.Solution.Value.Answer != nil, sc.Solution.Value.Layout
	asking := solved && sc.Asked() <= sc.Steps()
	switch {
	case asking:
		question.Fill(ui.Tag("p", stepLabel(sc, sc.Asked())+ui.Code(ui.Plain(p.Quote)), "class", "headline") + ui.Tag("p", ui.Plain(sc.about("question"))))
	case solved:
		question.Fill(sc.paragraphs("headline", text.New("practice.done", "right", p.Right, "count", p.Told)))
	default:
		question.Fill(sc.paragraphs("hint", text.New("practice.waits")))
	}
	var letters markup
	for letter := range strings.SplitSeq(sc.Problem.OutputLetters, "") {
		letters += ui.Button(ui.Plain(letter), "data-letter", letter)
	}
	node("practice-letters").Fill(letters)
	node("practice-letters").ShowOrPass(asking && layout.OutputWidth == 1, question)
	node("practice-form").ShowOrPass(asking && layout.OutputWidth > 1, question)
	node("practice-skip").ShowOrPass(asking, question)
	node("practice-again").ShowOrPass(solved && !asking && p.Told > 0, question)

	outcome, said := "", sc.paragraphs("reason", p.Flaw)
	if last := p.Last; p.Flaw.Key == "" && last.Guess != "" {
		outcome = "wrong"
		if last.Right {
			outcome = "right"
		}
		said = ui.Tag("p", stepLabel(sc, last.Step)+sc.plain("practice."+outcome, "guess", last.Guess, "expected", last.Expected), "class", "headline") +
			sc.paragraphs("reason", last.Why...)
	}
	node("practice-feedback").Fill(said)
	node("practice-feedback").SetData("outcome", outcome)
}
