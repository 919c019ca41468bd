//go:build js

package page

import (
	"strings"

	"ringside/solvers"
	"ringside/solvers/problem"
	"ringside/wasm/internal/browser"
)

// The problems' tabs, and all that follows the one in front.

func (p *page) wireTabs() {
	onTab("problems", func(id string) {
		if chosen, _ := solvers.Find(id); chosen != p.problem {
			p.input.openTab(chosen)
		}
	})
	p.retell = append(p.retell, p.showProblem)
}

func (p *page) selectProblem(selected *problem.Problem) {
	if selected != p.problem {
		p.problem = selected
		p.showProblem()
	}
}

func (p *page) showProblem() {
	var ids []string
	for _, each := range solvers.Problems() {
		ids = append(ids, each.ID)
	}
	fillTabs("problems", p.problem.ID, ids, func(id string) string { return p.words.Text(id + ".name") })
	browser.Select(browser.Root(), "title").SetTextContent(p.about("name") + " · Ringside")
	p.input.showSamples()
	p.generator.showChoices()
	p.check.showStressCommand()
	p.stage.showViews()
	p.showStatement()
}

func (p *page) showStatement() {
	setText("problem-name", p.about("name"))
	setText("problem-tagline", p.about("tagline"))
	for _, part := range []string{"rules", "format", "limits", "solution"} {
		fill("statement-"+part, prose(p.about(part)))
	}
	credit := plain(p.words.Text("statement.source", "origin", p.about("origin")))
	for _, url := range p.problem.Links {
		host, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(url, "https://"), "www."), "/")
		credit += " · " + tag("a", plain(host), "href", url, "rel", "noreferrer")
	}
	fill("credit", credit)
}

// prose makes a paragraph of each line, and code of what is between backticks.
func prose(source string) (content markup) {
	for line := range strings.Lines(source) {
		var paragraph markup
		for i, part := range strings.Split(line, "`") {
			if i%2 == 1 {
				paragraph += tag("code", plain(part))
			} else {
				paragraph += plain(part)
			}
		}
		content += tag("p", paragraph)
	}
	return content
}
