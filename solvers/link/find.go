package link

import (
	"iter"
	"strings"
	"unicode"
)

// Find returns the first link of FindAll.
func Find(message string) (page, fragment string, found bool) {
	for page, fragment := range FindAll(message) {
		return page, fragment, true
	}
	return "", "", false
}

// FindAll yields the page and the fragment of each link in a text, such as a chat's
// message. A link that is damaged counts too, so that opening it can say so.
func FindAll(message string) iter.Seq2[string, string] {
	return func(yield func(page, fragment string) bool) {
		parts := strings.Split(message, "#")
		for i, after := range parts[1:] {
			before, fragment := parts[i], fragmentAt(after)
			if fragment != "" && !yield(before[strings.LastIndexFunc(before, endsLink)+1:], fragment) {
				return
			}
		}
	}
}

func endsLink(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`<>"'`, c) }

// fragmentAt takes the text after a "#", and returns "" unless a link's fragment starts it.
func fragmentAt(text string) string {
	const payloadStart = inlinePrefix + "UlNM" // the magic, in base64
	word := text
	if end := strings.IndexFunc(text, endsLink); end >= 0 {
		word = text[:end]
	}
	payload, id, _ := Parse("#" + word)
	if id == "" && !strings.HasPrefix(word, payloadStart) {
		return ""
	}
	if id == "" && !isIntact(payload) {
		if whole := unwrap(text[len(inlinePrefix):]); whole != nil {
			return Inline("", whole)
		}
	}
	return "#" + strings.TrimRight(word, ".,;:!?)]")
}

// unwrap returns the payload that a mail program has broken into lines, or nil. The words
// on the lines after it look like more data, so it may also end at the last line that could be its last.
func unwrap(text string) []byte {
	data := strings.ReplaceAll(leadingData(text), "\r", "")
	for _, end := range []int{len(data), strings.LastIndex(data, terminator+"\n") + len(terminator)} {
		if payload, _, _ := Parse("#" + inlinePrefix + data[:end]); isIntact(payload) {
			return payload
		}
	}
	return nil
}
