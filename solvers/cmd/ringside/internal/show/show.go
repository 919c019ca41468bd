// Package show formats users' text for a terminal: it shortens the text, and escapes control
// characters.
package show

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Escape spells out control characters, unseen ones and bytes that are not UTF-8.
func Escape(text string) string {
	var out strings.Builder
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		if strconv.IsPrint(c) && (c != utf8.RuneError || size > 1) {
			out.WriteRune(c)
		} else {
			out.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		}
		text = text[size:]
	}
	return out.String()
}

const mostLines, dataWidth = 20, 100

// Head indents the first lines of a text, and says how many it leaves out.
func Head(text []byte) string {
	var out strings.Builder
	for shown := 0; len(text) > 0 && shown < mostLines; shown++ {
		var line []byte
		line, text, _ = bytes.Cut(text, []byte("\n"))
		out.WriteString(dataLine(line))
	}
	if len(text) > 0 {
		left := bytes.Count(text[:len(text)-1], []byte("\n")) + 1
		fmt.Fprintf(&out, "  … (%d lines in all)\n", mostLines+left)
	}
	return out.String()
}

// Fits reports whether Head shows the whole of an ASCII text.
func Fits(text []byte) bool {
	count := 0
	for line := range bytes.Lines(text) {
		count++
		if count > mostLines || len(bytes.TrimRight(line, "\r\n")) > dataWidth {
			return false
		}
	}
	return true
}

// Ends indents the first few and the last lines of a program's messages.
func Ends(text []byte) string {
	const first, last, halfLine = 3, 12, 150
	lines := strings.Split(strings.TrimRight(string(text), "\r\n"), "\n")
	if len(lines) > first+1+last {
		lines = slices.Replace(lines, first, len(lines)-last, "…")
	}
	var out strings.Builder
	for _, line := range lines {
		if runes := []rune(line); len(runes) > 2*halfLine {
			line = string(runes[:halfLine]) + "…" + string(runes[len(runes)-halfLine:])
		}
		out.WriteString("  " + Escape(strings.ReplaceAll(strings.TrimRight(line, "\r"), "\t", "    ")) + "\n")
	}
	return out.String()
}

func dataLine(line []byte) string {
	line = bytes.TrimRight(line, "\r")
	if head := firstRunes(line, dataWidth); len(head) < len(line) {
		return fmt.Sprintf("  %s… (%d characters)\n", Escape(string(head)), utf8.RuneCount(line))
	}
	return "  " + Escape(string(line)) + "\n"
}

func firstRunes(text []byte, count int) []byte {
	end := 0
	for ; count > 0 && end < len(text); count-- {
		_, size := utf8.DecodeRune(text[end:])
		end += size
	}
	return text[:end]
}
