package page

import (
	"strings"

	"ringside/solvers"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// problemPanel has the problems' tabs and the statement.
func problemPanel(s *session.Session) func(snapshot) {
	tabs := ui.NewTabs("problems", "data-problem", s.ChooseProblem)
	node("read-on").OnClick(func() {
		node("statement").FocusInPlace()
		node("statement").Reveal("start")
	})
	node("rules-open").OnClick(func() {
		node("problem").Toggle("data-open", true)
		node("statement-rules").FocusInPlace()
	})
	var ids []string
	for _, p := range solvers.Problems() {
		ids = append(ids, p.ID)
	}
	var subject string
	return func(st snapshot) {
		if !ui.Changed(&subject, st.problemAndLocale()) {
			return
		}
		tabs.Show(st.Problem.ID, ids, func(id string) string { return st.words.Text(id + ".name") })
		browser.Select(browser.Root(), "title").SetTextContent(st.about("name") + " · Ringside")
		node("problem-name").SetText(st.about("name"))
		node("problem-tagline").SetText(st.about("tagline"))
		for _, part := range []string{"rules", "format", "limits"} {
			node("statement-" + part).Fill(prose(st.about(part)))
		}
		credit := st.plain("statement.source", "origin", st.about("origin"))
		for _, url := range st.Problem.Links {
			host, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(url, "https://"), "www."), "/")
			credit += " · " + ui.Tag("a", ui.Plain(host), "href", url, "rel", "noreferrer")
		}
		node("credit").Fill(credit)
	}
}

// prose makes a paragraph of each line, and code of what is between backticks.
func prose(source string) (content markup) {
	for line := range strings.Lines(source) {
		var paragraph markup
		for i, part := range strings.Split(line, "`") {
			if i%2 == 1 {
				paragraph += ui.Code(ui.Plain(part))
			} else {
				paragraph += ui.Plain(part)
			}
		}
		content += ui.Tag("p", paragraph)
	}
	return content
}
