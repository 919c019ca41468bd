package workstore

import (
	"bytes"
	"slices"
	"strings"
)

// boilerplate lists the starts of lines that most programs share.
var boilerplate = []string{"#", "//", "using ", "typedef ", "import ", "from ", "ios", "std::ios", "cin.tie", "freopen", "ifstream", "ofstream"}

// distinctiveLine returns the line most likely to tell a program from others: the
// longest in its second half, since a template comes first.
func distinctiveLine(source []byte) []byte {
	var best []byte
	start := bytes.LastIndexByte(source[:len(source)/2], '\n') + 1
	for line := range bytes.Lines(source[start:]) {
		line = bytes.TrimSpace(line)
		startsLine := func(prefix string) bool { return bytes.HasPrefix(line, []byte(prefix)) }
		if len(line) > len(best) && !slices.ContainsFunc(boilerplate, startsLine) {
			best = line
		}
	}
	return best
}

// preview puts the start of a text on one line. It keeps only printable ASCII, so
// that the text's encoding does not matter.
func preview(text []byte) string {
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
