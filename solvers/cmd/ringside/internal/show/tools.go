package show

import (
	"bytes"
	"slices"
	"strings"
)

// CompilerErrors returns a compiler's messages up to a screenful after the first error, since
// the rest mostly follows from it. It says if it leaves any out.
func CompilerErrors(messages []byte) string {
	const screenful = 30
	lines := slices.Collect(strings.Lines(string(messages)))
	firstError := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "error: ") })
	shown := min(len(lines), max(firstError, 0)+screenful)
	var out strings.Builder
	for _, line := range lines[:shown] {
		cells := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		for i := range cells {
			cells[i] = Escape(cells[i])
		}
		out.WriteString(strings.Join(cells, "\t") + "\n")
	}
	if shown < len(lines) {
		out.WriteString("… (the compiler's later messages are left out)\n")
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
