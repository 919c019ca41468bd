//go:build js

package page

import (
	"embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"ringside/solvers"
	"ringside/solvers/text"
	"ringside/wasm/internal/browser"
)

//go:embed text
var texts embed.FS

const languageSetting = "ringside.language"

// loadLanguage takes the remembered language, or else the browser's favourite
// among ours.
func (p *page) loadLanguage() {
	code := ""
	for _, wanted := range append([]string{browser.Setting(languageSetting)}, browser.Languages()...) {
		if base, _, _ := strings.Cut(strings.ToLower(wanted), "-"); slices.Contains(text.Languages(), base) {
			code = base
			break
		}
	}
	p.words = solvers.Catalogue(code, texts)
}

func (p *page) switchLanguage(code string) {
	browser.SetSetting(languageSetting, code)
	p.words = solvers.Catalogue(code, texts)
	p.translate()
}

// translate fills in the elements that name a key, and has the panels say again
// what they last said.
func (p *page) translate() {
	browser.Root().SetAttribute("lang", p.words.Language())
	setValue("language", p.words.Language())
	for _, element := range browser.SelectAll(browser.Root(), "[data-text]") {
		element.SetTextContent(p.words.Text(element.GetAttribute("data-text")))
	}
	for _, element := range browser.SelectAll(browser.Root(), "[data-label]") {
		label := p.words.Text(element.GetAttribute("data-label"))
		if element.SetAttribute("aria-label", label); element.Matches("button") {
			element.SetAttribute("title", label)
		}
	}
	for _, tell := range p.retell {
		tell()
	}
}

func (p *page) paragraphs(messages []text.Message, class string) (content markup) {
	for _, m := range messages {
		content += tag("p", plain(p.say(m)), "class", class)
	}
	return content
}

// capitalised makes a sentence of a cause that came without its place.
func capitalised(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}
