package show

import (
	"bytes"
	"strings"
)

// Whole returns a compiler's messages in full, with control characters escaped.
func Whole(messages []byte) string {
	var out strings.Builder
	for line := range strings.Lines(string(messages)) {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		for i := range cells {
			cells[i] = Escape(cells[i])
		}
		out.WriteString(strings.Join(cells, "\t") + "\n")
	}
	return out.String()
}

// Code gives a line of a source without its indent.
func Code(line []byte) string {
	return strings.TrimSpace(dataLine(bytes.ReplaceAll(bytes.TrimSpace(line), []byte("\t"), []byte(" "))))
}

// WithoutSanitizerDump keeps three lines of AddressSanitizer's report: the error,
// the first frame at a place such as "sol.cpp:28", and the summary.
func WithoutSanitizerDump(messages []byte, place string) []byte {
	var kept []byte
	inReport, hasFrame := false, false
	for line := range bytes.Lines(messages) {
		has := func(part string) bool { return bytes.Contains(line, []byte(part)) }
		switch {
		case has("ERROR: AddressSanitizer: "), has("SUMMARY: AddressSanitizer: "):
			inReport = true
		case inReport && !hasFrame && has(" #") && has(place):
			hasFrame = true
		case inReport, has("AddressSanitizer:DEADLYSIGNAL"), has(strings.Repeat("=", 65)):
			continue
		}
		kept = append(kept, line...)
	}
	return kept
}

// Command quotes words for a shell.
func Command(words []string) string {
	isPlain := func(c rune) bool {
		return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || strings.ContainsRune("-_./:=+,@", c)
	}
	var quoted []string
	for _, word := range words {
		switch {
		case Escape(word) != word:
			word = "$'" + Escape(strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(word)) + "'"
		case word == "" || strings.TrimFunc(word, isPlain) != "":
			word = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		quoted = append(quoted, word)
	}
	return strings.Join(quoted, " ")
}
