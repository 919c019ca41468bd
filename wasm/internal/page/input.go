package page

import (
	"cmp"
	"strconv"

	"ringside/wasm/internal/engine"
	"ringside/wasm/internal/largetext"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// inputPanel has the input, and the ways to another: samples, Undo, and back from a link.
func inputPanel(s *session.Session) func(snapshot) {
	box, remark := textBox(s, "input", engine.Input, s.GoToInput), ui.NewRemark("input-remark")
	node("samples").OnClickWithin("data-sample", func(value string) {
		index, _ := strconv.Atoi(value)
		s.ChooseSample(index)
	})
	node("undo").OnClick(s.Undo)
	node("back-to-draft").OnClick(s.GoHome)
	node("stray-take").OnClick(func() { s.TakeMisplaced(true) })
	node("stray-drop").OnClick(func() { s.TakeMisplaced(false) })
	node("download-input").OnClick(s.DownloadInput)
	var input []byte
	node("copy-input").OnClick(func() { remark.Copy(string(input), "input.copyDenied", func() {}) })

	showUnsaved := unsavedWarning("draft-remark", s.DownloadInput)

	var subject string
	var misplaced *session.MisplacedSource
	return func(st snapshot) {
		if ui.Changed(&subject, st.problemAndLocale()) {
			showSamples(st)
		}
		node("input-invitation").Show(st.ShowsSample)
		node("undo").Allow(st.CanUndo)
		node("visiting").ShowOrRefocus(st.CanGoHome, "status")
		note := "input.visiting"
		if st.Program.FromLink {
			note = "input.visitingProgram"
		}
		node("visiting-note").Fill(st.plain(note))
		node("visiting-note").Show(st.Phase != session.Stopped)
		showUnsaved(st, true)

		node("stray").ShowOrRefocus(st.Misplaced != nil, "status")
		if st.Misplaced != nil {
			note := st.plain("input.misplaced", "language", languageNames[st.Misplaced.Language])
			node("stray-note").Fill(cmp.Or(st.sentence(st.Misplaced.Refusal), note))
			node("stray-take").Show(st.Misplaced.Refusal.Key == "")
		}
		if ui.Changed(&misplaced, st.Misplaced) && misplaced != nil {
			node("stray").Reveal("nearest")
		}

		remark.Show(st.words)
		if !ui.Same(input, st.Texts[engine.Input]) {
			remark.Clear()
		}
		input = st.Texts[engine.Input]
		node("copy-input").Enable(len(input) > 0)
		node("download-input").Enable(len(input) > 0)

		var marked largetext.Range
		if st.Picture.Current {
			marked = st.Picture.Value.Input
		}
		box.Show(input, marked, st.words)
		if st.Cued(session.SelectFault) {
			box.Select(st.Solution.Value.FaultRange)
		}
		if st.Cued(session.FocusInput) {
			node("input").Focus()
		}
	}
}

func showSamples(st snapshot) {
	var buttons markup
	for i := range st.Problem.Samples {
		label := st.words.Text("input.sample", "number", i+1)
		buttons += ui.Button(ui.Plain(strconv.Itoa(i+1)), "data-sample", strconv.Itoa(i), "aria-label", label, "title", label)
	}
	node("samples").Fill(buttons)
}

// textBox ties a box, and its file picker, to one of the session's texts.
func textBox(s *session.Session, id node, doc engine.Doc, clicked func(offset int)) *ui.TextBox {
	onFiles(id+"-file", func(list func() []session.PickedFile) { s.OpenFiles(doc, list) })
	return ui.NewTextBox(id, ui.TextOwner{
		IsLarge:    session.IsLarge,
		TakesWhole: func(data []byte, hasSelection bool) bool { return s.TakesWhole(doc, data, hasSelection) },
		Put:        func(data []byte) { s.Put(doc, data) },
		Type:       func(replaced largetext.Range, inserted []byte) { s.Type(doc, replaced, inserted) },
		Undo:       s.Undo, Redo: s.Redo, Clicked: clicked,
	})
}
