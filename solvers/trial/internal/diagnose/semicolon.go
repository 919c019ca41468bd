package diagnose

import "strings"

// g++ reports a semicolon that is missing after a declaration at the next token, which is often on a later line.

// followsMissingSemicolon takes such a message, and the lines after it:
//
//	30 |     for (int j = 0; j < k; j++) {
//	   |     ^~~
func followsMissingSemicolon(message string, excerpt []string) bool {
	message = strings.NewReplacer("‘", "'", "’", "'").Replace(message)
	isOfThatKind := strings.HasPrefix(message, "expected ',' or ';' before ") || strings.HasPrefix(message, "expected initializer before ")
	if !isOfThatKind || len(excerpt) < 2 {
		return false
	}
	_, code, _ := strings.Cut(excerpt[0], "|")
	_, marks, _ := strings.Cut(excerpt[1], "|")
	return strings.IndexByte(marks, '^') == len(code)-len(strings.TrimLeft(code, " \t"))
}

// lineOfCodeAbove passes over blank lines, comments and directives. It returns the line itself if there is no code above it.
func lineOfCodeAbove(code []byte, line int) int {
	found, inComment := line, false
	lines := strings.Split(string(code), "\n")
	for i, text := range lines[:min(max(line-1, 0), len(lines))] {
		for text = strings.TrimSpace(text); inComment || strings.HasPrefix(text, "/*"); text = strings.TrimSpace(text) {
			var ends bool
			_, text, ends = strings.Cut(text, "*/")
			if inComment = !ends; inComment {
				break
			}
		}
		if text != "" && text[0] != '#' && !strings.HasPrefix(text, "//") {
			found, inComment = i+1, strings.LastIndex(text, "/*") > strings.LastIndex(text, "*/")
		}
	}
	return found
}
