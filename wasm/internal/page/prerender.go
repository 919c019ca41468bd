//go:build !js

package page

import (
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

// prerendered are the panels that show something on the first screen, but for the status.
var prerendered = []panel{
	problemPanel, hintsPanel, practicePanel,
	stagePanel, playerPanel, controlsPanel, answerPanel, inputPanel, checkPanel,
}

// Prerender records what the panels write, in the state that waits for the engine and in
// the one that it leads to. Both have the status of the first, since only an engine
// in the reader's browser may say "solved". Each recording undoes all of the other.
func Prerender(s *session.Session, waiting, solved *session.State, measures browser.Measures) (before, after []browser.Mutation) {
	ui.StartRecording(measures)
	words := Words(waiting.Locale)
	statusPanel(s)(snapshot{waiting, words})
	var renderers []func(snapshot)
	for _, wire := range prerendered {
		renderers = append(renderers, wire(s))
	}
	record := func(state *session.State) []browser.Mutation {
		for _, render := range renderers {
			render(snapshot{state, words})
		}
		picture.SetData("step", "") // scripts take it as a sign that the page works
		return browser.Mutations()
	}
	record(waiting)
	after = record(solved)
	return record(waiting), after
}

func onFiles(node, func(func() []session.PickedFile)) {}
