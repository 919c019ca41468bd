// Package page is the module's role on the main thread. Each panel turns its
// elements' events into calls on the session, and renders the session's state.
// No panel names another.
//
// The panels of the first screen have no build tag: the build runs them too, on a recording DOM.
package page

import (
	"embed"

	"ringside/solvers"
	"ringside/solvers/class"
	"ringside/solvers/source"
	testsetwords "ringside/solvers/testset/words"
	"ringside/solvers/text"
	trialwords "ringside/solvers/trial/words"
	"ringside/wasm/internal/asset"
	"ringside/wasm/internal/browser"
	"ringside/wasm/internal/judge/protocol"
	tracewords "ringside/wasm/internal/judge/trace/words"
	"ringside/wasm/internal/offline"
	"ringside/wasm/internal/session"
	"ringside/wasm/internal/ui"
)

//go:embed text
var texts embed.FS

// Words returns all of the page's texts in a language.
func Words(language string) *text.Catalogue {
	return solvers.Catalogue(language, texts, asset.Texts, offline.Texts, protocol.Texts, tracewords.Texts, trialwords.Texts, class.Texts, testsetwords.Texts)
}

var languageNames = map[source.Language]string{source.CPP: "C++", source.C: "C", source.Python: "Python", ".go": "Go"}

type (
	node   = ui.Node
	markup = ui.Markup
	event  = browser.Event
)

// A panel is wired to the session once, and returns the function that renders it.
type panel func(*session.Session) func(snapshot)

// A snapshot is the state to render, with the texts of its language.
type snapshot struct {
	*session.State
	words *text.Catalogue
}

// about returns one of the current problem's texts.
func (st snapshot) about(key string) string { return st.words.Text(st.Problem.ID + "." + key) }

// problemAndLocale changes whenever the texts about the problem do.
func (st snapshot) problemAndLocale() string { return st.Problem.ID + " " + st.Locale }

func (st snapshot) sentence(m text.Message) markup { return ui.Sentence(st.words, m) }

func (st snapshot) paragraphs(class string, messages ...text.Message) markup {
	return ui.Paragraphs(st.words, class, messages...)
}

func (st snapshot) plain(key string, pairs ...any) markup {
	return ui.Plain(st.words.Text(key, pairs...))
}
