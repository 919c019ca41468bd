//go:build js

package page

import (
	"strconv"

	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// casesPanel has the program's list of cases.
func casesPanel(s *session.Session) func(snapshot) {
	const list, add, remove node = "program-cases", "program-add-case", "program-remove-case"
	list.OnClickWithin("data-case", func(value string) {
		index, _ := strconv.Atoi(value)
		s.Program.OpenCase(index)
	})
	add.OnClick(s.Program.AddCase)
	remove.OnClick(s.Program.RemoveCase)
	node("program-run-cases").OnClick(s.Program.RunCases)
	// Add and Remove take each other's place, so a double click would do both.
	ignoreDoubleClicks("case-tools")

	return func(st snapshot) {
		if !st.Layout.ShowsWorkspace() {
			return
		}
		var buttons markup
		canRemove := false
		for i, c := range st.Program.Cases {
			name := st.words.Text("program.ownCase", "number", c.Number)
			if c.IsSample {
				name = st.words.Text("input.sample", "number", c.Number)
			}
			canRemove = canRemove || c.InFront && !c.IsSample
			sign := ui.Tag("span", verdictSign(c.Verdict), "data-mark", string(c.Verdict), "aria-hidden", "true")
			buttons += ui.Button(sign+ui.Plain(name)+ui.Tag("span", ui.Plain(verdictName(st, c.Verdict)), "class", "unseen"),
				"data-case", strconv.Itoa(i), "aria-pressed", strconv.FormatBool(c.InFront))
		}
		list.FillKeepingFocus(buttons, `[aria-pressed="true"]`)
		add.ShowOrRefocus(st.Program.CanAddCase && st.Phase != session.Rejected, "program-run-cases")
		remove.ShowOrRefocus(canRemove, "program-run-cases")
	}
}
