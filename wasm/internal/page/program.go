//go:build js

package page

import (
	"strconv"

	"ringside/solvers/source"
	"ringside/solvers/text"
	"ringside/wasm/internal/judge/protocol"
	"ringside/wasm/internal/session"
)

// programPanel has the user's program, and the buttons that try it.
func programPanel(s *session.Session) func(scene) {
	code := newSourceBox(s)
	node("program-jump").OnClick(s.OpenProgram)
	node("program-open").OnClick(s.OpenProgram)
	onFiles("program-file", s.OpenSource)
	node("program-language").OnValue("change", func(language string) { s.SetLanguage(source.Language(language)) })
	node("program-starter").OnClick(s.StartOver)
	node("program-test").OnClick(s.TestProgram)
	node("program-run").OnClick(s.RunProgram)
	node("program-cancel").OnClick(s.CancelProgram)

	return func(sc scene) {
		p := sc.Program
		node("program-body").Show(sc.ProgramOpen)
		node("program-intro").Show(!sc.ProgramOpen)
		if !sc.ProgramOpen {
			return
		}
		node("program-language").SetValue(string(p.Language))
		node("program-visiting").Show(p.Visiting)
		node("program-ousted").Show(p.Ousted)
		node("program-remark").Fill(sc.sentence(p.Fault))
		runs := p.Supply.Lack.Key == ""
		node("program-licences").Show(runs)
		node("program-test").Allow(runs && !p.Busy())
		node("program-run").Allow(runs && !p.Busy())
		node("program-cancel").ShowOrPass(p.Busy(), "program-test")
		var download text.Message
		if p.Supply.Bytes > 0 && !p.Busy() {
			download = text.New("program.download", "size", protocol.Megabytes(p.Supply.Bytes))
		}
		node("program-supply").Fill(sc.paragraphs("warning", p.Supply.Lack) + sc.paragraphs("notice", download))

		code.show(sc, sc.Problem.ID+" "+strconv.Itoa(p.Opened))
		if sc.Cued(session.FocusProgram) {
			node("program").Reveal("start")
			code.focus()
		}
		if sc.Cued(session.GoToLine) {
			code.goTo(p.GuiltyLine())
		}
	}
}
