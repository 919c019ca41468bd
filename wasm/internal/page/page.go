//go:build js

// Package page is the module's role on the main thread. Each panel turns its
// elements' events into calls on the session, and renders the session's state.
// No panel names another.
package page

import (
	"embed"

	"ringside/solvers"
	"ringside/solvers/text"
	trialwords "ringside/solvers/trial/words"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/lab"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

//go:embed text
var texts embed.FS

type (
	node   = ui.Node
	markup = ui.Markup
	event  = browser.Event
)

// A panel is wired to the session once, and returns the function that renders it.
type panel func(*session.Session) func(scene)

// Those that measure come last, so that the page is laid out once.
var panels = []panel{
	settingsPanel, inFullPage(addressPanel), problemPanel, hintsPanel, practicePanel, statusPanel, generatorPanel, recentPanel, bundlePanel, sharePanel,
	inFullPage(programPanel), inFullPage(reportPanel), stagePanel, transportPanel, controlsPanel, exportPanel, animationPanel, embedPanel,
	lessonPanel, answerPanel, inFullPage(inputPanel), inFullPage(checkPanel), inFullPage(revealPanel),
}

// scene is the state, with the words to say it in.
type scene struct {
	*session.State
	words *text.Catalogue
}

// about returns one of the current problem's texts.
func (sc scene) about(key string) string { return sc.words.Text(sc.Problem.ID + "." + key) }

// subject changes whenever the texts about the problem do.
func (sc scene) subject() string { return sc.Problem.ID + " " + sc.Language }

func (sc scene) sentence(m text.Message) markup { return ui.Sentence(sc.words, m) }

func (sc scene) paragraphs(class string, messages ...text.Message) markup {
	return ui.Paragraphs(sc.words, class, messages...)
}

func (sc scene) plain(key string, pairs ...any) markup { return ui.Plain(sc.words.Text(key, pairs...)) }

// Start wires the page up, and opens what its address names.
func Start() {
	var renderers []func(scene)
	var words *text.Catalogue
	s := session.New(platform(func(state *session.State) {
		if words == nil || words.Language() != state.Language {
			words = solvers.Catalogue(state.Language, texts, lab.Texts, trialwords.Texts)
		}
		for _, render := range renderers {
			render(scene{state, words})
		}
	}), preferredLanguage())
	for _, wire := range panels {
		renderers = append(renderers, wire(s))
	}
	wireGestures(s)
	wireShortcuts(s)
	if edition() != session.Embedded {
		wireTransfers(s)
	}
	s.Open(browser.Location().Hash())
	node("app").Toggle("data-loading", false)
	node("input").Enable(true)
	node("my-output").Enable(true)
}
