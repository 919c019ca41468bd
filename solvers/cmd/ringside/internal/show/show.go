// Package show lays out users' text for a terminal: in short pieces, and with
// nothing left in it that could steer one.
package show

import (
	"bytes"
	"fmt"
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

const (
	mostLines = 20
	// Data is cut early because it can be had whole elsewhere. A message cannot.
	dataWidth, messageWidth = 100, 300
)

// Head indents the first lines of a text, and says how many it leaves out.
func Head(text []byte) string {
	var out strings.Builder
	for shown := 0; len(text) > 0 && shown < mostLines; shown++ {
		var line []byte
		line, text, _ = bytes.Cut(text, []byte("\n"))
		out.WriteString(indented(line, dataWidth))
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
		if count++; count > mostLines || len(bytes.TrimRight(line, "\r\n")) > dataWidth {
			return false
		}
	}
	return true
}

// Tail indents the last lines of a text.
func Tail(text []byte) string {
	var out strings.Builder
	lines := bytes.Split(bytes.TrimRight(text, "\r\n"), []byte("\n"))
	if len(lines) > mostLines {
		lines = lines[len(lines)-mostLines:]
		out.WriteString("  …\n")
	}
	for _, line := range lines {
		out.WriteString(indented(bytes.ReplaceAll(line, []byte("\t"), []byte("    ")), messageWidth))
	}
	return out.String()
}

func indented(line []byte, width int) string {
	line = bytes.TrimRight(line, "\r")
	if head := firstRunes(line, width); len(head) < len(line) {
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
