package editor

import (
	"strings"
	"testing"

	"ringside/solvers/text"
)

func TestEveryPhraseHasATextWithItsPlaceholder(t *testing.T) {
	for _, language := range text.Languages() {
		for phrase, got := range phrasesIn(language) {
			if strings.Contains(got, "⟦") || strings.Count(got, "$") != strings.Count(phrase, "$") {
				t.Errorf("%q in %s is %q", phrase, language, got)
			}
		}
	}
}
