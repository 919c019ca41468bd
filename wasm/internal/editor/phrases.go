// Package editor is the page's code editor. It wraps web/bundles/editor, which adapts CodeMirror.
package editor

import (
	"embed"

	"ringside/solvers/text"
)

//go:embed text
var texts embed.FS

// phraseKeys has the catalogue's key for each of CodeMirror's own phrases that the editor
// can show. CodeMirror fills in the $ of a text.
var phraseKeys = [...]struct{ phrase, key string }{
	{"Source code", "editor.label"},
	{"Find", "editor.find"},
	{"Replace", "editor.replaceWith"},
	{"next", "editor.next"},
	{"previous", "editor.previous"},
	{"match case", "editor.matchCase"},
	{"regexp", "editor.regexp"},
	{"by word", "editor.wholeWords"},
	{"replace", "editor.replace"},
	{"replace all", "editor.replaceAll"},
	{"close", "editor.close"},
	{"current match", "editor.match"},
	{"on line", "editor.onLine"},
	{"replaced $ matches", "editor.replacedMany"},
	{"replaced match on line $", "editor.replacedOne"},
	{"Go to line", "editor.goToLine"},
	{"go", "editor.go"},
	{"Completions", "editor.completions"},
	{"Control character", "editor.control"},
	{"Selection deleted", "editor.deleted"},
}

// phrasesIn returns the texts of a language, by CodeMirror's phrases.
func phrasesIn(language string) map[string]string {
	words, phrases := text.Load(language, texts), map[string]string{}
	for _, p := range phraseKeys {
		phrases[p.phrase] = words.Text(p.key)
	}
	return phrases
}
