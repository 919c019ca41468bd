package source

import (
	"slices"
	"strings"
)

// A tokenList holds the tokens of a source that are neither blanks nor comments.
type tokenList []token

// tokensOf stops at a count that no source reaches without a large table in it.
func tokensOf(code string, l Language) (list tokenList) {
	const mostTokens = 50_000
	list = make(tokenList, 0, min(len(code)/2, mostTokens))
	for t := range lex(code, l) {
		if len(list) == mostTokens {
			break
		}
		if t.kind != blank && t.kind != comment {
			list = append(list, t)
		}
	}
	return list
}

// matchesAt reports whether the tokens from an index on fit a pattern. A pattern has
// one part for each token, with spaces between them. A part is NAME for any word,
// or else lists the allowed texts with "|" between them.
func (list tokenList) matchesAt(index int, pattern string) bool {
	for part := range strings.SplitSeq(pattern, " ") {
		if index < 0 || index >= len(list) || !list[index].fits(part) {
			return false
		}
		index++
	}
	return true
}

func (t token) fits(part string) bool {
	if part == "NAME" {
		return t.kind == word
	}
	for choice := range strings.SplitSeq(part, "|") {
		if t.text == choice {
			return true
		}
	}
	return false
}

// find returns the first index at which a pattern fits, or -1.
func (list tokenList) find(pattern string) int {
	first, _, _ := strings.Cut(pattern, " ")
	starts := strings.Split(first, "|") // split once, since nearly every token fails here
	for i := range list {
		if (first == "NAME" || slices.Contains(starts, list[i].text)) && list.matchesAt(i, pattern) {
			return i
		}
	}
	return -1
}

// has reports whether any of the patterns fits anywhere.
func (list tokenList) has(patterns ...string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return list.find(pattern) >= 0 })
}

// firstLine returns the tokens that are on the line of the first.
func (list tokenList) firstLine() tokenList {
	if end := slices.IndexFunc(list, func(t token) bool { return t.line > list[0].line }); end >= 0 {
		return list[:end]
	}
	return list
}
