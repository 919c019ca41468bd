package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"ringside/solvers/text"
)

// Markup is HTML that is safe to insert. Text becomes markup only through Plain
// and Tag, which escape it.
type Markup string

// Plain escapes text.
func Plain(text string) Markup {
	for _, special := range [][2]string{{"&", "&amp;"}, {"<", "&lt;"}, {`"`, "&quot;"}} {
		text = strings.ReplaceAll(text, special[0], special[1])
	}
	return Markup(text)
}

// Tag builds an element. pairs are its attributes' names and values in turn.
func Tag(name string, content Markup, pairs ...string) Markup {
	opening := Markup("<" + name)
	for i := 0; i < len(pairs); i += 2 {
		opening += Markup(" "+pairs[i]+`="`) + Plain(pairs[i+1]) + `"`
	}
	return opening + ">" + content + Markup("</"+name+">")
}

// Button builds a button that submits no form.
func Button(content Markup, pairs ...string) Markup {
	return Tag("button", content, append(pairs, "type", "button")...)
}

// Sentence translates a message and capitalises it. An empty message gives empty markup.
func Sentence(words *text.Catalogue, m text.Message) Markup { return Plain(Capitalised(words, m)) }

// Capitalised is Sentence as plain text.
func Capitalised(words *text.Catalogue, m text.Message) string {
	if m.Key == "" {
		return ""
	}
	translated := words.Say(m)
	first, size := utf8.DecodeRuneInString(translated)
	return string(unicode.ToUpper(first)) + translated[size:]
}

// Paragraphs puts each message that is not empty in a paragraph of a class.
func Paragraphs(words *text.Catalogue, class string, messages ...text.Message) (content Markup) {
	for _, m := range messages {
		if m.Key != "" {
			content += Tag("p", Plain(words.Say(m)), "class", class)
		}
	}
	return content
}

// Code marks data or source, which a browser must not translate.
func Code(content Markup) Markup { return Tag("code", content, "translate", "no") }
