package workstore

import (
	"bytes"
	"strings"
)

// The few words by which a work is known in a list.

// middleOf returns a source from its middle line on: programs all start alike.
func middleOf(source []byte) []byte {
	middle := source[bytes.LastIndexByte(source[:len(source)/2], '\n')+1:]
	return bytes.Join(bytes.Fields(middle[:min(len(middle), 200)]), []byte(" "))
}

// glimpse puts the start of a text on one line. Leaving out all that is not
// plain ASCII makes sense of any encoding.
func glimpse(text []byte) string {
	const longest = 60
	var plain []byte
	for _, c := range text[:min(len(text), 4*longest)] {
		if c >= ' ' && c < 0x7f || c == '\n' {
			plain = append(plain, c)
		}
	}
	line := strings.ReplaceAll(strings.TrimSpace(string(plain)), "\n", " / ")
	return line[:min(len(line), longest)]
}
