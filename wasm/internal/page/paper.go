//go:build !js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// printed are the panels that show something on the first screen, but for the status.
var printed = []panel{
	problemPanel, hintsPanel, practicePanel, terminalPanel,
	stagePanel, transportPanel, controlsPanel, answerPanel, inputPanel, checkPanel,
}

// Print renders the panels on paper, in the state that waits for the engine and in
// the one that it leads to. Both have the status of the first, since only an engine
// in the reader's browser may say "solved". Each sheet undoes all of the other.
func Print(s *session.Session, waiting, solved *session.State, measures browser.Measures) (before, after []browser.Mark) {
	ui.TakePaper(measures)
	words := Words(waiting.Language)
	statusPanel(s)(scene{waiting, words})
	var renderers []func(scene)
	for _, wire := range printed {
		renderers = append(renderers, wire(s))
	}
	sheetOf := func(state *session.State) []browser.Mark {
		for _, render := range renderers {
			render(scene{state, words})
		}
		picture.SetData("step", "") // scripts take it as a sign that the page works
		return browser.Marks()
	}
	sheetOf(waiting)
	after = sheetOf(solved)
	return sheetOf(waiting), after
}

func onFiles(node, func(func() []session.File)) {}
