//go:build js

package page

import (
	"ringside/solvers/text"
	"ringside/wasm/internal/session"
)

// suitePanel says which tests programs are judged on, and takes the official ones.
func suitePanel(s *session.Session) func(snapshot) {
	onFiles("tests-file", s.OpenOfficialTests)
	onFiles("tests-folder", s.OpenOfficialTests)
	node("tests-own").OnClick(s.Suite.UseOwn)

	return func(st snapshot) {
		suite := &st.Suite
		name, state := text.New("suite.own"), "own"
		var notes []text.Message
		switch tests := suite.Tests; {
		case suite.Loading:
			name, state = text.New("class.reading"), "loading"
		case tests != nil:
			name = text.New("suite.official", "name", tests.Name, "count", len(tests.Suite.Tests), "time", tests.Limits.CPU.Milliseconds(), "memory", tests.Limits.Memory>>20)
			notes, state = tests.Notes, "official"
		}
		if suite.Unsaved {
			notes = append([]text.Message{text.New("suite.unsaved")}, notes...)
		}
		node("tests").SetData("state", state)
		node("tests").Toggle("data-refused", suite.Fault.Key != "")
		node("tests-name").Fill(st.sentence(name))
		node("tests-own").ShowOrRefocus(state != "own", "tests-file")
		node("tests-fault").Fill(st.sentence(suite.Fault))
		node("tests-notes").Show(len(notes) > 0)
		node("tests-notes").Fill(st.paragraphs("warning", notes...))
	}
}
