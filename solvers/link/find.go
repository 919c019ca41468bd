package link

import (
	"strings"
	"unicode"
)

// Find returns the page and the fragment of the first link in a text, such as a chat's
// message. A link that is damaged counts too, so that opening it can say so.
func Find(message string) (page, fragment string, found bool) {
	const payloadStart = inlinePrefix + "UlNM" // the magic, in base64
	endsLink := func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`<>"'`, c) }
	for before, rest, more := strings.Cut(message, "#"); more; before, rest, more = strings.Cut(rest, "#") {
		word := rest
		if end := strings.IndexFunc(rest, endsLink); end >= 0 {
			word = rest[:end]
		}
		word, _, _ = strings.Cut(word, "#")
		payload, id, _ := Parse("#" + word)
		if id == "" && !strings.HasPrefix(word, payloadStart) {
			continue
		}
		page = before[strings.LastIndexFunc(before, endsLink)+1:]
		if id == "" && !isIntact(payload) {
			if wrapped, _, _ := Parse("#" + rest); isIntact(wrapped) { // by a mail program
				return page, Inline("", wrapped), true
			}
		}
		return page, "#" + strings.TrimRight(word, ".,;:!?)]"), true
	}
	return "", "", false
}
