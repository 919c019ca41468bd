//go:build js

package page

import (
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/session"
)

// Those that measure come last, so that the page is laid out once.
var panels = []panel{
	settingsPanel, layoutPanel, inFullPage(navigationPanel), singleRearrangements,
	inFullPage(addressPanel), problemPanel, hintsPanel, practicePanel, singleAnswers, helpPanel, statusPanel, generatorPanel, recentPanel, testChoicePanel, sharePanel,
	inFullPage(programPanel), inFullPage(terminalPanel), inFullPage(reportPanel), inFullPage(casesPanel), inFullPage(streamsPanel),
	inFullPage(debuggerPanel), inFullPage(debuggerValuesPanel),
	inFullPage(suitePanel), inFullPage(classPanel), inFullPage(classTablePanel), inFullPage(homeworkPanel),
	stagePanel, playerPanel, controlsPanel, exportPanel, gifPanel, embedPanel, inFullPage(offlinePanel),
	lessonPanel, answerPanel, inFullPage(inputPanel), inFullPage(checkPanel), inFullPage(revealPanel),
}

// Start opens what the address names, and takes the page over from the first screen as soon as it can.
func Start() {
	first, ready := browser.FindFirstScreen(), make(chan struct{})
	var render func(*session.State)
	render = func(state *session.State) {
		if state.CanTakeOver(first.ShowsSample(), first.HasWork()) {
			render = func(*session.State) {}
			close(ready)
		}
	}
	s := session.New(platform(func(state *session.State) { render(state) }), browser.Root().GetAttribute("lang"))
	watchUnload(s)
	fitPicture(s)
	fitWindow(s)
	s.Open(fragmentToOpen())
	<-ready

	// All of this is one task, so nothing is painted halfway.
	first.Leave()
	render = wire(s)
	node("app").Toggle("data-loading", false)
	node("input").Enable(true)
	node("my-output").Enable(true)
	s.Rerender()
	first.Replay()
	s.DropOutdated()
	if !isEmbedded() {
		s.WarmUp()
	}
}

// wire has the page's events go to the session, and returns the function that renders it all.
func wire(s *session.Session) func(*session.State) {
	var renderers []func(snapshot)
	for _, wirePanel := range panels {
		renderers = append(renderers, wirePanel(s))
	}
	wireGestures(s)
	wireShortcuts(s)
	if !isEmbedded() {
		wireTransfers(s)
	}
	var words *text.Catalogue
	return func(state *session.State) {
		if words == nil || words.Language() != state.Locale {
			words = Words(state.Locale)
		}
		for _, render := range renderers {
			render(snapshot{state, words})
		}
	}
}
