package page

import (
	"strconv"

	"ringside/solvers/text"
	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// inputPanel has the input, and the ways to another: samples, Undo, and back from a link.
func inputPanel(s *session.Session) func(scene) {
	box, remark := textBox(s, "input", engine.Input, s.GoToInput), ui.NewRemark("input-remark")
	node("samples").OnClickWithin("data-sample", func(value string) {
		index, _ := strconv.Atoi(value)
		s.ChooseSample(index)
	})
	node("undo").OnClick(s.Undo)
	node("back-to-draft").OnClick(s.GoHome)
	node("stray-take").OnClick(func() { s.TakeStray(true) })
	node("stray-drop").OnClick(func() { s.TakeStray(false) })
	node("download-input").OnClick(s.DownloadInput)
	var input []byte
	node("copy-input").OnClick(func() { remark.Copy(string(input), "input.copyDenied", func() {}) })

	var subject string
	var stray *session.Stray
	return func(sc scene) {
		if ui.Changed(&subject, sc.subject()) {
			showSamples(sc)
		}
		node("undo").Allow(sc.CanUndo)
		node("visiting").ShowOrPass(sc.CanGoHome, "status")
		note := "input.visiting"
		if sc.Program.Visiting {
			note = "input.visitingProgram"
		}
		node("visiting-note").Fill(sc.plain(note))
		node("visiting-note").Show(sc.Phase != session.Stopped)
		var unsaved text.Message
		if sc.Unsaved {
			unsaved = text.New("draft.notSaved")
		}
		node("draft-remark").Fill(sc.sentence(unsaved))

		node("stray").ShowOrPass(sc.Stray != nil, "status")
		if sc.Stray != nil {
			node("stray-note").Fill(sc.plain("input.stray", "language", languageNames[sc.Stray.Language]))
		}
		if ui.Changed(&stray, sc.Stray) && stray != nil {
			node("stray").Reveal("nearest")
		}

		remark.Show(sc.words)
		if !ui.Same(input, sc.Texts[engine.Input]) {
			remark.Clear()
		}
		input = sc.Texts[engine.Input]
		node("copy-input").Enable(len(input) > 0)
		node("download-input").Enable(len(input) > 0)

		var marked largetext.Range
		if sc.Picture.Current {
			marked = sc.Picture.Value.Input
		}
		box.Show(input, marked, sc.words)
		if sc.Cued(session.SelectCulprit) {
			box.Select(sc.Solution.Value.Culprit)
		}
		if sc.Cued(session.FocusInput) {
			node("input").Focus()
		}
	}
}

func showSamples(sc scene) {
	var buttons markup
	for i := range sc.Problem.Samples {
		label := sc.words.Text("input.sample", "number", i+1)
		buttons += ui.Button(ui.Plain(strconv.Itoa(i+1)), "data-sample", strconv.Itoa(i), "aria-label", label, "title", label)
	}
	node("samples").Fill(buttons)
}

// textBox ties a box, and its file picker, to one of the session's texts.
func textBox(s *session.Session, id node, doc engine.Doc, clicked func(offset int)) *ui.TextBox {
	onFiles(id+"-file", func(list func() []session.File) { s.OpenFiles(doc, list) })
	return ui.NewTextBox(id, ui.TextOwner{
		IsLarge:    session.IsLarge,
		TakesWhole: func(data []byte) bool { return s.TakesWhole(doc, data) },
		Put:        func(data []byte) { s.Put(doc, data) },
		Type:       func(replaced largetext.Range, inserted []byte) { s.Type(doc, replaced, inserted) },
		Undo:       s.Undo, Redo: s.Redo, Clicked: clicked,
	})
}
